// T10: the rows of an NPC, which only the narrator sees until they are used.
import { castOf, sheetOrRemoved } from '#cast';
import { draw, isSame, known, refuse } from '#kernel';
import type { TwinDiceTable } from '../state.ts';
import { rangeOf } from '../wording.ts';
import { COMMON_ROWS, facesOf, KINDS, twin } from './character.ts';
import type { AttemptTable, Character, Kind, Row, Twin } from './character.ts';

export function checkRanges({ dice }: Pick<Character, 'dice'>, rows: AttemptTable): void {
  for (const kind of KINDS) {
    for (const row of rows[kind]) {
      const range = `The range of "${row.name}", ${rangeOf(row)},`;
      if (row.from > row.to) refuse(`${range} runs backwards. Put the lower number first.`);
      if (row.from < 1 || row.to > dice[kind])
        refuse(`${range} is off the die: a d${dice[kind]} shows 1 to ${dice[kind]}.`);
    }
  }
}

export const rowsOf = (table: TwinDiceTable, { id, shown }: Character): AttemptTable =>
  shown ? known(table.secret.tables[id]) : COMMON_ROWS;

export function showRows(
  table: TwinDiceTable,
  { id, shown }: Character,
  used: Twin<Row>,
  kinds: readonly Kind[] = KINDS,
): void {
  const fresh = kinds.filter((kind) => shown?.[kind].every((old) => !isSame(old, used[kind])));
  if (!fresh.length) return;
  const rows: Partial<Twin<Row>> = {};
  for (const kind of fresh) rows[kind] = used[kind];
  table.announce({ type: 'rowsShown', character: id, rows });
}

// Draws are public. Every length of table up to 12 divides this, so one die is fair to all and gives no length away.
const TABLE_DIE = 27_720;

export function rollOnTable(table: TwinDiceTable, character: Character): Twin<Row> {
  const rows = rowsOf(table, character);
  const [action, approach] = draw(table, [TABLE_DIE, TABLE_DIE]);
  const picks = { action, approach };
  const picked = twin((kind) => known(rows[kind][(known(picks[kind]) - 1) % rows[kind].length]));
  showRows(table, character, picked);
  return picked;
}

/** A player's export holds only the rows that were used. A plain one stands in where those are not enough. */
export function rewriteLostTables(table: TwinDiceTable): void {
  const removed = table.play.removed.map(({ character }) => character);
  for (const { id, shown, dice, scratched } of [...castOf(table.play), ...removed]) {
    if (!shown || table.secret.tables[id]) continue;
    const orSpare = <Kept extends Row>(
      kind: Kind,
      rows: Kept[],
      spare: Omit<Kept, 'from' | 'to'>,
    ) => {
      const left = facesOf(dice[kind]).filter((face) => !scratched[kind].includes(face));
      if (rows.some(({ from, to }) => left.some((face) => face >= from && face <= to))) return rows;
      // The upper half of the die, or as far down as it takes to reach an unscratched face.
      const from = Math.min(dice[kind] / 2 + 1, left.at(-1) ?? 1);
      return [...rows, { ...spare, from, to: dice[kind] } as Kept];
    };
    const rows = {
      action: orSpare('action', shown.action, { name: 'lash out', intent: 'wound' }),
      approach: orSpare('approach', shown.approach, { name: 'wild' }),
    };
    table.confide('narrator', { type: 'tableWritten', characters: [id], rows });
  }
}

/** A table is kept for as long as its NPC can be restored. */
export function discardUnusedTables(table: TwinDiceTable): void {
  for (const character in table.secret.tables)
    if (!sheetOrRemoved(table.play, character))
      table.confide('narrator', { type: 'tableDiscarded', character });
}
