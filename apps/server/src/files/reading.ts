// A campaign file's parts, in the order in which they were written.
import { refuse } from '@riposte/engine';
import { checkKind } from '@riposte/protocol';
import { CAMPAIGN_FILE, Checksum, isAsWritten } from './campaign-file.ts';
import { chunksOf, LISTS, piecesOf, type List, type Source } from './parsing.ts';

export type Part =
  | { kind: 'head'; version: number; about: unknown; snapshot: unknown }
  | { kind: List; item: unknown }
  | { kind: 'end'; addsUp: boolean };

const HEAD = ['format', 'version', 'about', 'snapshot'];

export const damaged = (cause: string) => refuse(`This file is damaged: ${cause}.`, 'malformed');
export const wrongPart = (field: string) => damaged(`its "${field}" part is missing or wrong`);

export const exceeds = (what: string) =>
  refuse(`This campaign has ${what}, which no table allows.`, 'limit');

export function checkCount(count: number, most: number, what: string): void {
  if (count > most) exceeds(`more than ${most.toLocaleString('en')} ${what}`);
}

const hasId = (item: unknown) => typeof Object(item).id === 'string';

/** An editor may have put a list before what it needs. The file is then read again, twice at most. */
export async function* partsOf(source: Source): AsyncGenerator<Part> {
  const checksum = (await isAsWritten(chunksOf(source))) ? undefined : new Checksum();
  const fields = new Map<string, unknown>();
  let due: List[] | undefined;

  function* head(): Generator<Part> {
    checkKind(Object.fromEntries(fields), CAMPAIGN_FILE);
    const version = fields.get('version') as number;
    if (!Number.isInteger(version) || version < 1) wrongPart('version');
    const [about, snapshot] = ['about', 'snapshot'].map(
      (field) => fields.get(field) ?? wrongPart(field),
    );
    checksum?.addInPieces(about).addInPieces(snapshot);
    fields.clear();
    due = [...LISTS];
    yield { kind: 'head', version, about, snapshot };
  }

  let sha256;
  do {
    const unseen = new Set<string>(LISTS);
    for await (const pieces of piecesOf(source)) {
      for (const piece of pieces) {
        if ('list' in piece) {
          // Also in a list that is passed over, so that one full of rubbish is not read to its end.
          if (!hasId(piece.item)) wrongPart(piece.list);
          if (piece.list !== due?.[0]) continue;
          checksum?.add(piece.item);
          yield { kind: piece.list, item: piece.item };
          continue;
        }
        const { field, value } = piece;
        if (Array.isArray(value) && unseen.delete(field) && field === due?.[0]) due.shift();
        if (field === 'sha256') sha256 = value;
        if (due || !HEAD.includes(field)) continue;
        if (fields.set(field, value).size === HEAD.length) yield* head();
      }
    }
    if (!due) yield* head();
    for (const field of unseen) wrongPart(field);
  } while (due?.length);
  yield { kind: 'end', addsUp: !checksum || checksum.digest() === sha256 };
}
