// One scene: its stretch of a file, sorted into what players read, pieces and notes.
import { folded, LIMITS, parse } from '@riposte/engine';
import { isPlace } from '@riposte/engine/places';
import { clipped, linkIn, pieceFields, sceneFields, sceneNotes } from '@riposte/engine/prep';
import { WIKI_LINK, zoneNames, type PreparedScene, type Written } from '@riposte/engine/prep';
import { isPictureName } from '@riposte/protocol';
import type { Blockquote, Code, RootContent } from 'mdast';
import { readBlock, type Found } from './blocks.ts';
import { asObsidian, decoded, withoutNotionIds } from './notion.ts';
import { attempt, type Page } from './page.ts';
import { isOnTheWeb, LOOSE_TARGET, markdownOf, plainOf, sorted } from './public.ts';
import { readQuote, type Quote } from './quotes.ts';
import { readRollTable } from './roll-tables.ts';
import { endOf, lineOf, nodesIn, parsed, sourceOf, startOf } from './syntax.ts';

export interface ReadScene extends Omit<PreparedScene, 'id' | 'pieces'> {
  pieces: Written[];
}

const USUAL_SEGMENTS = 4;
const LOOSE_PICTURE = new RegExp(String.raw`!\[([^\]\n]*)${LOOSE_TARGET.source}`, 'g');

class SceneReader {
  readonly scene: ReadScene;
  private readonly notes: string[] = [];
  /** Those from a `notes` block, which is how an export keeps text that looks like markup. */
  private readonly verbatim = new Set<string>();
  private hasBackdrop = false;
  private isFull = false;

  constructor(
    private readonly page: Page,
    title: string,
    notes: string[],
  ) {
    this.scene = { title, text: '', pieces: [] };
    this.notes.push(...notes);
  }

  async read(nodes: RootContent[], line: number): Promise<ReadScene> {
    const { page, scene } = this;
    let previous: RootContent | undefined;
    for (const node of nodes) {
      const left = await this.take(node);
      if (left) this.notes.push(...left);
      else if (previous)
        this.notes.push(this.notes.pop() + page.source.slice(endOf(previous), endOf(node)));
      else this.notes.push(sourceOf(page.source, node));
      previous = left ? undefined : node;
    }
    const written = this.notes
      .filter((part) => part.trim())
      .map((part) => (this.verbatim.has(part) ? part : asObsidian(part)))
      .join('\n\n');
    if (written.length > LIMITS.sceneNotes)
      page.problem(
        line,
        `These notes are cut at ${LIMITS.sceneNotes} letters. Split them with headings.`,
      );
    const notes = parse(sceneNotes, clipped(written, LIMITS.sceneNotes));
    return { ...scene, ...(notes && { notes }) };
  }

  /** What is left of a node for the notes, or nothing if it goes there whole. */
  private async take(node: RootContent): Promise<string[] | undefined> {
    switch (node.type) {
      case 'blockquote':
        return this.takeQuote(node);
      case 'code':
        return this.takeBlock(node);
      case 'table': {
        const found = readRollTable(this.page, node);
        return found && this.add(found, node) ? found.notes : undefined;
      }
      case 'paragraph':
        return this.takePictures(node);
    }
  }

  private add({ piece }: Pick<Found, 'piece'>, node: RootContent): boolean {
    if (!piece) return false;
    if (this.scene.pieces.length < LIMITS.pieces) return Boolean(this.scene.pieces.push(piece));
    this.page.problem(
      lineOf(node),
      `A scene has room for ${LIMITS.pieces} pieces. Split it with headings.`,
    );
    return false;
  }

  private async takeBlock(node: Code): Promise<string[] | undefined> {
    const kind = node.lang?.toLowerCase();
    if (kind === 'notes') return (this.verbatim.add(node.value), [node.value]);
    if (kind !== 'character' && kind !== 'faction' && kind !== 'item') return undefined;
    const found = await readBlock(this.page, node, kind);
    return !found.piece || this.add(found, node) ? found.notes : undefined;
  }

  /** The first is the backdrop, and the others are kept for the narrator to look at or hand out. */
  private async takePicture(
    address: string,
    node: RootContent,
    label = '',
    isBackdrop = !this.hasBackdrop,
  ) {
    // One that is missing must not pass its place to the next, which may be the narrator's map.
    this.hasBackdrop ||= isBackdrop;
    const picture = await this.page.picture(
      address,
      lineOf(node),
      isBackdrop ? 'backdrop' : 'handout',
    );
    if (!picture) return false;
    if (isBackdrop) return Boolean((this.scene.picture = picture));
    const name = label || withoutNotionIds(linkIn(decoded(address)).name).replace(/\.\w+$/, '');
    const title =
      pieceFields.picture.shape.title.safeParse(clipped(name, LIMITS.title)).data ?? 'A picture';
    return this.add({ piece: { kind: 'picture', title, picture } }, node);
  }

  private async takePictures(node: RootContent): Promise<string[] | undefined> {
    const { text, source, definitions } = this.page;
    const [start, covered] = [startOf(node), sourceOf(text, node)];
    if (!covered.includes('![')) return undefined;
    const inner = nodesIn(node);
    const spanOf = ({ index, 0: all }: RegExpExecArray) => ({
      from: start + index,
      to: start + index + all.length,
    });
    const pictures = [
      ...inner.flatMap((one) => {
        if (one.type !== 'image' && one.type !== 'imageReference') return [];
        const address = 'url' in one ? one.url : (definitions.get(one.identifier)?.url ?? '');
        return { address, label: one.alt ?? '', from: startOf(one), to: endOf(one) };
      }),
      ...[...covered.matchAll(LOOSE_PICTURE)].map((found) => ({
        address: found[2] ?? '',
        label: found[1],
        ...spanOf(found),
      })),
      ...[...covered.matchAll(WIKI_LINK)].flatMap((found) => {
        const address = linkIn(found[2] ?? '').path;
        return found[1] && isPictureName(address) ? { address, label: '', ...spanOf(found) } : [];
      }),
    ].filter(
      ({ address, from }) =>
        address &&
        !isOnTheWeb(address) &&
        !inner.some((one) => one.type === 'inlineCode' && startOf(one) < from && from < endOf(one)),
    );
    let [left, done] = ['', start];
    for (const { address, label, from, to } of pictures.sort((a, b) => a.from - b.from)) {
      if (from < done || !(await this.takePicture(address, node, label?.replace(/\|.*/, ''))))
        continue;
      [left, done] = [left + source.slice(done, from), to];
    }
    return done === start ? undefined : [(left + source.slice(done, endOf(node))).trim()];
  }

  private async takeQuote(node: Blockquote): Promise<string[] | undefined> {
    const quote = readQuote(this.page, node);
    if (!quote) return undefined;
    const left = await this.takeCallout(quote, node);
    return left && [...left, ...quote.notes];
  }

  private async takeCallout({ kind, title, body }: Quote, node: Blockquote) {
    const { page, scene } = this;
    const judged = <Kind extends 'handout' | 'clock'>(kind: Kind, fields: object) =>
      attempt(page, lineOf(node), () => parse<Written>(pieceFields[kind], { kind, ...fields }));
    const heading = plainOf(title, page.definitions);

    if (kind === 'clock') {
      const [, name = '', segments] =
        /^(.*?)\s*(?:\((?:\d+ ?\/ ?)?(\d+)(?: segments)?\))?$/.exec(heading.text) ?? [];
      const piece = judged('clock', {
        title: clipped(name, LIMITS.title),
        segments: Number(segments ?? USUAL_SEGMENTS),
      });
      return this.add({ piece }, node) ? [...heading.withheld, body] : undefined;
    }
    if (kind === 'place') {
      const place = folded(heading.text).replaceAll(' ', '-');
      if (isPlace(place)) return (scene.place = place) && [body];
      return void page.problem(
        lineOf(node),
        `"${clipped(place, 40)}" is not a place such as harbour-night.`,
      );
    }
    if (kind === 'zones') return this.takeZones(body, node);

    // A title over boxed text is a cue for the narrator, such as "If they knock".
    const isCued = kind === 'read' && /\S/.test(body);
    const quoted = sorted(kind === 'read' && !isCued ? title : body, page.definitions);
    const [text, pictures] = [markdownOf(quoted), [...heading.pictures, ...quoted.pictures]];
    const left = [
      ...(isCued ? [title] : kind === 'read' ? [] : heading.withheld),
      ...quoted.withheld,
    ];
    if (kind === 'read') {
      for (const address of quoted.pictures) await this.takePicture(address, node);
      return this.takeRead(text, node) ? left : undefined;
    }
    const [first, ...others] = pictures;
    if (kind === 'handout') {
      const picture = first && (await page.picture(first, lineOf(node)));
      const piece = judged('handout', {
        title: clipped(heading.text, LIMITS.title) || 'A handout',
        text,
        ...(picture && { picture }),
      });
      if (!this.add({ piece }, node)) return undefined;
    } else left.push(text);
    for (const address of kind === 'handout' ? others : pictures)
      await this.takePicture(address, node, heading.text, false);
    return left;
  }

  private takeRead(text: string, node: Blockquote): boolean {
    const { page, scene } = this;
    const whole = [scene.text, text].filter(Boolean).join('\n\n');
    if (!text || (!this.isFull && whole.length <= LIMITS.passage)) {
      scene.text = parse(sceneFields.text, whole);
      return true;
    }
    this.isFull = true;
    page.problem(
      lineOf(node),
      `A scene shows ${LIMITS.passage} letters at most, so this quotation is kept as a handout.`,
    );
    const written = { kind: 'handout', title: scene.title, text };
    return this.add({ piece: pieceFields.handout.safeParse(written).data }, node);
  }

  /** What follows a colon or a dash describes the zone, and is for the notes. */
  private takeZones(body: string, node: Blockquote): string[] | undefined {
    const { page, scene } = this;
    const [blocks, definitions] = [parsed(body).children, page.definitions];
    const items = blocks.flatMap((block) => (block.type === 'list' ? block.children : []));
    let isAllUsed = blocks.length === 1;
    const names = items.map(({ children: [first, ...more] }) => {
      const written = first?.type === 'paragraph' ? sourceOf(body, first) : '';
      const [name = '', ...rest] = written.split(/(?::| [-–—]) |\n/);
      const { text, withheld } = plainOf(name, definitions);
      isAllUsed &&= Boolean(text) && !more.length && !rest.length && !withheld.length;
      return text;
    });
    if (!items.length)
      return void page.problem(lineOf(node), 'Zones need a list, with "> - " before each.');
    const zones = attempt(page, lineOf(node), () =>
      parse(zoneNames, [...(scene.zones ?? []), ...names.filter(Boolean)]),
    );
    if (!zones) return undefined;
    scene.zones = zones;
    return isAllUsed ? [] : [body];
  }
}

export const readScene = (
  page: Page,
  title: string,
  nodes: RootContent[],
  line: number,
  notes: string[] = [],
) => new SceneReader(page, title, notes).read(nodes, line);
