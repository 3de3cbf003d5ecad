// One sealed bid, as a game in which what one party gains in its chance of prevailing, the other loses.
import { mapped } from '#kernel';
import type { ContestRole } from '../../checks/dice.ts';
import { opponentOf } from '../../checks/outcomes.ts';
import type { ShownBid } from '../../state.ts';
import type { Bidder, Reading } from './reading.ts';

/** Where the outcome is past changing, it would still rather win the contest, and pay less for it. */
const PRIDE = 0.002;
const THRIFT = PRIDE / 8;

export interface BidGame {
  /** The highest opposing bid that a bid of 0 beats. */
  lead: number;
  own: Bidder & { bids: number[] };
  rival: Bidder & { bids: number[] };
  /** For each own bid, the party's chance of prevailing against each of the rival's. */
  chances: number[][];
  isPlain: boolean;
  shown: ShownBid[];
}

/** 0, and every bid from the least that can win to the least that must. */
function withBids({ party, energy, spare }: Bidder, lead: number, rival: Bidder) {
  const bids = [0];
  const most = Math.min(energy, rival.energy - lead);
  for (let bid = Math.max(1, -lead); bid <= most; bid++) bids.push(bid);
  return { party, energy, spare, bids };
}

export function gameOf(reading: Reading, role: ContestRole): BidGame {
  const { after, isPlain, shown } = reading;
  const [mine, theirs] = [reading[role], reading[opponentOf(role)]];
  const lead = role === 'actor' ? reading.lead : -reading.lead - 1;
  const [own, rival] = [withBids(mine, lead, theirs), withBids(theirs, -lead - 1, mine)];
  const [won, lost] = [after[role], after[opponentOf(role)]];
  const chances = mapped(own.bids, (bid) => {
    const row = [];
    for (const against of rival.bids) {
      const wins = against <= bid + lead;
      const then = wins ? won : lost;
      const chance =
        role === 'actor' ? then.chanceOf(bid, against) : 1 - then.chanceOf(against, bid);
      row.push(chance + (wins ? PRIDE : -PRIDE) / 2 + THRIFT * (against - bid));
    }
    return row;
  });
  return { lead, own, rival, chances, isPlain, shown };
}
