import type { IncomingMessage } from 'node:http';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { Settings } from '../settings.ts';
import type { TableSocket } from '../tables/room.ts';

/** Opening a table costs about as much as this many moves. */
const COST_OF_OPENING = 5;
/** A socket this many times over its rate is no longer answered. */
const FLOOD = 10;
const REMEMBER_MS = 5000;

/** It holds two seconds' worth, so that a burst of resent commands fits. */
class Bucket {
  /** The time by which all that was spent will have come back. */
  private fullAt = 0;

  constructor(private readonly perSecond: number) {}

  spend(cost = 1): boolean {
    const now = performance.now();
    const fullAt = Math.max(now, this.fullAt) + (cost * 1000) / this.perSecond;
    if (fullAt > now + 2000) return false;
    this.fullAt = fullAt;
    return true;
  }
}

type Transport = TableSocket['conn'];
type OnCut = (reason: 'flood' | 'unread') => void;

interface Household {
  sockets: number;
  bucket: Bucket;
}

/** One WebSocket's allowances. */
export class Line {
  private readonly messages: Bucket;
  private readonly packets: Bucket;
  private unread = 0;

  constructor(
    private readonly transport: Transport,
    private readonly household: Household,
    private readonly factor: number,
    private readonly onCut: OnCut,
  ) {
    this.messages = new Bucket(WIRE_LIMITS.messagesPerSecond * factor);
    this.packets = new Bucket(FLOOD * WIRE_LIMITS.messagesPerSecond * factor);
    transport.on('packet', this.countPacket);
    // engine.io queues without limit while its last write is unfinished, and flushes when that ends.
    transport.on('flush', () => (this.unread = 0));
    transport.on('packetCreate', this.countUnread);
  }

  mayOpen(): boolean {
    const { sockets, bucket } = this.household;
    return sockets <= WIRE_LIMITS.socketsPerAddress * this.factor && bucket.spend(COST_OF_OPENING);
  }

  maySend(): boolean {
    return this.messages.spend() && this.household.bucket.spend();
  }

  private readonly countPacket = () => {
    if (this.packets.spend()) return;
    this.transport.off('packet', this.countPacket);
    this.onCut('flood');
    // After the refusals that say why.
    setImmediate(() => this.transport.close());
  };

  private readonly countUnread = ({ data }: { data?: string }) => {
    this.unread += data?.length ?? 0;
    if (this.unread <= WIRE_LIMITS.unreadBytes || this.transport.request.socket.destroyed) return;
    this.onCut('unread');
    this.transport.request.socket.destroy();
  };
}

/** Holds each WebSocket, and each address, to its share of the process. */
export class Lines {
  private readonly addresses = new Map<string, Household>();
  private readonly lines = new WeakMap<Transport, Line>();

  constructor(
    private readonly settings: Settings,
    private readonly onCut: OnCut,
  ) {}

  of = (transport: Transport) => this.lines.get(transport) as Line;

  watch(transport: Transport): void {
    const factor = this.settings.RATE_LIMIT_FACTOR;
    const household = this.householdOf(transport);
    this.lines.set(transport, new Line(transport, household, factor, this.onCut));
    // Those just over the limit stay long enough to be told why.
    if (household.sockets > 2 * WIRE_LIMITS.socketsPerAddress * factor) transport.close();
  }

  private householdOf(transport: Transport) {
    const address = this.addressOf(transport.request);
    const household = this.addresses.get(address) ?? {
      sockets: 0,
      bucket: new Bucket(WIRE_LIMITS.addressMessagesPerSecond * this.settings.RATE_LIMIT_FACTOR),
    };
    this.addresses.set(address, household);
    household.sockets++;
    const forget = () => this.addresses.get(address)?.sockets || this.addresses.delete(address);
    transport.on('close', () => --household.sockets || setTimeout(forget, REMEMBER_MS).unref());
    return household;
  }

  private addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.settings.TRUST_PROXY && headers['x-forwarded-for'];
    return (forwarded ? String(forwarded).split(',').at(-1)?.trim() : socket.remoteAddress) ?? '';
  }
}
