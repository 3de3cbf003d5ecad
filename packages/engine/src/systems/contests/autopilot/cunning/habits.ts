// Whether the bids that a rival party has shown in this contest follow a habit.
import type { BidGame } from './bid-game.ts';
import { numbersOf } from './network.ts';

/** It bids the sum of the first three, and evenly up to `spread` more. */
interface Habit {
  flat: number;
  /** 1 to add the least bid that beats 0. */
  enough: number;
  /** A share of the energy that the bidder can spare. */
  share: number;
  spread: number;
  /** The odds on it before any bid is seen. */
  odds: number;
}

const ANY_HABIT: Habit = { flat: 0, enough: 0, share: 0, spread: 0, odds: 0.02 };
const HABITS: Habit[] = [
  ...[0, 1, 2, 3, 4, 5, 6].map((flat) => ({ flat })),
  ...[1, 2, 3, 4].map((flat) => ({ flat, enough: 1 })),
  ...[1 / 2, 1].map((share) => ({ share })),
  // Cautious and reckless bots, whom it meets most.
  { enough: 1, odds: 0.1 },
  { flat: 2, enough: 1, spread: 3, odds: 0.2 },
].map((own) => ({ ...ANY_HABIT, ...own }));
const FIRST_ODDS = HABITS.map(({ odds }) => odds);

/** How often someone with no habit might make a given bid. Anyone often passes, or bids the least or the most that makes sense. */
const BY_CHANCE = { pass: 0.5, extreme: 0.3, other: 0.12 };
/** A belief in habits that is no stronger than this changes nothing. */
const DOUBT = 0.3;
/** Any more trust gains little against a habit, and loses more to a best reply. */
const MOST_TRUST = 0.35;

/** No habit makes a bid that cannot win, or pays more than is `sure` to. */
function bidBy(habit: Habit, extra: number, enough: number, spare: number, sure: number): number {
  const wish = habit.flat + habit.enough * enough + Math.ceil(habit.share * spare) + extra;
  const bid = Math.min(wish, spare, sure);
  return bid < enough ? 0 : bid;
}

/** The odds on each habit, by Bayes' rule. Nothing if no bid has said anything, or none fits them all. */
function oddsOn({ shown, rival: { party } }: BidGame): number[] | undefined {
  let odds: number[] | undefined;
  for (const { party: whose, bid, lead, energy, rivalEnergy } of shown) {
    const enough = Math.max(0, -lead);
    const sure = rivalEnergy - lead;
    // A bid with little choice in it says nothing.
    if (whose !== party || sure <= enough || enough >= energy - 1) continue;
    const isExtreme = bid === enough || bid >= Math.min(sure, energy - 1);
    const byChance = !bid ? BY_CHANCE.pass : isExtreme ? BY_CHANCE.extreme : BY_CHANCE.other;
    odds ??= FIRST_ODDS.slice();
    let anyFits = false;
    for (let at = 0; at < HABITS.length; at++) {
      const habit = HABITS[at];
      const was = odds[at];
      if (!habit || !was) continue;
      let fits = 0;
      // They may have been keeping a last point.
      for (let extra = 0; extra <= habit.spread; extra++)
        if (
          bid === bidBy(habit, extra, enough, energy, sure) ||
          bid === bidBy(habit, extra, enough, energy - 1, sure)
        )
          fits++;
      odds[at] = (was * fits) / (habit.spread + 1) / byChance;
      anyFits ||= fits > 0;
    }
    if (!anyFits) return;
  }
  return odds;
}

/** How often the rival will make each of their bids if they keep to a habit, and how far to trust that. */
export function guessAt(game: BidGame) {
  const { lead, own, rival } = game;
  const odds = oddsOn(game);
  if (!odds) return;
  const total = odds.reduce((sum, one) => sum + one);
  const trust = (MOST_TRUST * (total / (1 + total) - DOUBT)) / (1 - DOUBT);
  if (trust <= 0) return;

  const [enough, sure] = [Math.max(0, lead + 1), Math.max(0, own.energy + lead + 1)];
  const mix = numbersOf(rival.bids, () => -0);
  HABITS.forEach((habit, at) => {
    const share = (odds[at] ?? 0) / total / (habit.spread + 1);
    for (let extra = 0; share && extra <= habit.spread; extra++) {
      const bid = bidBy(habit, extra, enough, rival.spare, sure);
      const column = Math.max(0, rival.bids.indexOf(bid));
      mix[column] = (mix[column] ?? 0) + share;
    }
  });
  return { mix, trust };
}
