import type { IncomingMessage } from 'node:http';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { TableSocket } from '../tables/room.ts';
import type { Caller } from './callers.ts';

/** Opening a table costs about as much as this many moves. */
const COST_OF_OPENING = 3;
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

type Connection = TableSocket['conn'];

/** What one person's sockets share, or those of the strangers at one address. */
interface Allowance {
  socketsLeft: number;
  messages: Bucket;
}

/** One connection's allowances. */
export class ConnectionLimit {
  private readonly messages: Bucket;
  private readonly packets: Bucket;
  /** What long messages have cost beyond their one, and is still to be paid. */
  private owed = 0;

  constructor(
    private readonly connection: Connection,
    readonly address: string,
    private readonly shared: Allowance,
    factor: number,
    private readonly onFlood: () => void,
  ) {
    this.messages = new Bucket(WIRE_LIMITS.messagesPerSecond * factor);
    this.packets = new Bucket(FLOOD * WIRE_LIMITS.messagesPerSecond * factor);
    connection.on('packet', this.countPacket);
  }

  mayOpen(): boolean {
    return this.shared.socketsLeft >= 0 && this.shared.messages.spend(COST_OF_OPENING);
  }

  maySend(): boolean {
    const cost = 1 + this.owed;
    this.owed = 0;
    return this.messages.spend(cost) && this.shared.messages.spend(cost);
  }

  private readonly countPacket = ({ data }: { data?: string | Buffer }) => {
    const extra = Math.floor((data?.length ?? 0) / WIRE_LIMITS.bytesPerMessage);
    this.owed += extra;
    if (this.packets.spend(1 + extra)) return;
    this.connection.off('packet', this.countPacket);
    this.onFlood();
    // After the refusals that say why.
    setImmediate(() => this.connection.close());
  };
}

/** Holds each connection, and each person, to their share of the process. */
export class ConnectionLimits {
  private readonly allowances = new Map<string, Allowance>();
  private readonly callers = new WeakMap<IncomingMessage, Caller>();
  private readonly limits = new WeakMap<Connection, ConnectionLimit>();

  constructor(
    private readonly factor: number,
    private readonly onFlood: () => void,
  ) {}

  of = (connection: Connection) => this.limits.get(connection) as ConnectionLimit;

  /** Notes who is asking to connect. */
  expect(request: IncomingMessage, caller: Caller): void {
    this.callers.set(request, caller);
  }

  watch(connection: Connection): void {
    const { person, address } = this.callers.get(connection.request) as Caller;
    this.callers.delete(connection.request);
    const key = person ?? address;
    const share = (person ? 1 : WIRE_LIMITS.strangersShare) * this.factor;
    const most = WIRE_LIMITS.socketsPerPerson * share;
    const shared = this.allowances.get(key) ?? {
      socketsLeft: most,
      messages: new Bucket(WIRE_LIMITS.personMessagesPerSecond * share),
    };
    this.allowances.set(key, shared);
    this.limits.set(
      connection,
      new ConnectionLimit(connection, address, shared, this.factor, this.onFlood),
    );

    const forget = () =>
      this.allowances.get(key)?.socketsLeft === most && this.allowances.delete(key);
    connection.on(
      'close',
      () => ++shared.socketsLeft === most && setTimeout(forget, REMEMBER_MS).unref(),
    );
    // Those just over the limit stay long enough to be told why.
    if (--shared.socketsLeft < -most) connection.close(true);
  }
}
