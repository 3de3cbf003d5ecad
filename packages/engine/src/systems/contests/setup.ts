import type { Pilot } from '#autopilot';
import type { CharacterId, SeatId, Worded } from '#kernel';
import type { Weapon } from './character/weapons.ts';
import type { Spell } from './spells/spell.ts';

/** When a seat is asked whether to interrupt (C21). `rivals` means about other parties' actions. */
export const ASK_LEVELS = ['always', 'rivals', 'party', 'self'] as const;
export type AskLevel = (typeof ASK_LEVELS)[number];

export const TEMPERAMENTS = ['reckless', 'cautious', 'cunning'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export interface Setup extends Worded {
  weapons: Weapon[];
  spells: Spell[];
  /** 0 turns the window's clock off. */
  windowSeconds: number;
  asking: Record<SeatId, AskLevel>;
  pilots: Record<CharacterId, Pilot & { temperament?: Temperament }>;
}
