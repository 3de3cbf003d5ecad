// The two sides after one result of a simple contest.
import { known, type CharacterId } from '#kernel';
import type { ContestRole } from '../../checks/dice.ts';
import { CONTESTS } from '../../fight/presets.ts';
import type { Contest } from '../../state.ts';
import { reservesOf } from '../morale.ts';
import { aftermathOf, feltPressure, type Fighter } from './aftermath.ts';

export interface Side {
  /** Those on their feet, the frailest first. */
  members: Fighter[];
  /** Unless they have fallen. */
  bidder: Fighter | undefined;
  leader: Fighter | undefined;
  /** How many have an action left. */
  ready: number;
  /** The energy of all but the bidder. */
  backing: number;
  /** Its reserves at the start, and now, but for the bidder's energy. */
  whole: number;
  reserves: number;
  deals: number;
  hasMorale: boolean;
}

export interface Outlook extends Record<ContestRole, Side> {
  winner: ContestRole;
  linksLeft: number;
  round: number;
  armed: boolean;
  pressure: number;
}

export function energyLeft({ energy, due, drained }: Fighter, bid = 0): number {
  const left = Math.max(0, energy - bid - due);
  return Math.max(Math.min(1, left), left - drained);
}

function sideOf(fighters: Fighter[], role: ContestRole, bidder: CharacterId): Side {
  const side: Side = {
    members: [],
    bidder: undefined,
    leader: undefined,
    ready: 0,
    backing: 0,
    whole: 0,
    reserves: 0,
    deals: 0,
    hasMorale: false,
  };
  for (const one of fighters) {
    if (one.side !== role) continue;
    side.whole += reservesOf(one.fullHealth, one.fullEnergy);
    if (!one.health) continue;
    const energy = one.id === bidder ? 0 : energyLeft(one);
    if (one.id === bidder) side.bidder = one;
    if (one.fullHealth > (side.leader?.fullHealth ?? 0)) side.leader = one;
    if (one.turn) side.ready++;
    let at = side.members.length;
    for (; at && known(side.members[at - 1]).health > one.health; at--)
      side.members[at] = known(side.members[at - 1]);
    side.members[at] = one;
    side.backing += energy;
    side.reserves += reservesOf(one.health, energy);
    side.deals += one.blow;
    side.hasMorale ||= one.hasMorale;
  }
  return side;
}

export function outlookOf(
  contest: Contest,
  before: Fighter[],
  top: number,
  winner: ContestRole,
): Outlook {
  const { links } = known(contest.chain);
  const { fighters, linksLeft } = aftermathOf(contest, before, top, winner);
  return {
    actor: sideOf(fighters, 'actor', known(links[top - 1]).actor.id),
    contester: sideOf(fighters, 'contester', known(links[top]).actor.id),
    winner,
    linksLeft,
    round: contest.round,
    armed: CONTESTS[contest.kind].armed,
    pressure: feltPressure(contest),
  };
}
