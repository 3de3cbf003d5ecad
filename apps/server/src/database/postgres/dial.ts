import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { connect as connectTls, type ConnectionOptions } from 'node:tls';
import type { Address, Host } from './address.ts';
import { signInBound } from './channel-binding.ts';
import { waysTo } from './encryption.ts';
import { bytesFrom, int32, message, requestFrom } from './messages.ts';
import { passwordFor } from './password.ts';

const PROTOCOL_3 = 3 << 16;
const TLS_REQUEST = 80877103;
const CONNECT_SECONDS = 5;

class NoTls extends Error {}

function greeting({ parameters, settings }: Address): Buffer {
  const { user, dbname: database, options, application_name = 'riposte' } = parameters;
  const fields = {
    ...settings,
    user,
    database,
    options,
    application_name,
    client_encoding: 'UTF8',
  };
  const pairs = Object.entries(fields).map(([name, value]) => (value ? `${name}\0${value}\0` : ''));
  return message('', int32(PROTOCOL_3), ...pairs, '\0');
}

async function offersTls(socket: Socket): Promise<boolean> {
  socket.write(message('', int32(TLS_REQUEST)));
  const answer = await bytesFrom(socket, 1);
  // Whatever came with it was not encrypted, and must not be taken for part of the session.
  if (socket.readableLength) throw new Error('it does not answer as Postgres does');
  return answer.toString() === 'S';
}

async function attempt(
  address: Address,
  host: Host,
  tls: ConnectionOptions | null,
  signal: AbortSignal,
): Promise<Socket> {
  const { connect_timeout, sslnegotiation, channel_binding } = address.parameters;
  signal.throwIfAborted();
  let socket = host.address.startsWith('/')
    ? connect(`${host.address}/.s.PGSQL.${host.port}`)
    : connect({ host: host.address, port: host.port, noDelay: true });
  const giveUp = () => socket.destroy(new Error('it does not answer'));
  const seconds = Number(connect_timeout) > 0 ? Number(connect_timeout) : CONNECT_SECONDS;
  const deadline = setTimeout(giveUp, seconds * 1000);
  signal.addEventListener('abort', giveUp);
  try {
    // A failure is also seen by whatever waits for the socket.
    await once(
      socket.on('error', () => {}),
      'connect',
    );
    if (tls) {
      if (sslnegotiation !== 'direct' && !(await offersTls(socket)))
        throw new NoTls('encryption is required, but the server does not offer it');
      socket = connectTls({ ...tls, socket }).on('error', () => {});
      await once(socket, 'secureConnect');
    }
    socket.write(greeting(address));
    const request = await requestFrom(socket);
    if (channel_binding === 'require')
      await signInBound(socket, request, passwordFor(address, host));
    else socket.unshift(request.bytes);
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(deadline);
    signal.removeEventListener('abort', giveUp);
  }
}

/** A socket on which Postgres has taken our greeting, encrypted and verified as the address asks. */
export async function dial(address: Address, host: Host, signal: AbortSignal): Promise<Socket> {
  const failures: unknown[] = [];
  for (const tls of waysTo(host, address.parameters)) {
    try {
      return await attempt(address, host, tls, signal);
    } catch (error) {
      failures.push(error);
      // Nobody is there, whichever way we ask.
      if ((error as NodeJS.ErrnoException).syscall === 'connect') break;
    }
  }
  throw failures.find((error) => !(error instanceof NoTls)) ?? failures[0];
}
