import { characterIn } from '#cast';
import { idsOf, known, type CharacterId } from '#kernel';
import { groupsOf } from '../../../cast/groups.ts';
import { deciderOf } from '../autopilot/pilots.ts';
import type { Intent } from '../events.ts';
import { partyOf } from '../fight/queries.ts';
import type { Contest, ContestsView, Secret } from '../state.ts';

/** The cues that still stand: those of this round, for characters who have their action. */
export function cuesIn(
  { id, round, ready }: Contest,
  secret?: Secret,
): Record<CharacterId, Intent> {
  const cues = secret?.cues;
  if (cues?.contest !== id || cues.round !== round) return {};
  return Object.fromEntries(Object.entries(cues.intents).filter(([one]) => ready.includes(one)));
}

/** Who could follow a character's lead: `all` the narrator's NPCs of that party with a turn to come, and those of them who are `alike`. */
export function followersOf(view: ContestsView, contest: Contest, leader: CharacterId) {
  const others = contest.ready
    .map((id) => characterIn(view.play, id))
    .filter(
      ({ id, role }) =>
        id !== leader &&
        role !== 'player' &&
        partyOf(contest, id) === partyOf(contest, leader) &&
        deciderOf(view, id) === view.campaign.narrator,
    );
  const { name, members } = known(groupsOf([characterIn(view.play, leader), ...others])[0]);
  return { name, alike: idsOf(members.slice(1)), all: idsOf(others) };
}
