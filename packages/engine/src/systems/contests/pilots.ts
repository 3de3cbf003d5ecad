// Who is on autopilot (C17). It is a table setting, so undo never hands a character back to it.
import { controllerOf } from '../../campaign/state.ts';
import { AUTOPILOT, type PublicView } from '../../kernel/autopilot.ts';
import type { CharacterId, SeatId } from '../../kernel/types.ts';
import type { Contests, Setup } from './state.ts';

export const TEMPERAMENTS = ['reckless', 'cautious', 'cunning'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export interface Pilot {
  on: boolean;
  temperament: Temperament;
}

export const temperamentOf = ({ pilots }: Setup, id: CharacterId): Temperament =>
  pilots[id]?.temperament ?? 'cunning';

/** Whose decision a character's is. A player's character is never on autopilot. */
export function deciderOf({ campaign, setup }: PublicView<Contests>, id: CharacterId): SeatId {
  const seat = controllerOf(campaign, id);
  return seat === campaign.narrator && setup.pilots[id]?.on ? AUTOPILOT : seat;
}
