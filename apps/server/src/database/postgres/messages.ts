// As much of Postgres's wire protocol as it takes to start a session.
import type { Socket } from 'node:net';

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

/** The first messages of a session have no type. */
export function message(type: string, ...parts: (string | Buffer)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function bytesFrom(socket: Socket, count: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    function look(): void {
      const bytes = socket.read(count) as Buffer | null;
      if (!bytes && !socket.destroyed) return;
      socket.off('readable', look).off('close', look);
      if (bytes?.length === count) resolve(bytes);
      else reject(socket.errored ?? new Error('the connection closed'));
    }
    socket.on('readable', look).on('close', look);
    look();
  });
}

const LONGEST_BYTES = 30_000;

/** What Postgres asks for next in signing in, by its number in the protocol. A refusal is thrown. */
export async function requestFrom(socket: Socket) {
  const head = await bytesFrom(socket, 5);
  const [type, length] = [head.toString('latin1', 0, 1), head.readUInt32BE(1) - 4];
  if (!'RE'.includes(type) || length < 4 || length > LONGEST_BYTES)
    throw new Error('it does not answer as Postgres does');
  const body = await bytesFrom(socket, length);
  if (type === 'E') throw new Error(/(?:^|\0)M([^\0]*)/.exec(body.toString())?.[1]);
  return {
    kind: body.readInt32BE(),
    text: body.toString('utf8', 4),
    bytes: Buffer.concat([head, body]),
  };
}

export type Request = Awaited<ReturnType<typeof requestFrom>>;
