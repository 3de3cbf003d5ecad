// A complex contest, as a forecast plays and reads it.
import type { FightRules } from '../../forecast/rules.ts';
import { known } from '../../kernel/refusal.ts';
import { autopilot } from './autopilot/policy.ts';
import { isDown, maxHealth } from './character.ts';
import { CONTESTS } from './presets.ts';
import { partyOf, runningContest } from './standing.ts';
import type { Contests, PartyId, Play } from './state.ts';
import type { ContestsCommand } from './system.ts';

/** The first party with a player character in it, or else the first. */
function theParty({ contest, characters }: Play): PartyId {
  const { parties, entrants } = known(contest);
  const player = Object.keys(entrants).find((id) => characters[id]?.kind === 'player');
  return player ? known(entrants[player]).party : known(parties[0]).id;
}

export const fights: FightRules<Contests> = {
  assumes:
    'Everyone plays as the autopilot would: foes by their temperaments, player characters as cunning. Nobody heals, flees or concedes, and clever ideas count for nothing.',
  harmUnit: 'damage',
  party: ({ characters }) =>
    Object.values(characters)
      .filter((one) => one.kind !== 'foe' && !isDown(one))
      .map(({ id }) => id),
  isRunning: (play) => runningContest(play) !== null,
  opening(play, characters): ContestsCommand {
    const able = characters.map((id) => known(play.characters[id])).filter((one) => !isDown(one));
    const parties = CONTESTS.fight.parties.map((name, side) => ({
      name,
      members: able.filter(({ kind }) => Number(kind === 'foe') === side).map(({ id }) => id),
    }));
    return { type: 'startContest', kind: 'fight', parties };
  },
  answer: autopilot.answer,
  round: ({ contest }) => known(contest).round,
  prevailed(play) {
    const { outcome } = known(play.contest);
    return outcome && outcome.winner === theParty(play);
  },
  fighters: ({ contest }) => Object.keys(known(contest).entrants),
  fighter(play, id) {
    const character = known(play.characters[id]);
    return {
      name: character.name,
      inParty: partyOf(known(play.contest), id) === theParty(play),
      fallen: isDown(character),
      harm: maxHealth(character) - character.health,
    };
  },
};
