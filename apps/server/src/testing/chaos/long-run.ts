import { parseArgs } from 'node:util';
import { startPostgres } from '../postgres.ts';
import { postgresRig } from './postgres-rig.ts';
import { chaosRun } from './run.ts';
import { sqliteRig } from './sqlite-rig.ts';

const KILLS_PER_OUTAGE = 20;

const option = (fallback: number | string) =>
  ({ type: 'string', default: String(fallback) }) as const;
const { values } = parseArgs({
  options: {
    database: option('sqlite'),
    seed: option(1),
    kills: option(200),
    commands: option(100_000),
  },
});
if (!['sqlite', 'postgres'].includes(values.database))
  throw new Error('--database must be sqlite or postgres.');
const postgres = values.database === 'postgres' ? await startPostgres() : null;
if (postgres === undefined) throw new Error('The chaos run needs PostgreSQL installed.');

const rig = await (postgres
  ? postgresRig(postgres, KILLS_PER_OUTAGE)
  : sqliteRig(KILLS_PER_OUTAGE));
const plan = {
  seed: Number(values.seed),
  kills: Number(values.kills),
  commands: Number(values.commands),
  tables: 24,
  oneMessageFaultIn: 200,
};
const report = await chaosRun(rig, plan, (sofar) => console.error(JSON.stringify(sofar))).finally(
  postgres?.remove,
);
console.log({ ...report, seconds: Math.round(process.uptime()) });
process.exit(report.problems.length ? 1 : 0);
