// A player settles their pool and pays for it, before any die is rolled (M10, M16 to M18).
import { characterIn } from '#cast';
import { mapped, namesOf, refuse, say, type Worded } from '#kernel';
import { affect, type Effect } from '#ledger';
import { kitInPlay, matrixOf, type Character, type Item } from '../character/character.ts';
import { starsIn, type Cell } from '../character/matrix.ts';
import type { Side } from '../events.ts';
import { useTurn } from '../fight/turns.ts';
import { cellName } from '../setup.ts';
import type { MatrixTable } from '../state.ts';
import { cellOf, POINT_NAMES, prospectOf, testName, type Extras, type Point } from './pool.ts';

export function usableItem(table: MatrixTable, character: Character, item: string): Item {
  const usable =
    kitInPlay(table.setup, character).find(({ id }) => id === item) ??
    refuse(`That is no longer on ${character.name}'s sheet.`, 'expired');
  return usable.uses === 0 ? refuse(`${usable.name} has no uses left.`) : usable;
}

export const useOf = ({ id }: Character, gear: Item): Effect => ({
  character: id,
  field: `kit.${gear.id}.uses`,
  by: -1,
});

export function costOf(setup: Worded, character: Character, point: Point): Effect {
  if (!character[point])
    refuse(`${character.name} has no ${say(setup, POINT_NAMES[point])}s left.`);
  return { character: character.id, field: point, by: -1 };
}

function checkFit(table: MatrixTable, item: Item, cell: Cell | undefined): void {
  if (cell === undefined)
    refuse(say(table.setup, 'A save is one die: skills, gear and spells do not add to it.'));
  if (item.cell !== undefined && item.cell !== cell)
    refuse(`${item.name} is cast with ${cellName(table.setup, item.cell)}.`);
}

export function declare(table: MatrixTable, side: Side, extras: Extras, isTurn: boolean): Side {
  const character = characterIn(table.play, side.character);
  const [cell, matrix, { point }] = [cellOf(side.test), matrixOf(character), extras];
  const ticked = extras.items.filter((item, index, all) => all.indexOf(item) === index);
  const items = mapped(ticked, (item) => usableItem(table, character, item));
  for (const item of items) checkFit(table, item, cell);
  if (items.filter(({ kind }) => kind === 'spell').length > 1)
    refuse(say(table.setup, 'Cast one spell at a time.'));
  const stars = matrix && cell !== undefined ? starsIn(matrix, cell) : [];
  if (point && !stars.length) {
    refuse(
      `${say(table.setup, `A ${POINT_NAMES[point]}`)} needs a roll that uses a star quality, and ${testName(table.setup, side.test)} uses none of ${character.name}'s.`,
    );
  }

  const { pool, disadvantage } = prospectOf(character, side, extras);
  const { id, betterPlaced, freeDetail } = character;
  const lore = mapped(stars, (star) => star.lore).filter(Boolean);
  const declared: Side['declared'] = { pool, disadvantage, items: namesOf(items), lore, paid: [] };
  const costs = mapped(
    items.filter(({ uses }) => uses),
    (item) => useOf(character, item),
  );
  if (point) costs.unshift(costOf(table.setup, character, (declared.point = point)));
  if (cell !== undefined && betterPlaced) {
    declared.betterPlaced = true;
    costs.push({ character: id, field: 'betterPlaced', to: false });
  }
  if (cell !== undefined && freeDetail)
    costs.push({ character: id, field: 'freeDetail', to: null });
  if (costs.length) declared.paid = affect(table, null, ...costs);
  const turn = isTurn && useTurn(table, id);
  if (turn) declared.turn = turn;
  return {
    character: id,
    test: side.test,
    bonus: side.bonus,
    disadvantage: side.disadvantage,
    declared,
  };
}
