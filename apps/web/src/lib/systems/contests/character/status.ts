import {
  isDown,
  liveChain,
  openContest,
  partyOf,
  ROLES,
  type Character,
  type Contest,
} from '@riposte/engine/systems/contests';
import type { ContestsTable } from '../table.ts';

/** C19: a teammate's answer, which the server has shared, or only that an opponent has answered. */
function answerOf({ view, seat }: ContestsTable, id: string): string {
  const secret = view.secrets[seat];
  const claimed = secret?.step === view.play.steps ? secret.answers[id] : undefined;
  if (claimed === undefined) return 'answered';
  return claimed ? 'wants to interrupt' : 'lets it happen';
}

function absenceOf(contest: Contest, id: string): string | undefined {
  const entrant = contest.entrants[id];
  if (
    !entrant ||
    contest.outcome ||
    contest.parties.some((party) => party.out && party.id === partyOf(contest, id))
  )
    return '';
  if (entrant.withdrawn) return 'withdrawn';
  if (entrant.from > contest.round) return 'enters next round';
}

/** What a character is doing, in a word or two. */
export function statusOf(table: ContestsTable, character: Character): string {
  const { id } = character;
  const { contest } = table.play;
  if (isDown(character)) return 'down';
  if (!contest) return '';
  const absence = absenceOf(contest, id);
  if (absence !== undefined) return absence;

  const { step } = contest;
  if (
    table.awaited.some((prompt) =>
      'characters' in prompt ? prompt.characters.includes(id) : prompt.character === id,
    )
  )
    return 'deciding…';
  if (step.kind === 'window' && step.answered.includes(id)) return answerOf(table, id);
  if (step.kind === 'bids' && ROLES.some((role) => openContest(contest)?.[role].who.id === id))
    return 'sealed';
  const link =
    liveChain(contest)?.links.findIndex(({ actor, fate }) => actor.id === id && !fate) ?? -1;
  if (link >= 0) return link === 0 ? 'acting' : 'contesting';
  return contest.ready.includes(id) || !contest.order.length ? '' : 'no action left';
}
