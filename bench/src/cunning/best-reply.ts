// The rival that cunning has most to fear: one who knows the exact chance of each of its bids.
import { SeededRandom } from '../../../packages/engine/src/dice/seeded-random.ts';
import { known } from '../../../packages/engine/src/kernel/refusal.ts';
import { gameOf } from '../../../packages/engine/src/systems/contests/autopilot/cunning/bid-game.ts';
import { mixOf } from '../../../packages/engine/src/systems/contests/autopilot/cunning/mix.ts';
import { dot } from '../../../packages/engine/src/systems/contests/autopilot/cunning/network.ts';
import {
  LEARNED,
  readingOf,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import { CONTEST_ROLES } from '../../../packages/engine/src/systems/contests/checks/dice.ts';
import { opponentOf } from '../../../packages/engine/src/systems/contests/checks/outcomes.ts';
import {
  cunning,
  mirrorFights,
  type Bidding,
  type Sheet,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';
import {
  inBothRoles,
  samplesFrom,
  whimsical,
  type Learner,
  type Played,
  type Policy,
} from './self-play.ts';
import type { Bout } from './sparring.ts';
import { Trainer } from './trainer.ts';

const ROUNDS = 18;
const FIGHTS = 500;
const KEPT_ROUNDS = 6;
const REUSE = 4;
const RATE = 0.0005;
const TRIAL_FIGHTS = 1000;

/** Always the bid that does best against cunning's mix, habit-reading included. */
const punishing: Policy = (view, role) => {
  const theirs = readingOf(view);
  return ({ chances }, shift) => {
    const rivalMix = mixOf(gameOf({ ...theirs, lead: theirs.lead + shift }, opponentOf(role)));
    const worths = chances.map((row) => dot(row, rivalMix));
    const worth = Math.max(...worths);
    return { mix: worths.map((_, at) => Number(at === worths.indexOf(worth))), worth };
  };
};

const bestReply =
  (networks: Learner['networks']): Bidding =>
  (view, { role }) => {
    const game = gameOf(readingOf(view, networks[role]), role);
    return known(game.own.bids[punishing(view, role)(game, 0).mix.indexOf(1)]);
  };

/**
 * Starts from cunning's own network, and trains it on against cunning with this very party.
 * No sign says which side it is on, so it needs a copy for each role to learn its own advantage.
 */
function trainedAgainst(party: Sheet[], seed: number) {
  const random = new SeededRandom(seed);
  const networks = { actor: structuredClone(LEARNED), contester: structuredClone(LEARNED) };
  const trainers = {
    actor: new Trainer(networks.actor),
    contester: new Trainer(networks.contester),
  };
  const learner = { networks, policy: punishing, moods: [whimsical(6)] };
  const bout: Bout = { sides: [party, party], terms: { kind: 'fight' } };
  const kept: Played[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const fresh = samplesFrom(bout, FIGHTS, learner, random, cunning);
    kept[round % KEPT_ROUNDS] = fresh;
    for (const role of CONTEST_ROLES) {
      const samples = kept.flat().filter((sample) => sample.role === role);
      trainers[role].fit(samples, (REUSE * fresh.length) / 2, RATE * (1 - round / ROUNDS), random);
    }
  }
  return networks;
}

/** Keeps whichever network does better: its own, or cunning's. */
export function searchBestReply(party: Sheet[], seed: number): Bidding {
  return [trainedAgainst(party, seed), inBothRoles(LEARNED)]
    .map(bestReply)
    .map((bidding) => ({ bidding, leaves: mirrorFights(party, bidding, TRIAL_FIGHTS, { seed }) }))
    .reduce((best, next) => (next.leaves < best.leaves ? next : best)).bidding;
}
