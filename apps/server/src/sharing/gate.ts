// The tunnel has a listener of its own. So what comes from outside is known by where it came in,
// which no header can change.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { isIP, type AddressInfo, type Socket } from 'node:net';
import { newToken } from '../ids.ts';
import type { Program } from './programs.ts';

export const CHECK_PATH = '/reachable';
/** Longer than either program keeps an idle connection, or it would send on one that is closing. */
const KEEP_ALIVE_MS = 100_000;
const CLAIMS = /^(forwarded|x-forwarded-.*|x-real-ip)$/;

export interface Outsider {
  /** The client's own address. */
  address: string;
  /** Whether it will find the server at the same place next time. */
  isLasting: boolean;
}

const outsiders = new WeakMap<IncomingMessage, Outsider>();

/** Set for every request, poll and socket that came through the tunnel. */
export const outsiderOf = (request: IncomingMessage) => outsiders.get(request);

export class Gate {
  /** The address that leads here. Until it is known, nobody is let in. */
  home?: URL;
  /** What only this gate answers to a check. */
  readonly proof = newToken();
  private readonly listener: Server;
  private readonly sockets = new Set<Socket>();

  constructor(
    server: Server,
    private readonly program: Program,
  ) {
    const { requestTimeout } = server;
    this.listener = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout })
      .on('connection', (socket) =>
        this.sockets.add(socket.once('close', () => this.sockets.delete(socket))),
      )
      .on('request', (request, response) => {
        const { url = '' } = request;
        if (!this.home) response.writeHead(503).end();
        else if (isPlain(request))
          response
            .writeHead(308, { location: this.home.origin + (url.startsWith('/') ? url : '/') })
            .end();
        else if (url === CHECK_PATH)
          response.writeHead(200, { 'cache-control': 'no-store' }).end(this.proof);
        else server.emit('request', this.admit(request, this.home), response);
      })
      .on('upgrade', (request, socket, head) => {
        if (!this.home || isPlain(request)) socket.destroy();
        else server.emit('upgrade', this.admit(request, this.home), socket, head);
      });
  }

  /** Resolves to the address that the program is to pass requests to. */
  async open(): Promise<string> {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  close(): void {
    this.listener.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private admit(request: IncomingMessage, home: URL): IncomingMessage {
    const { headers } = request;
    const { clientHeader, isLasting } = this.program;
    const client = String(headers[clientHeader]);
    outsiders.set(request, { address: isIP(client) ? client : 'outside', isLasting });
    // TRUST_PROXY is about the host's own proxy, which has not seen these.
    for (const name of Object.keys(headers)) if (CLAIMS.test(name)) delete headers[name];
    headers.host = home.host;
    return request;
  }
}

/** Cloudflare also answers plain http, and says so in a header that it overwrites. */
const isPlain = ({ headers }: IncomingMessage) => headers['x-forwarded-proto'] === 'http';
