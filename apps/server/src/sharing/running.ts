import { fork } from 'node:child_process';
import { createInterface } from 'node:readline';
import { workerScript } from '../built.ts';

const LONGEST_LINE = 300;
/** Riposte's secrets, and the settings of some other tunnel of the host's, which cloudflared would obey. */
const WITHHELD = /^(DATABASE_URL|PG|NARRATOR_KEY|METRICS_TOKEN|TUNNEL_(?!TRANSPORT_PROTOCOL))/;

/** Runs a program until it exits or `signal` ends it. Resolves once it is gone. */
export function run(
  file: string,
  args: string[],
  onLine: (line: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const isGroup = process.platform !== 'win32';
  const worker = fork(workerScript('tunnel'), [file, ...args], {
    execArgv: [],
    // So Ctrl+C reaches only the server, which answers its last moves through the tunnel.
    detached: isGroup,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))),
      // On a Mac the same file is also the app.
      TAILSCALE_BE_CLI: '1',
    },
  });
  const outputs = [worker.stdout, worker.stderr].flatMap((input) =>
    input ? [createInterface({ input })] : [],
  );
  for (const lines of outputs)
    lines.on('line', (line) => line.trim() && onLine(line.trim().slice(0, LONGEST_LINE)));

  const end = () => worker.connected && worker.disconnect();
  signal.addEventListener('abort', end);
  if (signal.aborted) end();
  worker.on('exit', () => {
    try {
      // If someone killed the worker alone, its program is still there.
      if (isGroup && worker.pid) process.kill(-worker.pid, 'SIGKILL');
    } catch {
      // It was not.
    }
  });
  return new Promise((resolve) => {
    worker.on('error', ({ message }) => resolve(onLine(message)));
    // The program writes to the same pipes, so they close only when it has gone too.
    void Promise.all(outputs.map((lines) => new Promise((done) => lines.on('close', done)))).then(
      () => resolve(),
    );
  });
}
