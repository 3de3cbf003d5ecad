import { parseArgs } from 'node:util';
import { startPostgres } from '../postgres.ts';
import { chaosRun } from './run.ts';

const option = (fallback: number) => ({ type: 'string', default: String(fallback) }) as const;
const { values } = parseArgs({
  options: { seed: option(1), kills: option(200), commands: option(100_000) },
});
const postgres = await startPostgres();
if (!postgres) throw new Error('The chaos run needs PostgreSQL installed.');

const plan = {
  seed: Number(values.seed),
  kills: Number(values.kills),
  commands: Number(values.commands),
  tables: 24,
  killsPerRestart: 20,
  oneMessageFaultIn: 200,
};
const report = await chaosRun(postgres, plan, (sofar) =>
  console.error(JSON.stringify(sofar)),
).finally(postgres.remove);
console.log({ ...report, seconds: Math.round(process.uptime()) });
process.exit(report.problems.length ? 1 : 0);
