import { controllerOf, type Prompt, type SeatId, type View } from '@riposte/engine';
import { liveChain, CONTEST_ROLES, topLink } from '@riposte/engine/systems/contests';
import type { Contest, Contests } from '@riposte/engine/systems/contests';

function windowHint(contest: Contest): string {
  if (contest.round === 1)
    return `You are Wren, and ${topLink(contest).actor.name} is making a move. Tap Interrupt to spend your turn on stopping it.`;
  return 'Interrupt, or let it happen and keep your turn for an attack of your own.';
}

function bidHint({ chain }: Contest, isOwn: (character: string) => boolean): string {
  const [first, second] = (chain?.contests ?? []).filter((met) =>
    CONTEST_ROLES.some((role) => isOwn(met[role].who.id)),
  );
  if (second)
    return 'That bid is spent, and the next link is up. Save some: a side with no energy loses.';
  if (first && !isOwn(first.contester.who.id))
    return `${first.contester.who.name} cut in on you, and that is settled first. Add a secret bid of energy to your roll.`;
  return 'Add a secret bid of energy to your roll. Each button says which bid of theirs it beats.';
}

/** A hint for whatever is in front of the visitor. After the second round it only names the goal. */
export function practiceHint(view: View<Contests>, seat: SeatId, decision?: Prompt<Contests>) {
  const { fight: contest } = view.play;
  if (!contest) return null;
  if (contest.outcome)
    return 'That is the whole game. At a real table, your friends and a narrator take the place of the bots.';
  if (contest.round > 2) return 'Bring the smugglers down, or make them spend their last energy.';
  switch (decision?.kind) {
    case 'window':
      return windowHint(contest);
    case 'claim':
      return 'Say how. A dodge only foils them. An attack foils them and wounds them too.';
    case 'bid':
      return bidHint(contest, (id) => controllerOf(view.campaign, id) === seat);
    case 'turn':
      return 'Your turn. Pick an action and a target. Anyone with a turn left can cut in.';
  }
  if (contest.chain?.contests.some(({ winner }) => winner) && contest.step.kind !== 'window')
    return 'Both bids turn over together. The higher total acts, and the other is foiled.';
  if ((liveChain(contest)?.links.length ?? 0) > 1)
    return 'An interruption can be interrupted too. That makes a chain, settled from its newest link back.';
  // Interrupt is on offer here too, and a newcomer who has been told to cut in would stop their ally.
  const actor = contest.step.kind === 'window' && topLink(contest).actor;
  if (actor && actor.role === 'ally')
    return `${actor.name} is on your side. Keep your turn for a smuggler.`;
  return contest.chain
    ? 'Everyone has one action a round: on their turn, or to cut in.'
    : 'You are Wren. With Bram, a bot, you face two smugglers. Watch for your chance to cut in.';
}
