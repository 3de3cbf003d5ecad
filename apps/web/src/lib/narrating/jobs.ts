// The work that the narrator's browser does off its main thread. Each job yields what it has so far.
import {
  castOf,
  known,
  namesOf,
  type Command,
  type Dossier,
  type Met,
  type Setting,
  type View,
} from '@riposte/engine';
import { SeededRandom, Simulation, stateFromView, tuneEncounter } from '@riposte/engine/forecast';
import type { Band, Difficulty, Encounter, FoeRules, Forecast } from '@riposte/engine/forecast';
import { trialsOf } from '@riposte/engine/people';
import { simulationOf, tunedFoes, type Piece, type Tuned } from '@riposte/engine/prep';
import { settingAt } from '@riposte/engine/setting';
import { systems } from '@riposte/engine/systems';

const RUNS = 1000;
const RUNS_AT_ONCE = 100;
/** The same table always shows the same figures, so a change in them means a change in play. */
const FORECAST_SEED = 1;

const systemOf = (id: string) => known(systems.find((system) => system.id === id));
const foesOf = (id: string, setting: Setting) => known(systemOf(id).foes)(setting);

export type Described<Group extends Band = Band> = Group & { lines: string[] };
const described = <Group extends Band>(foes: FoeRules, group: Group): Described<Group> => ({
  ...group,
  lines: group.sheets.map((sheet) => foes.describe(sheet as never)),
});

export const jobs = {
  *forecast(id: string, view: View, opening?: Command): Generator<Forecast & { done: number }> {
    const system = systemOf(id);
    const simulation = new Simulation(system, stateFromView(system, view), FORECAST_SEED, opening);
    while (simulation.runs < RUNS)
      yield { ...simulation.run(RUNS_AT_ONCE).forecast, done: simulation.runs / RUNS };
  },

  /** Yields the number of bands tried, and then the encounter. */
  *encounter(
    id: string,
    view: View,
    difficulty: Difficulty,
    seed: number,
  ): Generator<number | Described<Encounter>> {
    const system = systemOf(id);
    yield described(
      foesOf(id, settingAt({ system, state: view })),
      yield* tuneEncounter(system, stateFromView(system, view), difficulty, seed),
    );
  },

  *prepared(id: string, view: View, foes: Piece<'character'>[]): Generator<Forecast> {
    const system = systemOf(id);
    const simulation = simulationOf(system, stateFromView(system, view), foes);
    while (simulation.runs < RUNS / 2) yield simulation.run(RUNS_AT_ONCE).forecast;
  },

  /** Yields the number of line-ups tried, and then the best. */
  *tuned(
    id: string,
    view: View,
    foes: Piece<'character'>[],
    difficulty: Difficulty,
  ): Generator<number | Tuned> {
    const system = systemOf(id);
    yield yield* tunedFoes(system, stateFromView(system, view), foes, difficulty);
  },

  *foe(id: string, setting: Setting, rank: string, seed: number) {
    const foes = foesOf(id, setting);
    const sheet = foes.foe(rank, new SeededRandom(seed));
    yield described(foes, { title: sheet.name, sheets: [sheet] });
  },

  /** What a neutral could roll, and what each of the cast could roll against them. */
  *trials(id: string, view: View, entry: Met, dossier: Dossier) {
    const system = systemOf(id);
    const state = stateFromView(system, view);
    const { summary, alone, opposed } = trialsOf(system, state, entry, dossier);
    const { scores } = system.trials?.opposed ?? {};
    const rivals = scores
      ? castOf(state.play).map((one) => [one.id, namesOf(scores(one, state))])
      : [];
    yield {
      summary,
      alone: namesOf(alone),
      opposed: namesOf(opposed),
      rivals: Object.fromEntries(rivals) as Record<string, string[]>,
    };
  },

  *library(id: string, setting: Setting) {
    const foes = foesOf(id, setting);
    const { bestiary, ranks, band } = foes;
    const groups = bestiary.map((group) => described(foes, group));
    yield { bestiary: groups, ranks, makesEncounters: Boolean(band) };
  },
};

export type Jobs = typeof jobs;
export type Yielded<Name extends keyof Jobs> =
  ReturnType<Jobs[Name]> extends Generator<infer Result> ? Result : never;

export interface Order {
  ticket: number;
  name: keyof Jobs;
  inputs: unknown[];
}

export interface Report {
  ticket: number;
  result?: unknown;
  /** Set on the last report. */
  end?: { problem?: string };
}
