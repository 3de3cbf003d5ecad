import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { measureAdventures } from './adventures.ts';
import { measureAged } from './aged.ts';
import { measureBrowser } from './browser.ts';
import { measureStage } from './stage.ts';
import { measureCapacity } from './capacity.ts';
import { measureCommands } from './commands.ts';
import { measureCopies } from './copies.ts';
import { canPin, moveSelfTo, stolenSeconds } from './cores.ts';
import { measureFeatures } from './features.ts';
import { measureForecasts } from './forecast.ts';
import { measureMemory } from './memory.ts';
import { measurePace } from './pace/index.ts';
import { measurePosts } from './posts.ts';
import { measureProcesses } from './processes.ts';
import { measureSections } from './sections.ts';
import { SUBJECTS } from './subjects.ts';
import { TARGETS } from './targets.ts';

const { values } = parseArgs({
  options: {
    json: { type: 'string' },
    only: { type: 'string' },
    quick: { type: 'boolean' },
  },
});
const longest = values.quick ? 10_000 : 100_000;
const workload = values.quick ? { windows: 1, seconds: 4 } : { windows: 3, seconds: 8 };

/** Each resolves to its figures, which are reported under its name. */
const benchmarks: Record<string, () => Promise<object>> = {
  ...Object.fromEntries(
    Object.entries(SUBJECTS).map(([name, subject]) => [
      name,
      () => measureCommands(subject, workload),
    ]),
  ),
  memoryRiposte: () => measureMemory(SUBJECTS.postgres),
  memoryBoardgame: () => measureMemory(SUBJECTS.boardgameMemory),
  memoryColyseus: () => measureMemory(SUBJECTS.colyseusDefault),
  memoryBareSocket: () => measureMemory(SUBJECTS.bareSocket),
  capacity: measureCapacity,
  processes: measureProcesses,
  posts: measurePosts,
  aged: () => measureAged(longest),
  copies: () => measureCopies(longest),
  features: measureFeatures,
  sections: measureSections,
  adventures: measureAdventures,
  browser: measureBrowser,
  stage: measureStage,
  forecast: measureForecasts,
  pace: measurePace,
};

function flattened(prefix: string, figures: object): [string, number][] {
  return Object.entries(figures).flatMap(
    ([key, value]: [string, number | object]): [string, number][] => {
      const name = prefix + key.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
      return typeof value === 'number' ? [[name, value]] : flattened(name, value);
    },
  );
}

const chosen = values.only?.split(',') ?? Object.keys(benchmarks);
const unknown = chosen.find((name) => !(name in benchmarks));
if (unknown)
  throw new Error(
    `There is no benchmark "${unknown}". There are: ${Object.keys(benchmarks).join(', ')}.`,
  );

const results: Record<string, number> = {};
function report(key: string, value: number): void {
  if (!Number.isNaN(value))
    console.log(`  ${key}: ${(results[key] = Number(value.toPrecision(4)))}`);
}

for (const [index, name] of chosen.entries()) {
  console.log(`Measuring ${name} (${index + 1} of ${chosen.length})…`);
  // These run on people's own devices and not on the server, so they may use every core.
  moveSelfTo(['browser', 'stage', 'forecast'].includes(name) ? `0-${cpus().length - 1}` : '1');
  const [began, stolen] = [performance.now(), stolenSeconds()];
  for (const [key, value] of flattened(name, (await benchmarks[name]?.()) ?? {}))
    report(key, value);
  report(`${name}StolenShare`, (1000 * (stolenSeconds() - stolen)) / (performance.now() - began));
}
console.log('Headline figures');
for (const [key, { of }] of Object.entries(TARGETS))
  report(
    key,
    of((raw) => results[raw] ?? NaN, results),
  );

const machine = {
  hardware: `${cpus().length} × ${cpus()[0]?.model}`,
  node: process.version,
  pinned: canPin,
};
// npm runs scripts from the root, and says where it was called from.
if (values.json)
  writeFileSync(
    resolve(process.env.INIT_CWD ?? '', values.json),
    `${JSON.stringify({ ...machine, ...results }, null, 2)}\n`,
  );
