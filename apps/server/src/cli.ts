import { parseArgs } from 'node:util';
import manifest from '../../../package.json' with { type: 'json' };
import { serve } from './serve.ts';
import { readSettings } from './settings.ts';
import { causeOf, StartupError } from './startup-error.ts';

const HELP = `Riposte, a realtime table for tabletop role-playing groups.

Usage: riposte [--help] [--version]

Settings are environment variables:
  PORT, HOST         Where to listen. 3000, on all interfaces.
  DATA_DIR           Where SQLite keeps campaigns. Your user's data folder.
  DATABASE_URL       Use this Postgres database instead.
  PUBLIC_URL         The address for invite links. It may have a sub-path.
  TRUST_PROXY        Set to true behind one reverse proxy.
  NARRATOR_KEY       When set, starting a campaign needs it.
  RATE_LIMIT_FACTOR  Multiplies the rate limits.`;

function options() {
  try {
    return parseArgs({
      options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
    }).values;
  } catch (error) {
    throw new StartupError(`${causeOf(error)}. Try riposte --help.`);
  }
}

try {
  const { help, version } = options();
  if (help) console.log(HELP);
  else if (version) console.log(manifest.version);
  else await serve(readSettings(process.env));
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
