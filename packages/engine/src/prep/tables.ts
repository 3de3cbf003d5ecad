// Tables to roll on.
import type { Written } from '../campaign/prepared.ts';

type RollTable = Written<'table'>;
export type Row = RollTable['rows'][number];

/** As games mean it, a d66 is two d6 read as tens and units. */
export const notationOf = (die: string) => (die === 'd66' ? 'd6*10+d6' : die);

export function totalsOf(die: string): number[] {
  const [count = 1, sides = 1] = die.split('d').map((part) => Number(part || 1));
  const all = Array.from({ length: count * sides - count + 1 }, (_, index) => count + index);
  return die === 'd66' ? all.filter((total) => /^[1-6]{2}$/.test(String(total))) : all;
}

const rowsAt = (rows: Row[], total: number) =>
  rows.filter(({ from, to }) => from <= total && total <= to);

export const rowAt = ({ rows }: RollTable, total: number) => rowsAt(rows, total).at(0);

/** "1–3", "4-5", "6", "00" or "11+". */
export function rangeIn(text: string, die: string): Omit<Row, 'text'> | undefined {
  const [, low, high, onward] =
    /^(\d{1,4})\s*(?:(?:[-–—−‒]+|to|,)\s*(\d{1,4})|(\+))?\.?$/.exec(text) ?? [];
  if (!low) return undefined;
  const most = totalsOf(die).at(-1) ?? 0;
  // A d10 or a d100 shows its highest face as noughts.
  const to = onward ? Math.max(most, Number(low)) : Number(high ?? low) || most;
  const from = Number(low) || (high ? 0 : most);
  return from <= to ? { from, to } : undefined;
}

export const rangeInWords = ({ from, to }: Row) => (from === to ? `${from}` : `${from}–${to}`);

/** What is wrong with it, if some roll has no row or has two. */
export function faultIn({ die, rows }: RollTable): string | undefined {
  const total = totalsOf(die).find((total) => rowsAt(rows, total).length !== 1);
  if (total === undefined) return undefined;
  return `The table has ${rowsAt(rows, total).length ? 'two rows' : 'no row'} for a roll of ${total}.`;
}
