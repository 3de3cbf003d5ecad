// Who is on autopilot (C17). It is a table setting, so undo never hands a character back to it.
import type { PublicView } from '#assembly';
import { AUTOPILOT, controllerOf, type CharacterId, type SeatId } from '#kernel';
import type { Setup, Temperament } from '../setup.ts';
import type { Contests } from '../state.ts';

export const temperamentOf = ({ pilots }: Setup, id: CharacterId): Temperament =>
  pilots[id]?.temperament ?? 'cunning';

/** Whose decision a character's is. A player's character is never on autopilot. */
export function deciderOf(
  { campaign, setup, play }: PublicView<Contests>,
  id: CharacterId,
): SeatId {
  const seat = controllerOf(campaign, id);
  const isOn = seat === campaign.narrator && setup.pilots[id]?.on;
  return isOn && play.autopilotHeldAt !== play.steps ? AUTOPILOT : seat;
}
