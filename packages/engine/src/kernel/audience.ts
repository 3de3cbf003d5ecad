import type { Audience, Commit, PrivateAudience } from './events.ts';
import type { Campaign, SeatId, Shapes, State, View } from './state.ts';

/** Stands in for a seat on the shared screen. No seat has this id, so it is in no private audience. */
export const SHARED_SCREEN = 'screen';

/** The compartments that a seat may look into, besides everyone's. */
export function compartmentsOf(campaign: Campaign, seat: SeatId): string[] {
  return campaign.narrator === seat ? [seat, 'narrator'] : [seat];
}

/** Where a private event is kept. The server's compartment follows every one. */
export function compartmentsFor(audience: PrivateAudience): string[] {
  if (audience === 'server') return ['server'];
  return audience === 'narrator' ? ['narrator', 'server'] : [...audience, 'server'];
}

/** The one test of who sees what. Live messages and history both pass through it. */
export function maySee(campaign: Campaign, seat: SeatId, audience: Audience): boolean {
  if (audience === 'everyone') return true;
  if (audience === 'server') return false;
  return audience === 'narrator' ? campaign.narrator === seat : audience.includes(seat);
}

export function commitFor<S extends Shapes>(
  campaign: Campaign,
  seat: SeatId,
  commit: Commit<S>,
): Commit<S> {
  const events = commit.events.filter(([audience]) => maySee(campaign, seat, audience));
  return commit.undo ? { seq: commit.seq, events, undo: commit.undo } : { seq: commit.seq, events };
}

/** Picks what a seat is entitled to. Nothing is copied and then blanked. */
export function viewFor<S extends Shapes>(state: State<S>, seat: SeatId): View<S> {
  const { seq, campaign, setup, play, rolls, clock, draws, seal, undos, undoable } = state;
  const held = compartmentsOf(campaign, seat);
  const own = <Kept>(all: Record<string, Kept>) =>
    Object.fromEntries(Object.entries(all).filter(([compartment]) => held.includes(compartment)));
  return {
    seq,
    campaign,
    setup,
    play,
    rolls,
    secrets: own(state.secrets),
    documents: own(state.documents),
    clock,
    draws,
    seal,
    undos,
    undoable,
  };
}
