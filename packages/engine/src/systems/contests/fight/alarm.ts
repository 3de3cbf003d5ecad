// C29: the alarm is read off the energy on show, so it needs no keeping and can tell nothing more.
import { characterIn } from '#cast';
import type { Play } from '../state.ts';
import { isPresent, keepsWatch, membersOf, partyEnergy } from './queries.ts';

const ALARM_SEGMENTS = 8;

/** One for each party that the watch is set against. */
export function alarmsOf(play: Play) {
  const contest = play.fight;
  if (!contest?.alarm) return [];
  const intruders = contest.parties.filter(({ id }) => !keepsWatch(contest, id));
  return intruders.map(({ id, name, out }) => {
    const most = membersOf(contest, id)
      .filter((member) => isPresent(contest, member))
      .reduce((sum, member) => sum + characterIn(play, member).baseEnergy, 0);
    const spent = most ? Math.max(0, most - partyEnergy(play, id)) / most : 0;
    // The last segment waits for their defeat, since a chain can leave them at 0 and still be won.
    const filled = out
      ? ALARM_SEGMENTS
      : Math.min(ALARM_SEGMENTS - 1, Math.floor(spent * ALARM_SEGMENTS));
    return { id, name, filled, segments: ALARM_SEGMENTS };
  });
}
