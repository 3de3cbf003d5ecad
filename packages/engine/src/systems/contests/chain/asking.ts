import { known, type CharacterId, type SeatId } from '#kernel';
import { isAway } from '#orders';
import { deciderOf } from '../autopilot/pilots.ts';
import type { Link } from '../events.ts';
import { partyOf } from '../fight/queries.ts';
import type { AskLevel } from '../setup.ts';
import type { Contest, ContestsView } from '../state.ts';

export const topLink = ({ chain }: Contest): Link => known(chain?.links.at(-1));

export const askLevel = ({ setup }: ContestsView, seat: SeatId): AskLevel =>
  setup.asking[seat] ?? 'rivals';

/** Whether a seat has said "Not this round". */
export const sitsOut = ({ sittingOut, round }: Contest, seat: SeatId) =>
  sittingOut?.[seat] === round;

/** Those who may still contest the newest link (C11), best rank first. */
export function candidates(contest: Contest): CharacterId[] {
  if (contest.step.kind !== 'window') return [];
  const { answered } = contest.step;
  const { passed = [] } = topLink(contest);
  return contest.ready.filter((id) => !passed.includes(id) && !answered.includes(id));
}

/** C21: whether the window waits for this candidate. The others may claim all the same. */
export function isAsked(view: ContestsView, contest: Contest, id: CharacterId): boolean {
  const { actor, target, hostile, damage, drain, effect } = topLink(contest);
  const seat = deciderOf(view, id);
  // Standing orders may protect a friend, and whether they do is secret.
  const hasOrders = isAway(view.campaign, seat);
  const level = hasOrders ? 'rivals' : askLevel(view, seat);
  const isOut = !hasOrders && sitsOut(contest, seat);
  if (level === 'always' && !isOut) return true;

  const party = partyOf(contest, id);
  const byRival = partyOf(contest, actor.id) !== party;
  if (target?.id === id) {
    if (byRival) return true;
    // Nobody needs asking about what one of their own characters does for another.
    if (deciderOf(view, actor.id) === seat) return false;
    // By default, a friend is a question only when they turn on you.
    return (
      level !== 'rivals' || Boolean(damage || drain) || effect === 'taunt' || effect === 'bind'
    );
  }
  if (isOut) return false;
  if (level === 'rivals') return byRival;
  return target ? level === 'party' && partyOf(contest, target.id) === party : byRival && hostile;
}

export function undecided(view: ContestsView, contest: Contest): CharacterId[] {
  return candidates(contest).filter((id) => isAsked(view, contest, id));
}

/** C20: the clock passes for everyone undecided but the target. */
export function onTheClock(view: ContestsView, contest: Contest): CharacterId[] {
  return undecided(view, contest).filter((id) => id !== topLink(contest).target?.id);
}

/**
 * C19: the seats that are told of a character's claim, and so know that any other answer was a pass.
 * They are the party's players. The narrator runs the opposition, so hears only of their own.
 */
export function confidants(view: ContestsView, contest: Contest, id: CharacterId): SeatId[] {
  const { players } = view.campaign;
  const seats = [deciderOf(view, id)];
  for (const other in players) {
    const seat = known(players[other]);
    if (partyOf(contest, other) === partyOf(contest, id) && !seats.includes(seat)) seats.push(seat);
  }
  return seats;
}

export function hasHeardClaim({ secrets, play }: ContestsView, seat: SeatId, id: CharacterId) {
  const secret = secrets[seat];
  return secret?.step === play.steps && Boolean(secret.answers[id]);
}
