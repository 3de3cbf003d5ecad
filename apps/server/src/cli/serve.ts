import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { CopyScheduler } from '../backup/scheduler.ts';
import { renewKeysIfCopied } from '../backup/new-keys.ts';
import { lanHost } from '../lan.ts';
import { createServer } from '../server.ts';
import type { Settings } from '../settings.ts';
import { causeOf, StartupError } from '../startup-error.ts';
import { onNotice } from '../database/notices.ts';
import { placeOf } from '../database/open.ts';
import { counted } from './arguments.ts';
import { inWords, startSharing, type Wanted } from './share.ts';

function banner(settings: Settings, port: number): string {
  const addressOf = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const lan = lanHost(settings.HOST, networkInterfaces());
  const local =
    !settings.HOST || ['0.0.0.0', '::'].includes(settings.HOST) ? 'localhost' : settings.HOST;
  const forPhones = settings.PUBLIC_URL ?? (lan && addressOf(lan));
  return [
    `Riposte is serving, with its campaigns in ${placeOf(settings)}`,
    '',
    `  On this computer:  ${addressOf(local)}`,
    ...(forPhones
      ? [`  On phones:         ${forPhones}`, '', renderUnicodeCompact(forPhones, { border: 2 })]
      : []),
    '',
  ].join('\n');
}

/** A closed terminal sends SIGHUP. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export async function serve(settings: Settings, share?: Wanted): Promise<void> {
  let warn: (words: string) => void = console.error;
  onNotice((words) => warn(words));
  const server = await createServer(settings);
  const { logger, store, sharing } = server.services;
  warn = (words) => logger.warn(words);

  const renewed = await renewKeysIfCopied(store.db).catch((error: unknown) => {
    throw new StartupError(`Cannot use ${placeOf(settings)}: ${causeOf(error)}.`);
  });
  if (renewed)
    warn(
      `The database has been copied or put back, so ${counted(renewed, 'campaign')} got new dice keys.`,
    );

  const port = await server.listen();
  const scheduler = settings.DATABASE_URL
    ? undefined
    : new CopyScheduler(store.db, settings.DATA_DIR);
  // A bug in one table's timer must not take every other table down with the process.
  process.on('unhandledRejection', (err) => logger.error({ err }, 'A task failed'));
  // Nor must writing to a terminal that has gone.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  let stopping: Promise<unknown> | undefined;
  // npm passes on a signal that the terminal has sent to both, so a second one must not kill.
  for (const signal of STOP_SIGNALS)
    process.on(signal, () => {
      stopping ??= Promise.allSettled([scheduler?.stop(), server.close()]).then(() =>
        process.exit(),
      );
    });
  console.log(banner(settings, port));
  sharing.onChange = (status) => console.log(inWords(status));
  if (share) await startSharing(sharing, share);

  scheduler?.start();
  // The last run may have been killed between deleting and erasing.
  if (!settings.DATABASE_URL) await store.disk.erase();
}
