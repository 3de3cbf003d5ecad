import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { lanHost } from '../lan.ts';
import { createServer } from '../server.ts';
import type { Settings } from '../settings.ts';
import { placeOf } from '../storage/open.ts';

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

export async function serve(settings: Settings): Promise<void> {
  const server = await createServer(settings);
  console.log(banner(settings, await server.listen()));
  // A bug in one table's timer must not take every other table down with the process.
  process.on('unhandledRejection', (err) => server.services.logger.error({ err }, 'A task failed'));
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void server.close().finally(() => process.exit()));
}
