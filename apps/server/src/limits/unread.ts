import type { IncomingMessage, ServerResponse } from 'node:http';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { TableSocket } from '../tables/room.ts';

type Connection = TableSocket['conn'];

/** When the process holds too much in all, a socket with less than this is still left alone. */
const HARMLESS_BYTES = 256 * 1024;

/** Counts the bytes that wait for each socket to read them, and cuts it when there are too many. */
export class Unread {
  private total = 0;
  private readonly lastPolls = new Map<string, ServerResponse>();

  constructor(private readonly onCut: () => void) {}

  /** engine.io queues without limit while one write is unfinished, and then makes one write of the queue. */
  watch(connection: Connection): void {
    let [queued, writing] = [0, 0];
    const written = () => {
      this.total -= writing;
      writing = 0;
    };
    connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
      const bytes = Buffer.byteLength(data);
      queued += bytes;
      this.total += bytes;
      const most =
        this.total > WIRE_LIMITS.allUnreadBytes ? HARMLESS_BYTES : WIRE_LIMITS.unreadBytes;
      // One large message is no sign of not reading.
      if (queued + writing > most && queued + writing - bytes > HARMLESS_BYTES)
        this.cut(connection);
    });
    connection.on('flush', () => {
      writing += queued;
      queued = 0;
    });
    connection.transport.on('drain', written);
    connection.on('upgrade', () => connection.transport.on('drain', written));
    connection.on('close', () => {
      this.total -= queued + writing;
      queued = writing = 0;
      connection.removeAllListeners('packetCreate');
    });
  }

  /** A client polls again only when it has read the last answer, so one that is still held is dropped. */
  watchPoll({ method, url = '' }: IncomingMessage, response: ServerResponse): void {
    const session = URL.parse(url, 'http://host')?.searchParams.get('sid');
    if (method !== 'GET' || !session) return;
    const last = this.lastPolls.get(session);
    if (last?.writableLength) last.destroy();
    this.lastPolls.set(session, response);
    response.setTimeout(60_000).on('close', () => {
      if (this.lastPolls.get(session) === response) this.lastPolls.delete(session);
    });
  }

  private cut(connection: Connection): void {
    if (connection.readyState === 'closed') return;
    this.onCut();
    // Closing politely would wait for all that is unread.
    const { socket } = connection.transport as { socket?: { terminate(): void } };
    socket?.terminate();
    connection.close(true);
  }
}
