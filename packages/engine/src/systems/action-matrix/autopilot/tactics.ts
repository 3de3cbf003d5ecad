// What the autopilot does with a full sheet. It spends no stars, and nothing that has uses.
import { characterIn, isFriend } from '#cast';
import { fightersIn } from '#fight';
import { known } from '#kernel';
import { hitsLeft, isQuick, kitInPlay, matrixOf, MOST } from '../character/character.ts';
import { markedCells, nextWound, type Character } from '../character/character.ts';
import { CELLS, type Cell, type Matrix } from '../character/matrix.ts';
import { bestAttack, bestIn, diceIn } from '../checks/pool.ts';
import type { TaskOf } from '../events.ts';
import { isTreatable, opponentsOf, type Scene } from '../queries.ts';
import { healingRows } from '../setup.ts';
import type { Play } from '../state.ts';

const toFall = (one: Character) =>
  isQuick(one.ratings) ? hitsLeft(one) : MOST.wounds - one.wounds.length;

/** The best Attack cell, with any lasting gear that has a die, against the foe nearest to falling. */
export function strike({ play, setup }: Scene, attacker: Character) {
  const opponents = opponentsOf(play, attacker);
  const weapon = kitInPlay(setup, attacker).find(
    ({ kind, die, uses }) => kind === 'gear' && die && uses === undefined,
  );
  return {
    type: 'act' as const,
    test: bestAttack(setup, attacker),
    items: weapon ? [weapon.id] : [],
    target: opponents.reduce((best, foe) => (toFall(foe) < toFall(best) ? foe : best)).id,
    about: '',
  };
}

/** Gets a friend back on their feet once half the party is down (M21). Until then the fight comes first. */
export function treatment({ play, setup }: Scene, healer: Character) {
  const party = fightersIn(play).filter(isFriend);
  const fallen = party.filter(({ out }) => out);
  if (2 * fallen.length < party.length) return undefined;
  const patient = fallen.find(isTreatable);
  const rows = healingRows(setup);
  if (!patient || !rows.length || healer.role === 'foe') return undefined;
  return {
    type: 'act' as const,
    test: bestIn(rows, healer),
    items: [],
    patient: patient.id,
    about: '',
  };
}

const ranked = new WeakMap<Matrix, Cell[]>();

/** From the smallest dice to the largest. A forecast asks about the same sheets again and again. */
function weakestFirst(matrix: Matrix): Cell[] {
  const worth = (cell: Cell) =>
    diceIn(matrix, cell).reduce((sum: number, sides = 0) => sum + sides * sides, 0);
  if (!ranked.has(matrix))
    ranked.set(
      matrix,
      CELLS.toSorted((a, b) => worth(a) - worth(b)),
    );
  return known(ranked.get(matrix));
}

/** M12: those that their player will miss least. */
export function cellsToMark(play: Play, { character: id, choice }: TaskOf<'cells'>): Cell[] {
  const character = characterIn(play, id);
  const [matrix, marked] = [matrixOf(character), markedCells(character)];
  return (matrix ? weakestFirst(matrix) : CELLS)
    .filter((cell) => !marked.includes(cell))
    .slice(0, nextWound(character, choice).picks);
}
