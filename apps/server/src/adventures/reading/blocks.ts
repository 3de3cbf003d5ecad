// Fenced `character`, `faction` and `item` blocks.
import { initialState, parse, Refusal, type System } from '@riposte/engine';
import { stateFromSheets } from '@riposte/engine/forecast';
import { fittingFace, isEmblem } from '@riposte/engine/emblems';
import { lootOf, pieceFields, sheetsOf, type Written } from '@riposte/engine/prep';
import { systems } from '@riposte/engine/systems';
import { isPictureName } from '@riposte/protocol';
import type { Code } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import * as z from 'zod';
import { attempt, type Page } from './page.ts';
import type { Use } from './pictures.ts';
import { markdownOf, plainAfresh, sortedAfresh } from './public.ts';
import { lineOf } from './syntax.ts';
import { keyOf, readYaml, textOf, type Field } from './yaml.ts';

const BLOCK_KEYS = {
  character: [
    'name',
    'count',
    'side',
    'rank',
    'face',
    'colour',
    'portrait',
    'about',
    'secret',
    'faction',
    'secret faction',
  ],
  faction: ['name', 'about', 'secret', 'standing', 'hidden'],
  item: 'name about secret picture count money die damage attribute uses'.split(' '),
};
export type BlockKind = keyof typeof BLOCK_KEYS;

export interface Found {
  piece?: Written;
  /** For the notes: whatever of it could not be used, or was hidden. */
  notes: string[];
}

const given = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''),
  );

class Block {
  /** Something in it was passed over, so the notes keep it as it was written. */
  isFlawed = false;
  readonly withheld: string[] = [];

  constructor(
    readonly page: Page,
    readonly node: Code,
    readonly fields: Map<string, Field>,
  ) {}

  lineOf = (key: string) => lineOf(this.node) + (this.fields.get(keyOf(key))?.line ?? 0);

  flaw(key: string, message: string): undefined {
    this.isFlawed = true;
    this.page.problem(this.lineOf(key), message);
  }

  text(key: string): string | undefined {
    const field = this.fields.get(keyOf(key));
    if (!field) return undefined;
    const advice = `"${field.written}" must be text. Put quotes round it if it has a colon.`;
    return textOf(field.value)?.trim() ?? this.flaw(key, advice);
  }

  plain(key: string): string {
    const { text, withheld } = plainAfresh(this.text(key) ?? '');
    this.withheld.push(...withheld);
    return text;
  }

  number(key: string): number | undefined {
    const text = this.text(key);
    return text ? Number(text) : undefined;
  }

  async picture(key: string, use?: Use) {
    const address = this.text(key)?.replace(/^!?\[\[|(\|.*)?\]\]$/g, '');
    return address && this.page.picture(address, this.lineOf(key), use);
  }

  /** Each field is judged alone, so that a mistake names its own line. */
  judged<Kind extends BlockKind>(kind: Kind, fields: Record<string, unknown>) {
    const schemas: Record<string, Parameters<typeof parse>[0]> = pieceFields[kind].shape;
    const piece: Record<string, unknown> = { kind };
    for (const [key, value] of Object.entries(given(fields))) {
      const schema = z.object({ [key]: schemas[key] });
      const judged = attempt(this.page, this.lineOf(key), () => parse(schema, { [key]: value }));
      this.isFlawed ||= !judged;
      Object.assign(piece, judged);
    }
    return piece.name ? (piece as Written<Kind>) : undefined;
  }
}

/** The engine's own words for what it would refuse at the table. */
function faultIn(work: () => unknown): string | undefined {
  try {
    work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return thrown.message;
  }
}

const faultInSheet = (system: System, person: Written<'character'>) =>
  faultIn(() =>
    stateFromSheets(
      system,
      sheetsOf({ system, state: initialState(system) }, { ...person, count: 1 }),
    ),
  )?.replace(/^Character 1[^:]*: /, '');

function exactSheets(block: Block, person: Written<'character'>) {
  const sheets: Record<string, Record<string, unknown>> = {};
  for (const system of systems) {
    const field = block.fields.get(keyOf(system.id));
    if (!field) continue;
    const sheet = JSON.parse(JSON.stringify(field.value));
    const fault =
      typeof sheet === 'object' && !Array.isArray(sheet)
        ? faultInSheet(system, { ...person, sheets: { [system.id]: sheet } })
        : "It must hold a sheet's fields.";
    if (fault) block.flaw(keyOf(system.id), `In the sheet for ${system.id}: ${fault}`);
    else sheets[system.id] = sheet;
  }
  return Object.keys(sheets).length ? { sheets } : {};
}

/** A word that is no emblem's name gets the emblem that suits it best. */
async function faceOf(block: Block, { name, side }: Written<'character'>) {
  const [wanted = '', colour] = [block.text('face'), block.text('colour')?.toLowerCase()];
  const isPicture = isPictureName(wanted.replace(/(\|.*)?\]\]$/, ''));
  const portrait = await block.picture(isPicture ? 'face' : 'portrait', 'portrait');
  if (!wanted && !colour && !portrait) return undefined;
  const words = isPicture ? '' : wanted.toLowerCase();
  const role = side === 'obstacle' ? 'hazard' : side;
  const usual = fittingFace({ name, role });
  const emblem = isEmblem(words) ? words : words && fittingFace({ name: words, role }).emblem;
  return { ...usual, ...given({ emblem, colour, portrait }) };
}

async function character(block: Block): Promise<Written | undefined> {
  const count = block.text('count');
  const judged = block.judged('character', {
    name: block.plain('name'),
    side: block.text('side')?.toLowerCase(),
    count: count && Number(count),
    rank: block.text('rank')?.toLowerCase(),
    about: block.plain('about'),
    secret: block.text('secret'),
    faction: block.plain('faction'),
    secretFaction: block.plain('secret faction'),
  });
  if (!judged) return undefined;
  const fights = ['rank', ...systems.map(({ id }) => keyOf(id))].some((key) =>
    block.fields.has(key),
  );
  const usual = { side: fights || (judged.count ?? 1) > 1 ? 'foe' : 'neutral', count: 1 } as const;
  const person = { ...usual, ...judged };
  const faced = block.judged('character', { name: person.name, face: await faceOf(block, person) });
  return { ...person, ...(faced?.face && { face: faced.face }), ...exactSheets(block, person) };
}

async function faction(block: Block): Promise<Written | undefined> {
  const hidden = block.text('hidden')?.toLowerCase() ?? 'no';
  if (!/^(true|yes|false|no)$/.test(hidden))
    block.flaw('hidden', '"hidden" must be true or false.');
  return block.judged('faction', {
    name: block.plain('name'),
    about: block.plain('about'),
    secret: block.text('secret'),
    standing: block.text('standing')?.toLowerCase(),
    // A slip of the pen must not show it.
    hidden: /^(false|no)$/.test(hidden) ? undefined : true,
  });
}

async function item(block: Block): Promise<Written | undefined> {
  const about = sortedAfresh(block.text('about') ?? '');
  block.withheld.push(...about.withheld);
  const [die, attribute] = [block.text('die'), block.text('attribute')?.toLowerCase()];
  const piece = block.judged('item', {
    name: block.plain('name'),
    about: markdownOf(about),
    secret: block.text('secret'),
    picture: await block.picture('picture'),
    count: block.number('count'),
    money: block.number('money'),
    die: die && Number(die.replace(/^1?d/i, '')),
    damage: block.number('damage'),
    attributes: attribute && attribute.split(/\s*,\s*|\s+or\s+/),
    uses: block.number('uses'),
  });
  if (!piece) return undefined;
  const fault = systems.map((system) => faultIn(() => lootOf(system, piece))).find(Boolean);
  if (!fault) return piece;
  // Only these two can suit one system and not another.
  const { attributes, uses, ...rest } = piece;
  block.flaw(fault.includes('uses') ? 'uses' : 'attribute', fault);
  return rest;
}

export async function readBlock(page: Page, node: Code, kind: BlockKind): Promise<Found> {
  const asWritten = [toMarkdown({ type: 'code', lang: 'yaml', value: node.value }).trim()];
  const yaml = readYaml(node.value);
  if ('fault' in yaml) {
    page.problem(lineOf(node) + yaml.line, `This ${kind} cannot be read. ${yaml.fault}`);
    return { notes: asWritten };
  }
  const block = new Block(page, node, yaml.fields);
  const keys = [...BLOCK_KEYS[kind], ...(kind === 'character' ? systems.map(({ id }) => id) : [])];
  for (const [key, { written }] of yaml.fields)
    if (!keys.some((known) => keyOf(known) === key))
      block.flaw(key, `"${written.slice(0, 40)}" is not one of: ${keys.join(', ')}.`);
  if (!yaml.fields.has('name')) block.flaw('name', `This ${kind} needs a "name".`);
  const piece = await { character, faction, item }[kind](block);
  return { piece, notes: block.isFlawed || !piece ? asWritten : block.withheld };
}
