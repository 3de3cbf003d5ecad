// A piece as a form holds it, and back.
import { refuse, type Face, type Standing } from '@riposte/engine';
import { rangeIn, rangeInWords, totalsOf } from '@riposte/engine/prep';
import type { PieceKind, Row, Written } from '@riposte/engine/prep';
import { numbersOf } from '$lib/belongings/things.ts';

type Person = Written<'character'>;

export const fieldsOf = (piece?: Written) => ({
  kind: 'character' as PieceKind,
  name: '',
  title: '',
  text: '',
  about: '',
  secret: '',
  faction: '',
  secretFaction: '',
  standing: 'neutral' as Standing,
  hidden: false,
  picture: undefined as string | undefined,
  side: 'foe' as Person['side'],
  count: 1,
  rank: 'regular' as NonNullable<Person['rank']>,
  face: undefined as Face | undefined,
  sheets: undefined as Person['sheets'],
  segments: 6,
  money: 0,
  ...piece,
  die: piece?.kind === 'table' ? piece.die : 'd6',
  numbers: numbersOf(piece?.kind === 'item' ? piece : {}),
  rows:
    piece?.kind === 'table'
      ? piece.rows.map((row) => `${rangeInWords(row)} ${row.text}`).join('\n')
      : '',
});
export type Fields = ReturnType<typeof fieldsOf>;

export const KEYS: Record<PieceKind, (keyof Fields)[]> = {
  character: [
    'name',
    'side',
    'count',
    'rank',
    'face',
    'about',
    'secret',
    'faction',
    'secretFaction',
    'sheets',
  ],
  faction: ['name', 'about', 'secret', 'standing', 'hidden'],
  handout: ['title', 'text', 'picture'],
  item: ['name', 'about', 'secret', 'picture', 'count', 'money', 'numbers'],
  picture: ['title', 'picture'],
  clock: ['title', 'segments'],
  table: ['title', 'die', 'rows'],
};

const OPTIONAL: (keyof Fields)[] = [
  'about',
  'secret',
  'faction',
  'secretFaction',
  'hidden',
  'money',
];

/** With a line for each roll, the numbers can be left out. */
function rowsIn(typed: string, die: string): Row[] {
  const lines = typed.split('\n').flatMap((line) => line.trim() || []);
  const rows = lines.map((line) => {
    const [, roll = '', text = ''] =
      /^(\d+(?: ?[-–] ?\d+|\+)?)[.:)]?(?:\s+(.*))?$/.exec(line) ?? [];
    const range = rangeIn(roll, die);
    return range && { ...range, text };
  });
  if (!rows.includes(undefined)) return rows as Row[];
  const totals = totalsOf(die);
  if (totals.length !== lines.length)
    refuse(`Start each line with its roll, such as 4 or 1-3, or write ${totals.length} lines.`);
  return totals.map((total, at) => ({ from: total, to: total, text: lines[at] ?? '' }));
}

/** As the table stores it. What is left empty is `null`, since JSON has no `undefined`. */
function valueOf(key: keyof Fields, fields: Fields): unknown {
  if (key === 'count' && fields.kind === 'item' && fields.count === 1) return null;
  if (key === 'rows') return rowsIn(fields.rows, fields.die);
  return OPTIONAL.includes(key) ? fields[key] || null : (fields[key] ?? null);
}

export const entriesOf = (keys: (keyof Fields)[], fields: Fields) =>
  keys.flatMap((key): [string, unknown][] =>
    key === 'numbers'
      ? Object.entries(numbersOf(fields.numbers)).map(([name, value]) => [name, value ?? null])
      : [[key, valueOf(key, fields)]],
  );
