// Learns how far to lean from the equilibrium. Bidders of fixed habits pull it towards whatever
// punishes them, and one who knows its mix and makes the best reply pulls it back.
import type { Random } from '../../../packages/engine/src/dice/random.ts';
import { known } from '../../../packages/engine/src/kernel/refusal.ts';
import { drawFrom } from '../../../packages/engine/src/systems/contests/autopilot/bidding.ts';
import {
  mixOf,
  rungOf,
  RUNGS,
  sharesOf,
  type Learned,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/mix.ts';
import {
  tellsOf,
  type Reading,
} from '../../../packages/engine/src/systems/contests/autopilot/cunning/reading.ts';
import {
  byRule,
  RIVAL_BIDDING,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';
import { bestReply } from './best-reply.ts';
import { bySituation, Experiment } from './experiment.ts';
import { randomBout } from './sparring.ts';

/** How much a bid must gain for each unit of lean towards it. */
const RESTRAINT = 0.15;
const BEST_REPLY_ONE_IN = 3;
/** How sharply the habits that do well are met more often. */
const FOCUS = 20;
const HABITS = [
  RIVAL_BIDDING.reckless,
  ...[0, 1, 2, 3].map((over) => byRule((enough) => enough + over)),
];

function traitsOf(reading: Reading, luck: number[]): number[] {
  const tells = tellsOf(reading);
  const traits = new Array<number>(RUNGS * tells.length).fill(0);
  for (const [bid, one] of luck.entries()) {
    const first = rungOf(bid, reading.lead) * tells.length;
    tells.forEach((tell, at) => (traits[first + at] = (traits[first + at] ?? 0) + one * tell));
  }
  return traits;
}

export function learnLean(start: Learned, rounds: number, bouts: number, random: Random): Learned {
  // The learner's recent share of wins against each habit, which differs between duels and melees.
  const record = () => HABITS.map((bidding) => ({ bidding, share: 0.5 }));
  const [inDuels, inMelees] = [record(), record()];
  let learned = start;
  for (let round = 0; round < rounds; round++) {
    const now = learned;
    const experiment = new Experiment({
      mixOf: (reading) => mixOf(reading, now[reading.situation]),
      traitsOf,
    });
    for (let played = 0; played < bouts; played++) {
      const bout = randomBout(random);
      if (random.oneIn(BEST_REPLY_ONE_IN)) {
        experiment.play(bout, random, bestReply(now, now));
        continue;
      }
      const habits = bout.sides[0].length > 1 ? inMelees : inDuels;
      const threats = habits.map(({ share }) => Math.exp(-FOCUS * share));
      const habit = known(habits[drawFrom(sharesOf(threats), random)]);
      habit.share += (experiment.play(bout, random, habit.bidding) - habit.share) / 30;
    }
    const step = 4 / (round + 4);
    learned = bySituation((situation) => {
      const gains = experiment.gains(situation);
      const tells = gains.length / RUNGS;
      const lean = Array.from({ length: RUNGS }, (_, rung) =>
        gains.slice(rung * tells, (rung + 1) * tells).map((gain, tell) => {
          const was = now[situation].lean[rung]?.[tell] ?? 0;
          return was + step * (gain - RESTRAINT * was);
        }),
      );
      return { ...now[situation], lean };
    });
  }
  return learned;
}
