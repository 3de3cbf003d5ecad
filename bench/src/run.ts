import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../../apps/server/src/testing/postgres.ts';
import { measureCommands } from './commands.ts';
import { canPin, moveSelfTo, onCore } from './cores.ts';

const { values } = parseArgs({
  options: { json: { type: 'string' }, only: { type: 'string' }, quick: { type: 'boolean' } },
});
const workload = {
  tables: 200,
  ...(values.quick ? { windows: 1, seconds: 4 } : { windows: 3, seconds: 8 }),
};

async function onPostgres(settings: string[]) {
  const postgres = await startPostgres(settings, onCore(1));
  if (!postgres) return void console.log('  Skipped: PostgreSQL is not installed.');
  return measureCommands(workload, postgres.url).finally(postgres.remove);
}

/** Each resolves to its figures, which are reported under its name. */
const benchmarks: Record<string, () => Promise<object | undefined>> = {
  postgres: () => onPostgres([]),
  postgresSlowDisk: () => onPostgres(['commit_delay=2000', 'commit_siblings=0']),
  sqlite: () => measureCommands(workload),
};

function flattened(prefix: string, figures: object): [string, number][] {
  return Object.entries(figures).flatMap(
    ([key, value]: [string, number | object]): [string, number][] => {
      const name = prefix ? prefix + key.charAt(0).toUpperCase() + key.slice(1) : key;
      return typeof value === 'number'
        ? [[name, Number(value.toPrecision(4))]]
        : flattened(name, value);
    },
  );
}

moveSelfTo(1);
const results: Record<string, unknown> = {
  hardware: `${cpus().length} × ${cpus()[0]?.model}`,
  node: process.version,
  pinned: canPin,
};
for (const [name, measure] of Object.entries(benchmarks)) {
  if (values.only && !values.only.split(',').includes(name)) continue;
  console.log(`Measuring ${name}…`);
  for (const [key, value] of flattened(name, (await measure()) ?? {}))
    console.log(`  ${key}: ${(results[key] = value)}`);
}
// npm runs scripts from the root, and says where it was called from.
if (values.json)
  writeFileSync(
    resolve(process.env.INIT_CWD ?? '', values.json),
    `${JSON.stringify(results, null, 2)}\n`,
  );
