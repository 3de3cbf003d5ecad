import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RIPOSTE = fileURLToPath(new URL('../../../../bin/riposte.js', import.meta.url));

/** So that no test finds a real cloudflared or tailscale. */
export const NO_TUNNELS = { SHARE_PATH: fileURLToPath(new URL('no-tunnels', import.meta.url)) };

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'riposte-'));

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The built server, as its own process on loopback. */
export class ServerProcess {
  child?: ChildProcess;
  onOutput = (output: Buffer): unknown => process.stderr.write(output);

  constructor(
    readonly port: number,
    private readonly env: Record<string, string>,
    /** A command to run it under, such as `taskset`. */
    private readonly launcher: string[] = [],
    private readonly script = RIPOSTE,
  ) {}

  get home(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start(...flags: string[]): Promise<this> {
    const [command = process.execPath, ...args] = [...this.launcher, process.execPath, this.script];
    const env = {
      PATH: process.env.PATH,
      HOST: '127.0.0.1',
      PORT: String(this.port),
      ...NO_TUNNELS,
      ...this.env,
    };
    const child = (this.child = spawn(command, [...args, ...flags], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    }));
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (output: Buffer) =>
        output.includes('is serving') ? resolve(0) : this.onOutput(output),
      );
      child.once('exit', (code) => reject(new Error(`The server exited with ${code}.`)));
    });
    return this;
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const { child } = this;
    if (child?.exitCode === null && child.signalCode === null && child.kill(signal))
      await once(child, 'exit');
  }
}
