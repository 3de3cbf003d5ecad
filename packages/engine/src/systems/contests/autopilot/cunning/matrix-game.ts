// A game in which two sides choose at once, and what one gains the other loses.
import { numbersOf } from './network.ts';

const TINY = 1e-9;

/**
 * How often to choose each row, so as to gain the most against a rival who knows those shares
 * and picks the column. It is the simplex method, on the rival's side of the problem.
 */
export function bestMix(gains: number[][]): number[] {
  const [rows, columns] = [gains.length, gains[0]?.length ?? 0];
  let [least, most] = [Infinity, -Infinity];
  for (const row of gains)
    for (const gain of row) {
      least = Math.min(least, gain);
      most = Math.max(most, gain);
    }
  // Gains from 1 to 2 keep the pivots clear of 0, however little is at stake.
  const width = columns + 1;
  const table: number[] = [];
  for (const row of gains) {
    for (const gain of row) table.push(1 + (gain - least) / (most - least || 1));
    table.push(1);
  }
  const goal = table.length;
  for (let column = 0; column < width; column++) table.push(column < columns ? -1 : 0);
  const at = (index: number) => table[index] ?? 0;

  // Which of the game's rows each row and each column of the table stands for, or -1.
  const ofRow = gains.map((_, row) => row);
  const ofColumn = new Array<number>(columns).fill(-1);
  // Ties could go round for ever, and by this many pivots the mix is as good as it gets.
  for (let pivots = 0; pivots < 4 * (rows + columns); pivots++) {
    let column = 0;
    for (let other = 1; other < columns; other++)
      if (at(goal + other) < at(goal + column)) column = other;
    if (at(goal + column) > -TINY) break;

    let [row, room] = [0, Infinity];
    for (let other = 0; other < rows; other++) {
      const rate = at(other * width + column);
      const ratio = rate > TINY ? at(other * width + columns) / rate : Infinity;
      if (ratio >= room) continue;
      row = other;
      room = ratio;
    }
    pivot(table, width, row * width, column);
    [ofRow[row], ofColumn[column]] = [ofColumn[column] ?? -1, ofRow[row] ?? -1];
  }

  const mix = numbersOf(gains, () => -0);
  ofColumn.forEach((row, column) => {
    if (row >= 0) mix[row] = Math.max(0, at(goal + column)) / at(goal + columns);
  });
  return mix;
}

/** `from` is where the pivot's row starts. */
function pivot(table: number[], width: number, from: number, column: number): void {
  const scale = 1 / (table[from + column] ?? 1);
  table[from + column] = 1;
  for (let at = from; at < from + width; at++) table[at] = (table[at] ?? 0) * scale;
  for (let start = 0; start < table.length; start += width) {
    const times = table[start + column] ?? 0;
    if (start === from || !times) continue;
    table[start + column] = 0;
    for (let at = 0; at < width; at++)
      table[start + at] = (table[start + at] ?? 0) - times * (table[from + at] ?? 0);
  }
}
