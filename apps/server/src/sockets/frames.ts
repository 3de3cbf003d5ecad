// Commits are nearly all of the traffic. socket.io frames one anew for each socket and passes it
// through three queues, so where it safely can, one frame is written to all of them instead.
import { writeSync } from 'node:fs';
import type { Socket as Line } from 'node:net';
import type { ClientMessages, PackedCommit, ServerMessages } from '@riposte/protocol';
import type { Socket } from 'socket.io';
import { Sender } from 'ws';
import type { ToJson } from '../storage/shared-json.ts';

type TableSocket = Socket<ClientMessages, ServerMessages>;

const TEXT_FRAME = 1;
/** engine.io's "message", then socket.io's "event". */
const EVENT = '42';

/** Frames wait until all the moves that were stored together are encoded, since one kind of work at a time stays in the processor's cache. */
const lines: Line[] = [];
const frames: Buffer[] = [];

/** Skips Node's streams too. They get whatever the system will not take at once, and report any failure. */
function write(line: Line, frame: Buffer): void {
  // Windows gives a socket no descriptor.
  const { fd = -1 } = (line as { _handle?: { fd: number } })._handle ?? {};
  let written = 0;
  try {
    if (fd >= 0 && !line.writableLength) written = writeSync(fd, frame);
  } catch {
    // Its buffer is full, or it has broken.
  }
  if (written < frame.length && line.writable) line.write(frame.subarray(written));
}

/** Must also come before engine.io sends or closes anything, which would otherwise overtake them. */
export function writeFrames(): void {
  lines.forEach((line, at) => write(line, frames[at] as Buffer));
  lines.length = frames.length = 0;
}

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

export function sendCommit(
  sockets: Iterable<TableSocket>,
  commit: PackedCommit,
  toJson: ToJson,
): void {
  let frame: Buffer | undefined;
  for (const socket of sockets) {
    if (!socket.connected) continue;
    if (!isClear(socket)) {
      socket.emit('commit', ...commit);
      continue;
    }
    frame ??= Buffer.concat(
      Sender.frame(EVENT + toJson(['commit', ...commit]), {
        fin: true,
        opcode: TEXT_FRAME,
      }),
    );
    frames.push(frame);
    if (lines.push(socket.request.socket) === 1) process.nextTick(writeFrames);
  }
}
