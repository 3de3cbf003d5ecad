// How the show tells a result of Action Matrix.
import { known, say } from '@riposte/engine';
import {
  aboutOf,
  cellName,
  CELLS,
  isMarked,
  poolInWords,
  succeeds,
  VERDICTS,
} from '@riposte/engine/systems/action-matrix';
import type {
  ActionMatrix,
  MatrixView,
  RolledSide,
  Wounding,
} from '@riposte/engine/systems/action-matrix';
import type { Blow, Hand, Moment, ShownDie, Side, Teller } from '$lib/show/moment.ts';

const TONES = { failure: 'bad', mixed: 'mixed', success: 'good', boon: 'great' } as const;

/** The highest die of the pool that counts is the score, and all the others are set aside. */
function handsOf({ faces: pools, pool, score }: RolledSide, mark: ShownDie['mark']): Hand[] {
  const counted = pools.findIndex((faces) => Math.max(...faces) === score);
  return pools.map((faces, at) => ({
    name: `Pool ${at + 1}`,
    dice: faces.map((face, index) => ({
      sides: pool[index] ?? 0,
      face,
      mark: at === counted && index === faces.indexOf(score) ? mark : 'aside',
    })),
    note: pools.length > 1 ? (at === counted ? 'lower: counts' : 'set aside') : undefined,
  }));
}

export function woundOf({ play, setup }: MatrixView, wounding: Wounding) {
  const { character: id, name, number, picked, drawn } = wounding;
  const [character, fresh] = [play.characters[id], [...picked, ...drawn]];
  const cells = CELLS.map((cell) =>
    fresh.includes(cell) ? 'fresh' : character && isMarked(character, cell) ? 'old' : 'clear',
  );
  const moment: Moment = {
    sides: [{ who: { id, name } }],
    verdict: `${name} takes ${say(setup, 'wound')} ${number}`,
    tone: 'bad',
    reason: fresh
      .map((cell) => `${cellName(setup, cell)} ${drawn.includes(cell) ? 'drawn' : 'picked'}`)
      .join(' · '),
  };
  const blow: Blow = { character: id, harm: 1, grid: { columns: 6, cells } };
  return { moment, blow };
}

export const teller: Teller<ActionMatrix> = {
  result(result, { setup }) {
    const { outcome, threshold, overruled } = result;
    const [actor, opponent] = [known(result.sides[0]), result.sides[1]];
    const sides = result.sides.map((side): Side => {
      const isWon = succeeds(outcome) === (side === actor);
      const isDecided = outcome !== 'mixed';
      return {
        who: { id: side.character, name: side.name },
        words: poolInWords(setup, side),
        hands: handsOf(side, isDecided ? (isWon ? 'hit' : 'miss') : undefined),
        isStill: side.entered,
        total: side.score,
        fate: opponent && isDecided ? { isWon, text: isWon ? '✓ Wins' : '✕ Loses' } : undefined,
      };
    });
    const score = opponent
      ? `${actor.score} against ${opponent.score}`
      : `${actor.score}, where success takes ${threshold}`;
    return {
      about: aboutOf(setup, result),
      sides,
      verdict: `${actor.name} ${VERDICTS[outcome]}`,
      reason: overruled ? `By the narrator's ruling. The dice said ${score}` : `Rolled ${score}`,
      tone: TONES[outcome],
    };
  },

  event(event, { view, events }) {
    if (event.type === 'wounded') {
      const { moment, blow } = woundOf(view, event.wounding);
      // When its save is rolled in the same go, the wound lands on that.
      if (!events.some(({ type }) => type === 'resultRecorded')) return { moment, blow };
      return { blow: { ...blow, words: say(view.setup, `Wound ${event.wounding.number}`) } };
    }
    if (event.type !== 'effectsApplied') return undefined;
    const { character = '', field, by, removes } = event.effects[0] ?? {};
    const isHit =
      field === 'hits' && events.some((other) => 'fact' in other && other.fact === 'hit');
    if (isHit) return { blow: { character, harm: by } };
    return field === 'wounds' && removes ? { blow: { character, harm: -1 } } : undefined;
  },
};
