// The internet, as far as tests go: names resolve to a public address, and requests go to loopback.
import { once } from 'node:events';
import { createServer, request, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Network } from '../../notices/outgoing.ts';

/** Only ever classified. Nothing connects to it. */
export const PUBLIC = { address: '93.184.215.14', family: 4 };

export const NO_NETWORK: Network = {
  resolve: async () => [PUBLIC],
  request() {
    throw new Error('This test has no network.');
  },
};

export interface Call {
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
}
export type Reply = [status: number, body?: object, headers?: Record<string, string>];

export interface Service {
  host: string;
  answer(call: Call): Reply;
}

/** Serves some stand-ins on one port, each by the name that it is called by. */
export async function networkOf(...services: Service[]) {
  const calls: Call[] = [];
  /** Each replaces the answer to one call. It may take its time, or hang up by giving nothing. */
  const faults: ((call: Call) => Reply | undefined | Promise<Reply | undefined>)[] = [];
  const server = createServer(async (incoming, response) => {
    const { headers, url } = incoming;
    const call = {
      url: new URL(`https://${headers.host}${url}`),
      headers,
      body: await buffer(incoming),
    };
    calls.push(call);
    const service = services.find(({ host }) => host === call.url.host);
    const reply = await (faults.shift() ?? service?.answer.bind(service))?.(call);
    if (!reply) return void response.destroy();
    const [status, body, more] = reply;
    response.writeHead(status, { 'content-type': 'application/json', ...more });
    response.end(body && JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const network: Network = {
    resolve: NO_NETWORK.resolve,
    request: ({ host, pathname, search }, { method, headers, signal }) =>
      request({
        host: '127.0.0.1',
        port,
        path: pathname + search,
        headers: { ...headers, host },
        agent: false,
        method,
        signal,
      }),
  };
  const close = () => void server.close().closeAllConnections();
  return { network, calls, faults, close };
}
