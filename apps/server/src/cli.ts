import { Refusal } from '@riposte/engine';
import manifest from '../../../package.json' with { type: 'json' };
import { readArguments } from './cli/arguments.ts';
import { readSettings } from './settings.ts';
import { StartupError } from './startup-error.ts';

const HELP = `Riposte, a realtime table for tabletop role-playing groups.

Usage:
  riposte                   Serves. Also --help and --version.
  riposte --share           Also serves friends elsewhere, through cloudflared or tailscale.
                            Name one after it if you have both.
  riposte roll "4d6kh3"     Rolls dice. --faces 3,1,4,2 reads faces rolled by hand. --json prints JSON.
  riposte adventure FILE    Checks an adventure: Markdown, a zip or a folder. Takes --json.
  riposte verify FILE       Checks every open roll in an exported campaign.
  riposte backup FILE       Copies everything to a new file, even while serving.
  riposte restore FILE      Puts a backup into an empty data folder or database.
  riposte rewind [COPY]     Lists the automatic copies of SQLite, or goes back to one.
  riposte simulate FILE     Forecasts an encounter. Takes --runs N, --seed S and --json.
  riposte recover [NAME]    Prints a sign-in link for a narrator who is locked out.

Settings are environment variables:
  PORT, HOST         Where to listen. 3000, on all interfaces.
  DATA_DIR           Where SQLite keeps campaigns. Your user's data folder.
  DATABASE_URL       Use this Postgres database instead.
  PUBLIC_URL         The address for invite links. It may have a sub-path.
  TRUST_PROXY        Set to true behind one reverse proxy.
  SHARE_PATH         The folder that holds cloudflared or tailscale, if not a usual one.
  SHARE_WAIT         Seconds that a new shared address gets to become known. 15.
  NARRATOR_KEY       When set, starting a campaign needs it.
  LOG_LEVEL          error, warn or info.
  METRICS_TOKEN      When set, /metrics is served to whoever sends it.
  RATE_LIMIT_FACTOR  Multiplies the rate limits.`;

// Each loads only what it needs, so that a roll does not wait for a web server.
const commands = new Map<string, (args: string[]) => Promise<void>>([
  ['roll', async (args) => (await import('./cli/roll.ts')).roll(args)],
  ['adventure', async (args) => (await import('./cli/adventure.ts')).adventure(args)],
  ['verify', async (args) => (await import('./cli/verify.ts')).verify(args)],
  ['backup', async (args) => (await import('./cli/backup.ts')).backup(args)],
  ['restore', async (args) => (await import('./cli/backup.ts')).restore(args)],
  ['rewind', async (args) => (await import('./cli/rewind.ts')).rewind(args)],
  ['simulate', async (args) => (await import('./cli/simulate.ts')).simulate(args)],
  ['recover', async (args) => (await import('./cli/recover.ts')).recover(args)],
]);

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  const command = commands.get(args[0] ?? '');
  if (command) return command(args.slice(1));
  const { values, positionals } = readArguments(args, {
    version: { type: 'boolean', short: 'v' },
    share: { type: 'boolean' },
  });
  if (positionals.length && !values.share)
    throw new StartupError(`There is no command "${positionals[0]}". Try riposte --help.`);
  if (values.version) return console.log(manifest.version);
  const wanted = values.share && (await import('./cli/share.ts')).wantedIn(positionals);
  await (await import('./cli/serve.ts')).serve(readSettings(process.env), wanted || undefined);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof StartupError || error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exit(1);
}
