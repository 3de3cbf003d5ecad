// Stands in for Cloudflare and Tailscale, all on loopback: their programs, and their public side.
import { execFileSync, spawnSync } from 'node:child_process';
import * as dns from 'node:dns';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import * as net from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { TunnelName } from '@riposte/protocol';
import { scratchFolder } from '../process.ts';
import { removeFolder } from '../remove-folder.ts';
import { reportSkipped } from '../skipping.ts';
import { SERVICES, type Output, type Visit } from './services.ts';

const beside = (name: string) => new URL(name, import.meta.url);

export const canStandIn =
  process.platform !== 'win32' && spawnSync('openssl', ['version']).status === 0;
if (!canStandIn) reportSkipped('tests of sharing', 'They need openssl and a POSIX shell.');

/** One start of a program. */
export interface Run {
  name: TunnelName;
  /** The id of the process that Riposte runs it under. */
  minder: number;
  /** The names in its environment. */
  env: string[];
  host: string;
  target?: string;
  isAlive: boolean;
  isCarrying: boolean;
  print(output: Output): void;
  connect(): void;
}

export class Edge {
  readonly runs: Run[] = [];
  /** What the next starts print, in place of connecting. */
  readonly mishaps: Output[] = [];
  /** Answers every request in the tunnel's place, as the 429 of a full one does. */
  answer?: number;
  private readonly folder = scratchFolder();
  private readonly certificate = join(this.folder, 'certificate.pem');
  private readonly servers: net.Server[] = [];
  private readonly sockets = new Set<net.Socket>();
  private ports = { programs: 0, https: 0 };

  async start(...installed: TunnelName[]): Promise<this> {
    const key = join(this.folder, 'key.pem');
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=stand-in -addext subjectAltName=DNS:*.trycloudflare.test,DNS:*.tail1234.ts.test`;
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', this.certificate], {
      stdio: 'ignore',
    });
    const front = https.createServer({
      key: readFileSync(key),
      cert: readFileSync(this.certificate),
    });
    this.ports = {
      programs: await this.listen(net.createServer((socket) => void this.attend(socket))),
      https: await this.listen(this.carrying(front, { client: '198.51.100.1', scheme: 'https' })),
    };
    for (const name of installed) this.install(name);
    return this;
  }

  /** The script stays as the program's parent, as some installers' do. */
  install(name: TunnelName): void {
    const command = `"${process.execPath}" "${fileURLToPath(beside('program.js'))}"`;
    const script = `#!/bin/sh\n${command} ${this.ports.programs} ${name} $PPID "$@"\nexit $?\n`;
    writeFileSync(join(this.folder, name), script, { mode: 0o755 });
  }

  get latest(): Run {
    return this.runs.at(-1) as Run;
  }

  /** For a server, so that it finds only these programs and reaches only this edge. */
  get settings() {
    return {
      SHARE_PATH: this.folder,
      SHARE_WAIT: '0',
      NODE_OPTIONS: `--import=${beside('on-loopback.js').href}`,
      NODE_EXTRA_CA_CERTS: this.certificate,
    };
  }

  /** The same for one in this process. */
  get agent(): https.Agent {
    const lookup: net.LookupFunction = (_, options, found) =>
      dns.lookup('127.0.0.1', options, found);
    return new https.Agent({ lookup, ca: readFileSync(this.certificate) });
  }

  /** A plain address that stands for the latest tunnel, as someone at `client` reaches it. */
  async doorFor(client: string, scheme: Visit['scheme'] = 'https'): Promise<string> {
    const door = this.carrying(http.createServer(), { client, scheme }, this.latest.host);
    return `http://127.0.0.1:${await this.listen(door)}/`;
  }

  async close(): Promise<void> {
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
    await removeFolder(this.folder);
  }

  private async listen(server: net.Server): Promise<number> {
    this.servers.push(server.on('connection', (socket) => this.sockets.add(socket)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as net.AddressInfo).port;
  }

  private async attend(socket: net.Socket): Promise<void> {
    const input = createInterface({ input: socket }).on('error', () => {});
    const [line] = (await once(input, 'line')) as [string];
    const { name, args, minder, env } = JSON.parse(line) as Run & { args: string[] };
    const service = SERVICES[name];
    const run: Run = {
      ...{ name, minder, env, isAlive: true, isCarrying: false },
      host: `${service.nameFor(this.runs.length + 1)}:${this.ports.https}`,
      target: service.targetIn(args),
      print: (output) => socket.write(`${JSON.stringify(output)}\n`),
      connect() {
        run.isCarrying = true;
        run.print(service.opened(`https://${run.host}`, run.target ?? ''));
      },
    };
    this.runs.push(run);
    socket.on('close', () => (run.isAlive = run.isCarrying = false));
    const mishap = run.target ? this.mishaps.shift() : { stderr: 'Incorrect usage\n', exit: 1 };
    if (mishap) run.print(mishap);
    else run.connect();
  }

  private carrying<Front extends http.Server>(front: Front, visit: Visit, asHost?: string): Front {
    const onward = ({ method, url, headers }: http.IncomingMessage) => {
      const host = asHost ?? headers.host;
      const run = this.runs.find((run) => run.host === host && run.isCarrying);
      if (!run || this.answer) return;
      const passed = SERVICES[run.name].passOn({ ...headers, host }, visit);
      return http.request(run.target ?? '', { method, path: url, headers: passed, agent: false });
    };

    front.on('request', (request, response) => {
      const passed = onward(request);
      if (!passed) return response.writeHead(this.answer ?? 530).end('error code: 1033');
      request
        .pipe(passed)
        .on('response', (reply) =>
          reply
            .on('error', () => response.destroy())
            .pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
        )
        .on('error', () =>
          response.headersSent ? response.destroy() : response.writeHead(502).end(),
        );
      response.on('close', () => passed.destroy());
    });
    front.on('upgrade', (request, socket) => {
      const cut = () => socket.destroy();
      socket.on('error', cut);
      const passed = onward(request);
      if (!passed) return cut();
      passed.on('error', cut).on('response', cut);
      passed.end().on('upgrade', ({ headers }, far, head) => {
        const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
        socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
        socket.write(head);
        socket.on('close', () => far.destroy());
        far.on('error', cut).on('close', cut).pipe(socket).pipe(far);
      });
    });
    return front;
  }
}
