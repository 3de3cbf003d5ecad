// Who is on autopilot. It is a table setting, so undo never hands a character back to it.
import { ask, AUTOPILOT, controllerOf } from '#kernel';
import type { CharacterId, SeatId, View } from '#kernel';
import { foesSoFar } from '../fight/state.ts';

export interface Pilot {
  on: boolean;
  /** The player whom it stands in for. It lets go of a character who passes to anyone else. */
  seat?: SeatId;
}

/** The part of a setup that says who is on it. A system may keep more about each, such as a temperament. */
export interface Piloted<Own extends Pilot = Pilot> {
  pilots?: Record<CharacterId, Own>;
}

declare module '../kernel/state.ts' {
  interface SharedPlay {
    /** The keys of questions that undo has come back to. While they stand, the narrator decides for the autopilot, and no orders act. */
    held?: string[];
  }
}

type Seen = Pick<View, 'campaign' | 'setup' | 'play'>;

export const pilotsIn = (setup: Seen['setup']) => (setup as Piloted).pilots;

export function isOnAutopilot({ campaign, setup }: Seen, id: CharacterId): boolean {
  const pilot = pilotsIn(setup)?.[id];
  return pilot !== undefined && pilot.on && pilot.seat === campaign.players[id];
}

/** Who answers for the autopilot just now. */
export const pilotSeat = ({ campaign, play }: Seen): SeatId =>
  play.held ? campaign.narrator : AUTOPILOT;

/** Whose decision a character's is, in a fight. */
export const deciderOf = (view: Seen, id: CharacterId): SeatId =>
  isOnAutopilot(view, id) ? pilotSeat(view) : controllerOf(view.campaign, id);

/** Who keeps a fight going: the autopilot while it has every one of the narrator's foes, and else the narrator. */
function bookkeeperOf(view: Seen): SeatId {
  const { campaign, setup, play } = view;
  const foes = pilotsIn(setup) ? foesSoFar(play).filter(({ id }) => !campaign.players[id]) : [];
  const hasAll = foes.length > 0 && foes.every(({ id }) => isOnAutopilot(view, id));
  return hasAll ? pilotSeat(view) : campaign.narrator;
}

/** Like `ask`, for a question of a fight: a character's, or else the bookkeeping. */
export const askInFight: typeof ask = (view, question, key, doing, character) => {
  const asked = ask(view, question, key, doing, character);
  asked.seat = character ? deciderOf(view, character) : bookkeeperOf(view);
  if (!character && asked.seat === AUTOPILOT) asked.who = 'the autopilot';
  return asked;
};
