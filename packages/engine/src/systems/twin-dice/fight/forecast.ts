// A combat, as a forecast plays and reads it.
import type { FightRules } from '#assembly';
import { endIn, prevailedIn } from '#fight';
import { choose } from '../autopilot/policy.ts';
import { harmTaken, isOut } from '../character/character.ts';
import type { TwinDice } from '../state.ts';

export const fights: FightRules<TwinDice> = {
  assumes:
    'Everyone plays as the autopilot would: the party goes for the foes nearest to falling, and NPCs roll on their tables. A success does 1 harm and a critical 2, unless a defence came earlier in the list. Beaten foes flee or yield, unless they are fanatics. Hazards need not be beaten.',
  harmUnit: 'wounds and stress',
  harmOf: harmTaken,
  answer: choose,
  prevailed: (play) => prevailedIn(play, isOut),
  endOf: (play) => endIn(play, isOut),
};
