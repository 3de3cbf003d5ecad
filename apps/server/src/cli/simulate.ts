import { readFile as readBytes, stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { refuse } from '@riposte/engine';
import { endsOf, Simulation, stateFromSheets, type Forecast } from '@riposte/engine/forecast';
import { CHARACTER_FILE, readFile } from '@riposte/protocol';
import { systemNamed } from '../tables/systems.ts';
import { failingOn, readArguments } from './arguments.ts';
import { withProgress } from './progress.ts';

const MOST_RUNS = 100_000;
const RUNS_AT_ONCE = 100;
const MOST_BYTES = 1_000_000;

function wholeNumber(option: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  return refuse(`--${option} must be a whole number from ${least} to ${most}.`);
}

async function readEncounter(path: string) {
  const unreadable = failingOn(path, 'Nothing was forecast.');
  if ((await stat(path).catch(unreadable)).size > MOST_BYTES)
    refuse('That file is too large for an encounter: the limit is 1 MB.');
  return readFile(await readBytes(path).catch(unreadable), CHARACTER_FILE);
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

function inWords(forecast: Forecast, seed: number): string {
  const { prevails, range, rounds, fighters, harmUnit, runs, assumes } = forecast;
  const ends = endsOf(forecast);
  const width = Math.max(
    ...fighters.map(({ name }) => name.length),
    ...ends.map(({ label }) => label.length),
  );
  function row(label: string, share: number): string {
    const bar = '█'.repeat(Math.round(share * 20)).padEnd(20, '·');
    return `  ${label.padEnd(width)}  ${bar}  ${percent(share).padStart(6)}`;
  }
  const side = (title: string, isParty: boolean) => [
    '',
    `${title.padEnd(width + 24)}   falls  mean ${harmUnit}`,
    ...fighters
      .filter(({ inParty }) => inParty === isParty)
      .map(({ name, falls, harm }) => `${row(name, falls)}  ${harm.toFixed(1)}`),
  ];
  return [
    `The party prevails in ${percent(prevails)} of fights, and the true figure is likely ${range.map(percent).join(' to ')}.`,
    ...(rounds
      ? [
          `Likely length: ${rounds.usual} rounds${rounds.most ? `, and ${rounds.least} to ${rounds.most} in four fights out of five` : ''}.`,
        ]
      : []),
    '',
    'How it ends',
    ...ends.map(({ label, share }) => row(label, share)),
    ...side('The party', true),
    ...side('Against them', false),
    '',
    `From ${runs} fights with seed ${seed}. ${assumes}`,
  ].join('\n');
}

async function playOut(simulation: Simulation, runs: number): Promise<void> {
  while (simulation.runs < runs) {
    await setImmediate();
    simulation.run(Math.min(RUNS_AT_ONCE, runs - simulation.runs));
  }
}

export async function simulate(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, {
    runs: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
    json: { type: 'boolean' },
  });
  const [path, another] = positionals;
  if (!path || another)
    refuse('Name one file, such as: riposte simulate examples/encounter-contests.json');
  const runs = wholeNumber('runs', values.runs, 1, MOST_RUNS);
  const seed = wholeNumber('seed', values.seed, 0, 2 ** 32 - 1);
  const file = await readEncounter(path);
  const system = systemNamed(String(file.system));
  const simulation = new Simulation(system, stateFromSheets(system, file.sheets), seed);
  await withProgress('Playing', playOut(simulation, runs), () => simulation.runs / runs);
  const { forecast } = simulation;
  console.log(
    values.json
      ? JSON.stringify({ system: system.id, seed, ...forecast })
      : inWords(forecast, seed),
  );
}
