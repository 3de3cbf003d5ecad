// The end of a contest, as its card and the show both tell it.
import { capitalised, type SeatId, type View } from '@riposte/engine';
import { defeatOf, hasPlayers, membersOf } from '@riposte/engine/systems/contests';
import type { Contest, Contests } from '@riposte/engine/systems/contests';

/** A player takes their own side. The narrator and the room take that of the player characters. */
export function sideOf({ play, campaign }: View<Contests>, contest: Contest, seat: SeatId) {
  const own = contest.parties.filter(({ id }) =>
    membersOf(contest, id).some((member) => campaign.players[member] === seat),
  );
  return own.length ? own : contest.parties.filter(({ id }) => hasPlayers(play, id));
}

/** Each is in the past tense, which suits "the party" and "the foes" alike. */
function defeatInWords(defeat: string, loser: string, winner?: string): string {
  if (['fled', 'yielded', 'conceded'].includes(defeat)) return `${loser} ${defeat}`;
  if (defeat === 'out of arguments') return `${loser} ran out of arguments`;
  if (!winner) return `${loser} lost`;
  return defeat === 'left behind'
    ? `${winner} left ${loser} behind`
    : `${winner} ${defeat} ${loser}`;
}

/** Such as "The foes routed the party." */
export function endingOf(contest: Contest): string {
  const winner = contest.parties.find(({ id }) => id === contest.outcome?.winner)?.name;
  const defeats = contest.parties
    .filter(({ out }) => out)
    .map((party) => defeatInWords(defeatOf(contest, party), party.name, winner));
  const isUnnamed = winner && !defeats.some((defeat) => defeat.startsWith(`${winner} `));
  return [...defeats, ...(isUnnamed ? [`${winner} won`] : [])]
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(' ');
}
