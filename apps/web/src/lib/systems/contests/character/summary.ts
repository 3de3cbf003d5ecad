import type { SeatId, View } from '@riposte/engine';
import { isBound, isDown, liveChain, openContest } from '@riposte/engine/systems/contests';
import { departureOf, CONTEST_ROLES, whoInContest } from '@riposte/engine/systems/contests';
import { confidants, hasHeardClaim } from '@riposte/engine/systems/contests';
import type { Character, Contest, Contests } from '@riposte/engine/systems/contests';
import type { Summary } from '$lib/table/screens.ts';

/** A teammate hears of every claim, so their other answers are passes. Of an opponent, only the answering is known. */
function answerOf(view: View<Contests>, contest: Contest, seat: SeatId, id: string): string {
  if (hasHeardClaim(view, seat, id)) return 'wants to interrupt';
  return confidants(view, contest, id).includes(seat) ? 'lets it happen' : 'answered';
}

/** What a character is doing in the contest, in a word or two. */
function statusOf(view: View<Contests>, seat: SeatId, id: string): string | undefined {
  const { fight: contest } = view.play;
  const entrant = contest?.fighters[id];
  if (!contest || !entrant || contest.outcome) return;
  if (contest.parties.some(({ id, out }) => out && id === entrant.party)) return;
  if (entrant.from > contest.round) return 'enters next round';

  const { step } = contest;
  if (step.kind === 'window' && step.answered.includes(id))
    return answerOf(view, contest, seat, id);
  if (
    step.kind === 'bids' &&
    CONTEST_ROLES.some((role) => openContest(contest)?.[role].who.id === id)
  )
    return 'sealed';
  const link =
    liveChain(contest)?.links.findIndex(({ actor, fate }) => actor.id === id && !fate) ?? -1;
  if (link >= 0) return link === 0 ? 'acting' : 'contesting';
  if (contest.order.length && !contest.ready.includes(id)) return 'no action left';
}

export function summaryOf(character: Character, view: View<Contests>, seat: SeatId): Summary {
  const { fight } = view.play;
  if (character.obstacle)
    return {
      status: character.obstacle.overcome ? 'overcome' : 'in the way',
      detail: 'Obstacle',
      isThing: true,
    };
  const entrant = fight?.fighters[character.id];
  const marks = (['supported', 'taunted'] as const).filter((mark) => entrant?.[mark]);
  return {
    isFoe: whoInContest(view.play, character).role === 'foe',
    harm: isDown(character) ? 'down' : undefined,
    status: departureOf(view.play, character) ?? statusOf(view, seat, character.id),
    // In a contest, their energy needs the room.
    detail: entrant && '',
    conditions: [
      ...marks,
      ...(entrant?.warded ? ['protected'] : []),
      ...(fight && isBound(fight, character.id) ? ['bound'] : []),
      ...character.conditions,
    ],
  };
}
