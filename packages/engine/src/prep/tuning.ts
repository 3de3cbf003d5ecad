// How hard a scene's foes are for this party, and what ranks and numbers would give other odds.
import { known, refuse, type State, type System } from '#kernel';
import { DIFFICULTIES, fits, isFightRunning, missingBy, openingFor, partyIn } from '#forecast';
import { SeededRandom, Simulation, withSheets, type Difficulty, type Forecast } from '#forecast';
import { RANKS } from '../campaign/people/state.ts';
import type { Piece } from '../campaign/prepared.ts';
import { sheetsOf } from './sheets.ts';

type Foe = Piece<'character'>;

export interface Tuned {
  foes: Foe[];
  forecast: Forecast;
  /** False when nothing tried could be shown to fit the label, and this came closest. */
  fits: boolean;
}

const MOST_TRIES = 40;
const LARGEST_GROUP = 12;
const SHORTLIST = 6;
const RUNS_FOR_THE_SHORTLIST = 100;
const RUNS_FOR_THE_CLOSEST = 300;
/** So far from the aim, every foe changes at once. */
const FAR = 0.4;

/** The party against these foes alone. */
export function simulationOf(system: System, state: State, foes: Foe[]): Simulation {
  const party = partyIn(system, state.play);
  if (isFightRunning(system, state.play)) refuse('No forecast during a fight.');
  if (!party.length) refuse('No forecast until there is a party.');
  const start = foes.reduce(
    (sofar, foe) => withSheets(system, sofar, sheetsOf({ system, state }, foe)),
    state,
  );
  const added = Object.keys(start.play.characters).filter((id) => !(id in state.play.characters));
  return new Simulation(system, start, 1, openingFor(system, start.play, [...party, ...added]));
}

/** An exact sheet is left alone, nobody with a name of their own is multiplied, and a group stays one. */
function stepsFrom(system: System, foe: Foe, by: 1 | -1): Foe[] {
  const rank = !foe.sheets?.[system.id] && RANKS[RANKS.indexOf(foe.rank ?? 'regular') + by];
  const count = foe.count + by;
  const isGroup = foe.count > 1 && count > 1 && (by < 0 || count <= LARGEST_GROUP);
  return [...(isGroup ? [{ ...foe, count }] : []), ...(rank ? [{ ...foe, rank }] : [])];
}

/** Walks from the foes as they are, a step at a time. Yields the number of line-ups tried so far. */
export function* tunedFoes(
  system: System,
  state: State,
  written: Foe[],
  difficulty: Difficulty,
): Generator<number, Tuned> {
  const missBy = missingBy(difficulty);
  const keyOf = (foes: Foe[]) => String(foes.map(({ rank = 'regular', count }) => rank + count));
  const [random, tried] = [new SeededRandom(1), new Set<string>()];
  const walked: { foes: Foe[]; simulation: Simulation }[] = [];

  function nextFrom({ foes, simulation }: (typeof walked)[number]): Foe[] | undefined {
    const steps = foes.map((foe) => stepsFrom(system, foe, missBy(simulation) > 0 ? 1 : -1));
    const stride = foes.map((foe, at) => (steps[at]?.length ? random.pick(steps[at]) : foe));
    if (Math.abs(missBy(simulation)) > FAR && !tried.has(keyOf(stride))) return stride;
    const fresh = steps
      .flatMap((own, at) => own.map((foe) => foes.with(at, foe)))
      .filter((next) => !tried.has(keyOf(next)));
    return fresh.length ? random.pick(fresh) : undefined;
  }

  for (let foes: Foe[] | undefined = written; foes && tried.size < MOST_TRIES;) {
    const simulation = simulationOf(system, state, foes);
    if (fits(simulation, difficulty)) return { foes, forecast: simulation.forecast, fits: true };
    tried.add(keyOf(foes));
    walked.unshift({ foes, simulation });
    yield tried.size;
    // From a dead end it goes back to where it last had a choice.
    foes = walked.reduce<Foe[] | undefined>((next, place) => next ?? nextFrom(place), undefined);
  }
  const distance = ({ simulation }: (typeof walked)[number]) => Math.abs(missBy(simulation));
  const nearest = (places: typeof walked) => places.toSorted((a, b) => distance(a) - distance(b));
  // Most were dismissed after a few runs, which is too few to say which of them came closest.
  const shortlist = nearest(walked).slice(0, SHORTLIST);
  for (const { simulation } of shortlist) simulation.run(RUNS_FOR_THE_SHORTLIST);
  const { foes, simulation } = known(nearest(shortlist)[0]);
  const { forecast } = simulation.run(RUNS_FOR_THE_CLOSEST);
  const [least, most] = DIFFICULTIES[difficulty].promise;
  return { foes, forecast, fits: forecast.prevails >= least && forecast.prevails <= most };
}
