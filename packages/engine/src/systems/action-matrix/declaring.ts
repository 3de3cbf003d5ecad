// A player settles their pool and pays for it, before any die is rolled (M10, M16 to M18).
import { refuse } from '../../kernel/refusal.ts';
import { kitInPlay, matrixOf, type Character, type Item } from './character.ts';
import { starsIn, type Cell } from './matrix.ts';
import { cellOf, POINT_NAMES, prospectOf, testName, type Extras } from './pool.ts';
import { cellName } from './setup.ts';
import { characterIn } from './standing.ts';
import type { MatrixTable, Side } from './state.ts';
import { addUses, set, spend, useTurn } from './traces.ts';

export function usableItem(table: MatrixTable, character: Character, item: string): Item {
  const usable =
    kitInPlay(table.setup, character).find(({ id }) => id === item) ??
    refuse(`That is no longer on ${character.name}'s sheet.`, 'expired');
  return usable.uses === 0 ? refuse(`${usable.name} has no uses left.`) : usable;
}

function checkFit(table: MatrixTable, item: Item, cell: Cell | undefined): void {
  if (cell === undefined) refuse('A save is one die: skills, gear and spells do not add to it.');
  if (item.cell !== undefined && item.cell !== cell)
    refuse(`${item.name} is cast with ${cellName(table.setup, item.cell)}.`);
}

export function declare(table: MatrixTable, side: Side, extras: Extras, isTurn: boolean): Side {
  const character = characterIn(table.play, side.character);
  const [cell, matrix, { point }] = [cellOf(side.test), matrixOf(character), extras];
  const items = extras.items
    .filter((item, index, all) => all.indexOf(item) === index)
    .map((item) => usableItem(table, character, item));
  for (const item of items) checkFit(table, item, cell);
  if (items.filter(({ kind }) => kind === 'spell').length > 1) refuse('Cast one spell at a time.');
  const stars = matrix && cell !== undefined ? starsIn(matrix, cell) : [];
  if (point && !stars.length) {
    refuse(
      `A ${POINT_NAMES[point]} needs a roll that uses a star quality, and ${testName(table.setup, side.test)} uses none of ${character.name}'s.`,
    );
  }

  const { pool, disadvantage } = prospectOf(character, side, extras);
  const isPlaced = cell !== undefined && character.betterPlaced;
  const using = items.map(({ name }) => name);
  if (isPlaced) using.push('a better position');
  for (const sides of side.bonus) using.push(`the narrator's d${sides}`);
  if (point) using.push(`a ${POINT_NAMES[point]}`);

  const paid = point ? spend(table, character, point) : [];
  for (const { id, uses } of items) if (uses) paid.push(...addUses(table, character, id, -1));
  if (isPlaced) paid.push(...set(table, character, 'betterPlaced', false));
  paid.push(...set(table, character, 'freeDetail', null));
  if (isTurn) paid.push(...useTurn(table, character.id));
  const lore = stars.map((star) => star.lore).filter(Boolean);
  return {
    character: side.character,
    test: side.test,
    bonus: side.bonus,
    disadvantage: side.disadvantage,
    declared: { pool, disadvantage, using, lore, paid },
  };
}
