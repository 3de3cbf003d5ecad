// How dice are read (T2 to T5), and the exact odds of each outcome.
import { known } from '#kernel';
import { COMMON_ROWS, inRange, KINDS, twin } from '../character/character.ts';
import type { ACTIONS, APPROACHES, Character, Row, Twin } from '../character/character.ts';

export const OUTCOMES = ['failure', 'success', 'critical'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How many dice of each kind. Any beyond two make the attempt easier, or else harder. */
export interface Difficulty {
  actionDice: number;
  approachDice: number;
  harder: boolean;
}

export interface Terms extends Difficulty {
  action: (typeof ACTIONS)[number];
  approach: (typeof APPROACHES)[number];
}

export const PLAIN: Difficulty = { actionDice: 1, approachDice: 1, harder: false };

/** The dice of one kind in an attempt. */
export interface Hand {
  row: Row;
  sides: number;
  scratched: number[];
  count: number;
}

/** An attempt just before its dice are rolled. */
export interface Prospect extends Twin<Hand> {
  harder: boolean;
}

type Sheet = Pick<Character, 'scratched'> & { dice: Twin<number> };

export const commonRows = (terms: Terms): Twin<Row> =>
  twin((kind) => known(COMMON_ROWS[kind].find(({ name }) => name === terms[kind])));

export function prospectWith(
  { dice, scratched }: Sheet,
  { actionDice, approachDice, harder }: Difficulty,
  rows: Twin<Row>,
): Prospect {
  return {
    harder,
    action: {
      row: rows.action,
      sides: dice.action,
      scratched: scratched.action,
      count: actionDice,
    },
    approach: {
      row: rows.approach,
      sides: dice.approach,
      scratched: scratched.approach,
      count: approachDice,
    },
  };
}

/** The narrator may change a die while real ones are being rolled. Those in the hand count. */
export const asThrown = (sheet: Sheet, { actionDice }: Difficulty, dice: number[] = []): Sheet => ({
  scratched: sheet.scratched,
  dice: {
    action: (actionDice && dice[0]) || sheet.dice.action,
    approach: dice[actionDice] ?? sheet.dice.approach,
  },
});

export const prospectOf = (sheet: Sheet, terms: Terms) =>
  prospectWith(sheet, terms, commonRows(terms));

export const succeeds = ({ row, scratched }: Omit<Hand, 'count' | 'sides'>, face: number) =>
  inRange(row, face) && !scratched.includes(face);

export function handChance(hand: Omit<Hand, 'count'>): number {
  let hits = 0;
  for (let face = 1; face <= hand.sides; face++) if (succeeds(hand, face)) hits++;
  return hits / hand.sides;
}

/** T5: one more than this is critical. */
export const successesNeeded = ({ action, approach, harder }: Prospect) =>
  harder ? action.count + approach.count - 1 : 1;

function outcomeFor(prospect: Prospect, successes: number): Outcome {
  const needed = successesNeeded(prospect);
  if (successes < needed) return 'failure';
  return successes === needed ? 'success' : 'critical';
}

const hitsIn = (hand: Hand, faces: number[]) => faces.filter((face) => succeeds(hand, face)).length;
export const successesIn = ({ action, approach }: Prospect, faces: Twin<number[]>) =>
  hitsIn(action, faces.action) + hitsIn(approach, faces.approach);

export const outcomeOf = (prospect: Prospect, faces: Twin<number[]>) =>
  outcomeFor(prospect, successesIn(prospect, faces));

export function oddsOf(prospect: Prospect): Record<Outcome, number> {
  let bySuccesses = [1];
  for (const kind of KINDS) {
    const hit = handChance(prospect[kind]);
    for (let rolled = 0; rolled < prospect[kind].count; rolled++) {
      const before = bySuccesses;
      bySuccesses = [...before, 0].map(
        (chance, successes) => chance * (1 - hit) + (before[successes - 1] ?? 0) * hit,
      );
    }
  }
  const odds = { failure: 0, success: 0, critical: 0 };
  bySuccesses.forEach((chance, successes) => (odds[outcomeFor(prospect, successes)] += chance));
  return odds;
}

/** The chance of a success, critical or not. */
export const chanceOf = (prospect: Prospect) => 1 - oddsOf(prospect).failure;

/** The wounds and stress, in all, that each outcome can inflict (T9). */
export const HARM: Record<Outcome, { least: number; usual: number; most: number }> = {
  failure: { least: 0, usual: 0, most: 0 },
  success: { least: 0, usual: 1, most: 2 },
  critical: { least: 2, usual: 2, most: 4 },
};
