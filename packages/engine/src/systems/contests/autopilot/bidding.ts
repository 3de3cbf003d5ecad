import type { PublicView } from '#assembly';
import type { Random } from '#dice';
import { known } from '#kernel';
import type { ContestRole } from '../checks/dice.ts';
import { bidBeats, opponentOf } from '../checks/outcomes.ts';
import { energyOf, openContest } from '../fight/queries.ts';
import type { Temperament } from '../setup.ts';
import type { Contests, Play } from '../state.ts';
import { gameOf } from './cunning/bid-game.ts';
import { mixOf } from './cunning/mix.ts';
import { readingOf } from './cunning/reading.ts';
import { spareEnergy } from './weighing.ts';

/** The least bid that beats a bid of 0, and the least that beats all that the rival can bid. */
export function boundsOf(play: Play, role: ContestRole) {
  const open = known(openContest(known(play.fight)));
  const lead = bidBeats(open, role, 0);
  const rival = energyOf(play, open[opponentOf(role)].who.id);
  return { enough: Math.max(0, -lead), toBeSure: Math.max(0, rival - lead) };
}

const STEPS = 1_000_000;

export function drawFrom(mix: number[], random: Random): number {
  let left = random.between(1, STEPS) / STEPS;
  return Math.max(
    0,
    mix.findIndex((share) => (left -= share) <= 0),
  );
}

/** C17. It reads the dice, the sheets and the energy on show, and not even who has sealed. */
export function bidOf(
  view: PublicView<Contests>,
  role: ContestRole,
  temperament: Temperament,
  random: Random,
): number {
  const { play } = view;
  const { id } = known(openContest(known(play.fight)))[role].who;
  const { enough, toBeSure } = boundsOf(play, role);
  const energy = energyOf(play, id);

  if (temperament === 'reckless')
    return Math.min(spareEnergy(play, id), toBeSure, enough + random.between(2, 5));
  if (temperament === 'cautious')
    return enough <= Math.min(spareEnergy(play, id), energy / 3) ? enough : 0;
  // The dice have settled it, whatever anyone bids.
  if (!toBeSure || enough > energy) return 0;
  const game = gameOf(readingOf(view), role);
  return known(game.own.bids[drawFrom(mixOf(game), random)]);
}
