// Commits are nearly all of the traffic. socket.io frames one anew for each socket and passes it
// through three queues, so where it safely can, one frame is written to all of them instead.
import type { ClientMessages, PackedCommit, ServerMessages } from '@riposte/protocol';
import type { Socket } from 'socket.io';
import { Sender } from 'ws';
import { holdWrites } from './batching.ts';

type TableSocket = Socket<ClientMessages, ServerMessages>;

const TEXT_FRAME = 1;
/** engine.io's "message", then socket.io's "event". */
const EVENT = '42';

/**
 * Whether its first request is its WebSocket, and nothing waits to be sent there. A frame then
 * overtakes nothing, and whatever piles up behind a slow reader is counted by `Unread`.
 */
function isClear({ conn: { readyState, upgraded, transport }, request }: TableSocket): boolean {
  return (
    readyState === 'open' &&
    !upgraded &&
    transport.name === 'websocket' &&
    transport.writable &&
    request.socket.writable &&
    !request.socket.writableLength
  );
}

export function sendCommit(sockets: TableSocket[], commit: PackedCommit): void {
  let frame: Buffer | undefined;
  for (const socket of sockets) {
    if (!socket.connected) continue;
    if (!isClear(socket)) {
      socket.emit('commit', ...commit);
      continue;
    }
    frame ??= Buffer.concat(
      Sender.frame(EVENT + JSON.stringify(['commit', ...commit]), {
        fin: true,
        opcode: TEXT_FRAME,
      }),
    );
    holdWrites(socket.request.socket);
    socket.request.socket.write(frame);
  }
}
