// A complex contest, as a forecast plays and reads it.
import type { FightRules } from '#assembly';
import { characterIn, isFriend } from '#cast';
import { fightOf } from '#fight';
import { idsOf, known, type CharacterId } from '#kernel';
import { choose } from '../autopilot/policy.ts';
import { isDown, maxHealth } from '../character/character.ts';
import type { ContestsCommand } from '../commands.ts';
import type { Contests, PartyId, Play } from '../state.ts';
import { CONTESTS } from './presets.ts';
import { hasPlayers, membersOf, partyOf, runningContest } from './queries.ts';
import { usualFoes } from './usual-foes.ts';

/** The first party with a player character in it, or else the first. */
function theParty({ fight: contest, characters }: Play): PartyId {
  const { parties, fighters } = known(contest);
  const player = Object.keys(fighters).find((id) => characters[id]?.role === 'player');
  return player ? known(fighters[player]).party : known(parties[0]).id;
}

export const fights: FightRules<Contests> = {
  assumes:
    'Everyone plays as the autopilot would: foes by their temperaments, player characters as cunning. A side that is beaten flees or yields, unless they are fanatics. Clever ideas count for nothing.',
  harmUnit: 'damage',
  harmOf: (character) => maxHealth(character) - character.health,
  isRunning: (play) => runningContest(play) !== null,
  isInParty: (play, id) => partyOf(fightOf(play), id) === theParty(play),

  partyName(play) {
    const { parties } = fightOf(play);
    const played = parties.filter(({ id }) => hasPlayers(play, id));
    return played.length === 1 ? undefined : parties.find(({ id }) => id === theParty(play))?.name;
  },
  setup: { asking: {} },

  opening(characters, play): ContestsCommand {
    const sides = [characters.filter(isFriend), usualFoes(play, characters)];
    const parties = CONTESTS.fight.parties.map((name, side) => ({
      name,
      members: idsOf(known(sides[side])),
    }));
    return { type: 'startContest', kind: 'fight', parties };
  },

  answer: choose,

  endOf(play) {
    const { parties, outcome } = fightOf(play);
    const own = theParty(play);
    const losers = parties.filter(({ id, out }) => out && (id === own || outcome?.winner === own));
    if (losers.some(({ out }) => out === 'conceded')) return 'yield';
    const isUp = (id: CharacterId) => !isDown(characterIn(play, id));
    const spared = losers.filter(({ id }) => membersOf(fightOf(play), id).some(isUp));
    if (!spared.length) return 'down';
    return spared.every(({ how }) => how === 'fled') ? 'flight' : 'rout';
  },

  prevailed(play) {
    const { outcome } = fightOf(play);
    return outcome && outcome.winner === theParty(play);
  },
};
