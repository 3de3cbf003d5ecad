// Questions about who is where in a complex contest. Phones ask them too.
import type { Who } from '#cast';
import { known, type CharacterId } from '#kernel';
import { isDown, type Character } from '../character/character.ts';
import type { ChainContest, Initiative } from '../events.ts';
import type { Chain, Contest, PartyId, Play } from '../state.ts';
import { ACTIONS, CONTESTS, THE_WATCH, type ActionId } from './presets.ts';

export function runningContest({ fight: contest }: Play): Contest | null {
  return contest?.outcome === null ? contest : null;
}

export function liveChain({ chain }: Contest): Chain | null {
  return chain?.resolved === false ? chain : null;
}

export const pressureIn = ({ chain, pressure }: Contest) => chain?.pressure ?? pressure;

/** The newest link that is still in the chain, or -1. */
export const topOf = ({ links }: Chain) => links.findLastIndex(({ fate }) => !fate);

/** The simple contest whose dice are out and whose bids are not. */
export function openContest({ chain }: Contest): ChainContest | null {
  const latest = chain?.contests.at(-1);
  return latest && !latest.winner ? latest : null;
}

export const partyOf = (contest: Contest, id: CharacterId): PartyId | undefined =>
  contest.fighters[id]?.party;

export function membersOf(contest: Contest, party: PartyId): CharacterId[] {
  return Object.keys(contest.fighters).filter((id) => partyOf(contest, id) === party);
}

/** In the contest now, if perhaps down. */
export function isPresent(contest: Contest, id: CharacterId): boolean {
  const entrant = contest.fighters[id];
  if (!entrant || entrant.withdrawn || entrant.from > contest.round) return false;
  for (const { id, out } of contest.parties) if (out && id === entrant.party) return false;
  return true;
}

/** Present and on their feet. */
export function isStanding({ fight: contest, characters }: Play, id: CharacterId): boolean {
  return contest !== null && isPresent(contest, id) && !isDown(known(characters[id]));
}

/** C30: what a foe's withdrawal from a fight is called. */
export const isFlight = ({ kind }: Contest, { role }: Who) =>
  CONTESTS[kind].armed && role === 'foe';

/** C24: they lose their action in this round or the next. */
export const isBound = ({ fighters, round }: Contest, id: CharacterId) =>
  (fighters[id]?.bound ?? 0) >= (round || 1);

/** The contest's obstacles that have yet to be overcome. */
export const obstaclesLeft = ({ fight, characters }: Play) =>
  (fight?.obstacles ?? []).flatMap((id) => {
    const one = characters[id];
    return one?.obstacle?.overcome === false ? one : [];
  });

/** Whether a party keeps watch, which only happens in stealth or a heist (C18). */
export const keepsWatch = ({ kind }: Pick<Contest, 'kind'>, party?: PartyId) =>
  party === THE_WATCH && 'guarding' in CONTESTS[kind];

/** C3: whoever is down or away counts as having none. */
export function energyOf(play: Play, id: CharacterId): number {
  return isStanding(play, id) ? known(play.fight?.fighters[id]).energy : 0;
}

/** Stops at the first member with any, since every step of a contest asks it. */
export function hasEnergy(play: Play, party: PartyId, besides?: CharacterId): boolean {
  const { fighters } = known(play.fight);
  for (const id in fighters)
    if (id !== besides && fighters[id]?.party === party && energyOf(play, id)) return true;
  return false;
}

export function partyEnergy(play: Play, party: PartyId): number {
  return membersOf(known(play.fight), party).reduce((sum, id) => sum + energyOf(play, id), 0);
}

/** The presets that suit a character, on their turn or to interrupt. */
export function presetsFor(contest: Contest, id: CharacterId, when: 'turn' | 'claim'): ActionId[] {
  const { actions, guarding = actions } = CONTESTS[contest.kind];
  const suited = partyOf(contest, id) === THE_WATCH ? guarding : actions;
  return suited.filter((preset) => (ACTIONS[preset].only ?? when) === when);
}

/** 1 is best. 0 for someone with no place this round. */
export function rankOf({ order }: Contest, id: CharacterId): number {
  return order.findIndex(({ character }) => character === id) + 1;
}

export const inOrder = (order: Initiative[], isIncluded: (id: CharacterId) => boolean) =>
  order.map(({ character }) => character).filter(isIncluded);

export function hasPlayers({ fight: contest, characters }: Play, party: PartyId): boolean {
  const { fighters } = known(contest);
  for (const id in fighters)
    if (fighters[id]?.party === party && characters[id]?.role === 'player') return true;
  return false;
}

/** C6: in a complex contest an NPC is an ally by being in a party with a player character. */
export function whoInContest(play: Play, { id, name, role }: Character): Who {
  const party = play.fight && partyOf(play.fight, id);
  if (role === 'player' || !party) return { id, name, role };
  return { id, name, role: hasPlayers(play, party) ? 'ally' : 'foe' };
}
