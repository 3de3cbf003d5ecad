import type { IncomingMessage } from 'node:http';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { Settings } from '../settings.ts';
import type { TableSocket } from '../tables/room.ts';

/** Opening a table costs about as much as this many moves. */
const COST_OF_OPENING = 5;
/** A socket this many times over its rate is no longer answered. */
const FLOOD = 10;
const REMEMBER_MS = 5000;

/** A bucket that holds two seconds' worth, so that a burst of resent commands fits. */
function rateLimit(perSecond: number): (cost?: number) => boolean {
  let allowance = 2 * perSecond;
  let last = performance.now();
  return (cost = 1) => {
    const now = performance.now();
    allowance = Math.min(2 * perSecond, allowance + ((now - last) * perSecond) / 1000);
    last = now;
    if (allowance < cost) return false;
    allowance -= cost;
    return true;
  };
}

type Transport = TableSocket['conn'];

export interface Line {
  mayOpen(): boolean;
  maySend(): boolean;
}

/** Holds each WebSocket, and each address, to its share of the process. */
export class Lines {
  private readonly addresses = new Map<
    string,
    { sockets: number; spend: ReturnType<typeof rateLimit> }
  >();
  private readonly lines = new WeakMap<Transport, Line>();

  constructor(
    private readonly settings: Settings,
    private readonly onCut: (reason: 'flood' | 'unread') => void,
  ) {}

  of = (transport: Transport) => this.lines.get(transport) as Line;

  watch(transport: Transport): void {
    const factor = this.settings.RATE_LIMIT_FACTOR;
    const household = this.householdOf(transport);
    const mostSockets = WIRE_LIMITS.socketsPerAddress * factor;
    const spend = rateLimit(WIRE_LIMITS.messagesPerSecond * factor);
    const isSane = rateLimit(FLOOD * WIRE_LIMITS.messagesPerSecond * factor);
    this.lines.set(transport, {
      mayOpen: () => household.sockets <= mostSockets && household.spend(COST_OF_OPENING),
      maySend: () => spend() && household.spend(),
    });

    // Those just over the limit stay long enough to be told why.
    if (household.sockets > 2 * mostSockets) transport.close();
    const countPacket = () => {
      if (isSane()) return;
      transport.off('packet', countPacket);
      this.onCut('flood');
      // After the refusals that say why.
      setImmediate(() => transport.close());
    };
    transport.on('packet', countPacket);

    // engine.io queues without limit while its last write is unfinished, and flushes when that ends.
    let unread = 0;
    transport.on('flush', () => (unread = 0));
    transport.on('packetCreate', ({ data }: { data?: string }) => {
      unread += data?.length ?? 0;
      if (unread <= WIRE_LIMITS.unreadBytes || transport.request.socket.destroyed) return;
      this.onCut('unread');
      transport.request.socket.destroy();
    });
  }

  private householdOf(transport: Transport) {
    const address = this.addressOf(transport.request);
    const household = this.addresses.get(address) ?? {
      sockets: 0,
      spend: rateLimit(WIRE_LIMITS.addressMessagesPerSecond * this.settings.RATE_LIMIT_FACTOR),
    };
    this.addresses.set(address, household);
    household.sockets++;
    const forget = () => this.addresses.get(address)?.sockets || this.addresses.delete(address);
    transport.once('close', () => --household.sockets || setTimeout(forget, REMEMBER_MS).unref());
    return household;
  }

  private addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.settings.TRUST_PROXY && headers['x-forwarded-for'];
    return (forwarded ? String(forwarded).split(',').at(-1)?.trim() : socket.remoteAddress) ?? '';
  }
}
