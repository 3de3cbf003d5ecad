// A campaign file as a stream of values. Depth and size are checked before a value is built.
import { Refusal, refuse } from '@riposte/engine';
import { checkKind, notJson, notUtf8, WIRE_LIMITS } from '@riposte/protocol';
import { JSONParser, TokenType, type ParsedElementInfo } from '@streamparser/json';
import { isTooDeep, TOO_DEEP } from '../limits/nesting.ts';
import { CAMPAIGN_FILE } from './campaign-file.ts';
import { COPY_LIMITS } from './limits.ts';

/** A file in memory, or a function that reads one from its start each time that it is called. */
export type Source = Uint8Array | (() => AsyncIterable<Uint8Array>);

export const LISTS = ['commits', 'pictures'] as const;
export type List = (typeof LISTS)[number];

/** A field of the file, or an item of one of its lists. A list's own field comes last, and empty. */
export type Piece = { field: string; value: unknown } | { list: List; item: unknown };

const LONGEST_QUICK_LINE = 256 * 1024;
const MOST_FIELDS = 100;
/** The file and its list are around each move. */
const DEEPEST = WIRE_LIMITS.nesting + 2;
/** In base64, with room for an editor that escapes each slash. */
const PICTURE_BYTES = 1.5 * WIRE_LIMITS.pictureBytes;

const isList = (field: unknown): field is List => LISTS.includes(field as List);

const tooMuch = (what: string) =>
  refuse(`This file has ${what}, which is more than any campaign holds.`, 'limit');

function checkSize(what: string, bytes: number, most: number): void {
  if (bytes > most) tooMuch(`${what} of over ${Math.floor(most / 2 ** 20)} MB`);
}

class Parsing {
  // With buffers, a long text or number is not kept as a list of its letters.
  private readonly parser = new JSONParser({ stringBufferSize: 2 ** 16, numberBufferSize: 64 });
  private readonly decoder = new TextDecoder('utf-8', { fatal: true });
  private readonly pieces: Piece[] = [];
  /** The field that is being read. */
  private field: unknown;
  /** Set from a list's first item to its end. */
  private openList?: List;
  private depth = 0;
  private lastToken?: TokenType;
  private readonly read = { tokens: 0, lines: 1, fields: 0 };
  /** Since the last token, and since the last piece. Bytes are counted in whole chunks. */
  private readonly open = { tokenBytes: 0, bytes: 0, values: 0 };

  constructor() {
    this.parser.onToken = ({ token, value }) => {
      this.lastToken = token;
      this.read.tokens++;
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
        if (++this.depth > DEEPEST) refuse(TOO_DEEP, 'malformed');
      } else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
      else if (this.depth === 1 && token === TokenType.STRING) this.field = value;
    };
    this.parser.onValue = (element) => this.take(element);
  }

  write(chunk: Uint8Array): Piece[] {
    const { open, read } = this;
    const { tokens } = read;
    const lines = this.decoded(chunk).split('\n');
    lines.forEach((line, index) => {
      const isEnded = index < lines.length - 1;
      if (!(index > 0 && isEnded && this.tookWhole(line))) this.feed(isEnded ? `${line}\n` : line);
      if (isEnded) read.lines++;
    });

    const hasMoved = read.tokens > tokens || this.pieces.length > 0;
    open.tokenBytes = hasMoved ? 0 : open.tokenBytes + chunk.length;
    open.bytes = this.pieces.length ? 0 : open.bytes + chunk.length;
    if (this.field === 'pictures') checkSize('a picture', open.bytes, PICTURE_BYTES);
    else checkSize('a text or a number', open.tokenBytes, COPY_LIMITS.tokenBytes);
    if (this.field === 'commits') checkSize('a move', open.bytes, COPY_LIMITS.commitBytes);
    else checkSize('a part', open.bytes, COPY_LIMITS.snapshotBytes);
    return this.pieces.splice(0);
  }

  end(): void {
    if (!this.parser.isEnded) notJson(`it stops on line ${this.read.lines}`);
  }

  private feed(text: string): void {
    try {
      this.parser.write(text);
    } catch (thrown) {
      if (thrown instanceof Refusal) throw thrown;
      notJson(`on line ${this.read.lines}`);
    }
  }

  /** An export has a move and a comma to a line. A short one can do no harm, and JSON.parse is several times as quick. */
  private tookWhole(line: string): boolean {
    const isMoveDue =
      this.openList === 'commits' && this.depth === 2 && this.lastToken === TokenType.COMMA;
    if (!isMoveDue || !line.endsWith('},') || line.length > LONGEST_QUICK_LINE) return false;
    let item: unknown;
    try {
      item = JSON.parse(line.slice(0, -1));
    } catch {
      return false;
    }
    if (isTooDeep(item)) refuse(TOO_DEEP, 'malformed');
    this.pieces.push({ list: 'commits', item });
    return true;
  }

  private decoded(chunk: Uint8Array): string {
    try {
      // This also drops the byte order mark that Windows editors add.
      return this.decoder.decode(chunk, { stream: true });
    } catch {
      return notUtf8();
    }
  }

  /** Takes each piece out of its parent, so that the parser holds only the one that it is reading. */
  private take({ value, key, parent, stack }: ParsedElementInfo): void {
    if (++this.open.values > COPY_LIMITS.valuesPerPart)
      tooMuch(`over ${COPY_LIMITS.valuesPerPart.toLocaleString('en')} values in one part`);
    const list = stack.length === 2 && stack[1]?.key;
    if (stack.length === 1) {
      if (++this.read.fields > MOST_FIELDS) checkKind({}, CAMPAIGN_FILE);
      this.openList = undefined;
      this.pieces.push({ field: String(key), value });
      Reflect.deleteProperty(parent as object, String(key));
    } else if (isList(list) && Array.isArray(parent)) {
      this.openList = list;
      this.pieces.push({ list, item: parent.pop() });
    } else return;
    this.open.values = 0;
  }
}

export const chunksOf = (source: Source) => (source instanceof Uint8Array ? [source] : source());

export async function* piecesOf(source: Source): AsyncGenerator<Piece[]> {
  const parsing = new Parsing();
  for await (const chunk of chunksOf(source)) yield parsing.write(chunk);
  parsing.end();
}
