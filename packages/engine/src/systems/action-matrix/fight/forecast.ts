// A fight, as a forecast plays and reads it (M20, M21).
import type { FightRules } from '#assembly';
import { endIn, prevailedIn } from '#fight';
import { choose } from '../autopilot/policy.ts';
import { isOut, isQuick } from '../character/character.ts';
import type { ActionMatrix } from '../state.ts';

export const fights: FightRules<ActionMatrix> = {
  assumes:
    'Everyone plays as the autopilot would. The players attack the foe nearest to falling from their best cell, and treat the fallen once half are down. Then the NPCs spread their attacks evenly. Beaten foes flee or yield, unless they are fanatics. Nobody spends stars.',
  harmUnit: 'wounds or hits',
  harmOf: ({ ratings, hits, wounds }) => (isQuick(ratings) ? hits : wounds.length),
  answer: choose,
  prevailed: (play) => prevailedIn(play, isOut),
  endOf: (play) => endIn(play, isOut),
};
