// Questions about who is where in a complex contest. Phones ask them too.
import { known } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { isDown, type Character } from './character.ts';
import type { Chain, ChainContest, Contest, PartyId, Play, Who } from './state.ts';

export function runningContest({ contest }: Play): Contest | null {
  return contest?.outcome === null ? contest : null;
}

export function liveChain({ chain }: Contest): Chain | null {
  return chain?.resolved === false ? chain : null;
}

/** The newest link that is still in the chain, or -1. */
export const topOf = ({ links }: Chain) => links.findLastIndex(({ fate }) => !fate);

/** The simple contest whose dice are out and whose bids are not. */
export function openContest({ chain }: Contest): ChainContest | null {
  const latest = chain?.contests.at(-1);
  return latest && !latest.winner ? latest : null;
}

export const partyOf = (contest: Contest, id: CharacterId): PartyId | undefined =>
  contest.entrants[id]?.party;

export function membersOf(contest: Contest, party: PartyId): CharacterId[] {
  return Object.keys(contest.entrants).filter((id) => partyOf(contest, id) === party);
}

/** In the contest now, if perhaps down. */
export function isPresent(contest: Contest, id: CharacterId): boolean {
  const entrant = contest.entrants[id];
  if (!entrant || entrant.withdrawn || entrant.from > contest.round) return false;
  for (const { id, out } of contest.parties) if (out && id === entrant.party) return false;
  return true;
}

/** Present and on their feet. */
export function isStanding({ contest, characters }: Play, id: CharacterId): boolean {
  return contest !== null && isPresent(contest, id) && !isDown(known(characters[id]));
}

/** C3: whoever is down or away counts as having none. */
export function energyOf(play: Play, id: CharacterId): number {
  return isStanding(play, id) ? known(play.contest?.entrants[id]).energy : 0;
}

/** Stops at the first member with any, since every step of a contest asks it. */
export function hasEnergy(play: Play, party: PartyId, besides?: CharacterId): boolean {
  const { entrants } = known(play.contest);
  for (const id in entrants)
    if (id !== besides && entrants[id]?.party === party && energyOf(play, id)) return true;
  return false;
}

export function partyEnergy(play: Play, party: PartyId): number {
  return membersOf(known(play.contest), party).reduce((sum, id) => sum + energyOf(play, id), 0);
}

/** 1 is best. 0 for someone with no place this round. */
export function rankOf({ order }: Contest, id: CharacterId): number {
  return order.findIndex(({ character }) => character === id) + 1;
}

export function hasPlayers({ contest, characters }: Play, party: PartyId): boolean {
  const { entrants } = known(contest);
  for (const id in entrants)
    if (entrants[id]?.party === party && characters[id]?.kind === 'player') return true;
  return false;
}

/** C6: in a complex contest an NPC is an ally by being in a party with a player character. */
export function whoIs(play: Play, { id, name, kind }: Character): Who {
  const party = play.contest && partyOf(play.contest, id);
  if (kind === 'player' || !play.contest || !party) return { id, name, standing: kind };
  return { id, name, standing: hasPlayers(play, party) ? 'ally' : 'foe' };
}
