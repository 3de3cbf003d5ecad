// The end of a contest, as its card and the show both tell it.
import { capitalised, type SeatId, type View } from '@riposte/engine';
import { defeatInWords, defeatOf, hasPlayers, membersOf } from '@riposte/engine/systems/contests';
import type { Contest, Contests } from '@riposte/engine/systems/contests';

/** A player takes their own side. The narrator and the room take that of the player characters. */
export function sideOf({ play, campaign }: View<Contests>, contest: Contest, seat: SeatId) {
  const own = contest.parties.filter(({ id }) =>
    membersOf(contest, id).some((member) => campaign.players[member] === seat),
  );
  return own.length ? own : contest.parties.filter(({ id }) => hasPlayers(play, id));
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
