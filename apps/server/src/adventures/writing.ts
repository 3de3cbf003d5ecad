// Prep as an adventure's Markdown, which reads back to the same prep. People's text stays text.
import { hasTable, type Reserve, type System } from '@riposte/engine';
import { peopleOf, rangeInWords, withoutLinks } from '@riposte/engine/prep';
import type { PreparedScene, Written } from '@riposte/engine/prep';
import { systems } from '@riposte/engine/systems';
import { isYamlName } from '@riposte/protocol';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toMarkdown } from 'mdast-util-to-markdown';
import { stringify } from 'yaml';
import { READING, READING_TABLES } from '../story/inert.ts';
import { isEmpty, readFile } from './reading/file.ts';
import { plainAfresh, WRITING } from './reading/public.ts';
import { nodesIn } from './reading/syntax.ts';

/** Well under what one file may be when it is read again. */
const LETTERS_PER_FILE = 100_000;

export const pathOfPicture = (id: string) => `pictures/${id}.webp`;

const fenced = (lang: string, value: string) => toMarkdown({ type: 'code', lang, value }).trim();
const quoted = (...parts: unknown[]) =>
  parts.filter(Boolean).join('\n').replace(/^/gm, '> ').replace(/^> $/gm, '>');
const embedded = (picture?: string) => picture && `![](${pathOfPicture(picture)})`;
const yamlOf = (fields: object) =>
  stringify(fields, { lineWidth: 0, aliasDuplicateObjects: false }).trim();

const plain = (text: string) =>
  /[#|<{[\\]/.test(text) || plainAfresh(text).text !== text
    ? text.replace(/[\\`*_[\]<>&#|%^{]/g, '\\$&')
    : text;

/** As the screen shows it, where HTML and comments are the text that they are. */
function forPlayers(written: string): string {
  const text = withoutLinks(written);
  const root = fromMarkdown(text, hasTable(text) ? READING_TABLES : READING);
  for (const node of nodesIn(root)) if (node.type === 'code') node.lang = node.meta = null;
  return toMarkdown(root, WRITING).trim();
}

/** Whether they would come back as they are. If not, a part could even come back as the players'. */
async function areInert(notes: string): Promise<boolean> {
  // These can reach into another scene.
  if (/<|%%|\{>>|\]:/.test(notes)) return false;
  if (!/^\s*([>=]|#{1,2}(\s|$)|-+\s*$)|[`~|]|!\[|\]\(/m.test(notes)) return true;
  const context = { path: '', problem() {}, picture: async () => 'found' };
  const file = await readFile(`## A\n\n${notes}\n\n## B\n\n> C`, context, false).catch(() => null);
  const [own, next, ...others] = file?.scenes ?? [];
  const isAlone = own?.notes === notes && isEmpty({ ...own, notes: '' });
  return isAlone && next?.text === 'C' && !others.length;
}

function pieceOf(piece: Written): string {
  switch (piece.kind) {
    case 'character': {
      const {
        name,
        count,
        side,
        rank,
        face,
        about,
        secret,
        faction,
        secretFaction,
        sheets = {},
      } = piece;
      const fields = {
        name: plain(name),
        count: count > 1 ? count : undefined,
        side,
        rank,
        face: face?.emblem,
        colour: face?.colour,
        portrait: face?.portrait && pathOfPicture(face.portrait),
        about: about ? plain(about) : undefined,
        secret: secret || undefined,
        faction: faction && plain(faction),
        'secret faction': secretFaction && plain(secretFaction),
      };
      const exact = systems.flatMap(({ id }) => (sheets[id] ? [[id, sheets[id]]] : []));
      return fenced('character', yamlOf({ ...fields, ...Object.fromEntries(exact) }));
    }
    case 'faction': {
      const { name, about, secret, standing, hidden } = piece;
      const fields = {
        name: plain(name),
        about: about ? plain(about) : undefined,
        secret: secret || undefined,
        standing,
        hidden,
      };
      return fenced('faction', yamlOf(fields));
    }
    case 'item': {
      const { name, about, secret, picture, count, money, die, damage, attributes, uses } = piece;
      const fields = {
        name: plain(name),
        about: about ? forPlayers(about) : undefined,
        secret: secret || undefined,
        picture: picture && pathOfPicture(picture),
        count,
        money,
        die: die && `d${die}`,
        damage,
        attribute: attributes?.join(' or '),
        uses,
      };
      return fenced('item', yamlOf(fields));
    }
    case 'handout': {
      const body = [embedded(piece.picture), forPlayers(piece.text)].filter(Boolean).join('\n\n');
      return quoted(`[!handout] ${plain(piece.title)}`, body);
    }
    case 'picture':
      return quoted(`[!picture] ${plain(piece.title)}`, embedded(piece.picture));
    case 'clock':
      return quoted(`[!clock] ${plain(piece.title)} (${piece.segments})`);
    case 'table':
      return [
        `| ${piece.die} | ${plain(piece.title)} |`,
        '| --- | --- |',
        ...piece.rows.map((row) => `| ${rangeInWords(row)} | ${plain(row.text)} |`),
      ].join('\n');
  }
}

/** A colon or a dash would start the zone's description. */
const zoneOf = (name: string) =>
  `- ${plain(name).replace(/[:–—]|(?<= )-|^[-+>~\d]/g, (mark) => `&#${mark.charCodeAt(0)};`)}`;

type Scene = Omit<PreparedScene, 'id' | 'pieces'> & { pieces?: Written[] };

async function bodyOf({ text, notes, picture, place, zones, pieces = [] }: Scene) {
  return [
    embedded(picture),
    text && quoted(forPlayers(text)),
    notes && ((await areInert(notes)) ? notes : fenced('notes', notes)),
    place && quoted(`[!place] ${place}`),
    zones?.length && quoted('[!zones]', ...zones.map(zoneOf)),
    ...pieces.map(pieceOf),
  ].filter(Boolean);
}

export interface Prep {
  /** The campaign's name, for prep that has no introduction. */
  name: string;
  /** The table's, as front matter names it, if one was chosen. */
  setting?: string;
  scenes: Scene[];
}

/** Each hidden group becomes a scene of its own. */
export const withReserves = (
  system: System,
  { scenes, reserves }: { scenes: Scene[]; reserves: Reserve[] },
): Scene[] => [
  ...scenes,
  ...reserves.flatMap(({ title, sheets }) => {
    const pieces = peopleOf(system, sheets);
    // Its own title could name a player character.
    const isWhole = pieces.reduce((sum, { count }) => sum + count, 0) === sheets.length;
    return pieces.length ? { title: isWhole ? title : 'Reinforcements', text: '', pieces } : [];
  }),
];

export const titleOfPrep = ({ name, scenes }: Prep) =>
  scenes.find(({ introduces }) => introduces)?.title ?? name;

/** One file, or several if it is long. Only the first has a title. */
export async function* filesOf(prep: Prep): AsyncGenerator<string> {
  const introduction = prep.scenes.find(({ introduces }) => introduces);
  const named = introduction?.introduces?.setting;
  // A file that the table did not take has not been kept.
  const setting =
    prep.setting ?? (named && !isYamlName(named.replace(/]]$/, '')) ? named : undefined);
  const stated = { title: plain(titleOfPrep(prep)), setting };
  let parts = [`---\n${yamlOf(stated)}\n---`, ...(introduction ? await bodyOf(introduction) : [])];
  let count = 0;
  // Only a heading that repeats starts a scene, and an empty one makes none.
  const file = () => `${[...parts, ...['##', '##'].slice(count)].join('\n\n')}\n`;
  for (const scene of prep.scenes.filter((one) => one !== introduction)) {
    const own = [`## ${plain(scene.title)}`, ...(await bodyOf(scene))];
    if (parts.length && [...parts, ...own].join('').length > LETTERS_PER_FILE) {
      yield file();
      [parts, count] = [[], 0];
    }
    parts.push(...own);
    count++;
  }
  yield file();
}
