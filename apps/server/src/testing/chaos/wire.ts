import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Listens on loopback, and hands each connection to `join` with one to a loopback port. They close together. */
export async function wireTo(port: () => number, join: (near: Socket, far: Socket) => void) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: port(), host: '127.0.0.1', noDelay: true });
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
    join(near, far);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => void server.close() };
}
