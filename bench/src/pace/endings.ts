// How long fights on autopilot take, and how they end. The dice are seeded, so the figures repeat.
import { systems } from '@riposte/engine/systems';
import { encountersOf, example } from './encounters.ts';

const EXAMPLE_RUNS = 2000;
const RUNS = 300;

export async function measureEndings() {
  const { rounds, ends } = example('contests').run(EXAMPLE_RUNS).forecast;
  const stalemates = [];
  for (const system of systems)
    for await (const [name, simulation] of encountersOf(system)) {
      const share = simulation.run(RUNS).forecast.stalemates;
      if (share) console.log(`  Stalemates in ${system.id}, ${name}: ${share}`);
      stalemates.push(share);
    }
  return {
    fightRoundsMedian: rounds?.usual ?? Infinity,
    fightsEndedStanding: ends.rout + ends.yield + ends.flight,
    stalemateShareWorst: Math.max(...stalemates),
    encounters: stalemates.length,
  };
}
