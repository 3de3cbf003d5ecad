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
const outlets: Outlet[] = [];
const frames: Buffer[] = [];

/** Must also come before engine.io sends or closes anything, which would otherwise overtake them. */
export function writeFrames(): void {
  outlets.forEach((outlet, at) => outlet.write(frames[at] as Buffer));
  outlets.length = frames.length = 0;
}

/** Node drops it in the same step in which it closes the descriptor. */
const handleOf = (line: Line) => (line as { _handle?: { fd?: number } | null })._handle;

/** The way to one socket. It holds what it needs, since each of socket.io's layers is a trip to memory. */
export class Outlet {
  private readonly line: Line;
  private readonly handle: ReturnType<typeof handleOf>;
  private readonly fd: number;
  /** Only if its first request is its WebSocket. */
  private readonly transport?: { writable: boolean };

  constructor(readonly socket: TableSocket) {
    const { upgraded, transport } = socket.conn;
    if (!upgraded && transport.name === 'websocket') this.transport = transport;
    this.line = socket.request.socket;
    this.handle = handleOf(this.line);
    // Windows gives a socket no descriptor.
    this.fd = this.handle?.fd ?? -1;
  }

  /** With nothing waiting, a frame overtakes nothing. Whatever piles up behind a slow reader is counted by `Unread`. */
  get isClear(): boolean {
    return Boolean(this.transport?.writable) && this.line.writable && !this.line.writableLength;
  }

  /** Skips Node's streams too. They get whatever the system will not take at once, and report any failure. */
  write(frame: Buffer): void {
    const { line, fd } = this;
    let written = 0;
    try {
      // A closed socket's descriptor may by now be another's.
      if (fd >= 0 && handleOf(line) === this.handle && !line.writableLength)
        written = writeSync(fd, frame);
    } catch {
      // Its buffer is full, or it has broken.
    }
    if (written < frame.length && line.writable) line.write(frame.subarray(written));
  }
}

export function sendCommit(to: Outlet[], commit: PackedCommit, toJson: ToJson): void {
  let frame: Buffer | undefined;
  for (const outlet of to) {
    if (!outlet.isClear) {
      if (outlet.socket.connected) outlet.socket.emit('commit', ...commit);
      continue;
    }
    frame ??= Buffer.concat(
      Sender.frame(EVENT + toJson(['commit', ...commit]), {
        fin: true,
        opcode: TEXT_FRAME,
      }),
    );
    frames.push(frame);
    if (outlets.push(outlet) === 1) process.nextTick(writeFrames);
  }
}
