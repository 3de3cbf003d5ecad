import type { IncomingMessage } from 'node:http';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { TableSocket } from '../tables/room.ts';
import { Bucket, perSecond, type BucketRule } from './bucket.ts';
import type { Caller } from './callers.ts';

/** Opening a table costs about as much as this many moves. */
const COST_OF_OPENING = 3;
/** A socket this many times over its rate is no longer answered. */
const FLOOD = 10;
const REMEMBER_MS = 5000;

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
    rules: Record<'messages' | 'packets', BucketRule>,
    private readonly onFlood: () => void,
  ) {
    this.messages = new Bucket(rules.messages);
    this.packets = new Bucket(rules.packets);
    connection.on('packet', this.countPacket);
  }

  mayOpen(): boolean {
    return this.shared.socketsLeft >= 0 && this.shared.messages.spend(COST_OF_OPENING);
  }

  maySend(): boolean {
    const cost = 1 + this.owed;
    this.owed = 0;
    const now = performance.now();
    return this.messages.spend(cost, now) && this.shared.messages.spend(cost, now);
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
  /** Made once, since every connection would otherwise hold its own. */
  private readonly rules;

  constructor(
    private readonly factor: number,
    private readonly onFlood: () => void,
  ) {
    const { messagesPerSecond, personMessagesPerSecond, strangersShare } = WIRE_LIMITS;
    this.rules = {
      messages: perSecond(messagesPerSecond * factor),
      packets: perSecond(FLOOD * messagesPerSecond * factor),
      person: perSecond(personMessagesPerSecond * factor),
      strangers: perSecond(strangersShare * personMessagesPerSecond * factor),
    };
  }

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
      messages: new Bucket(person ? this.rules.person : this.rules.strangers),
    };
    this.allowances.set(key, shared);
    this.limits.set(
      connection,
      new ConnectionLimit(connection, address, shared, this.rules, this.onFlood),
    );

    connection.on('close', () => {
      if (++shared.socketsLeft === most) this.forgetSoon(key, most);
    });
    // Those just over the limit stay long enough to be told why.
    if (--shared.socketsLeft < -most) connection.close(true);
  }

  /** Not at once, or connecting again would buy a fresh allowance. */
  private forgetSoon(key: string, mostSockets: number): void {
    setTimeout(() => {
      if (this.allowances.get(key)?.socketsLeft === mostSockets) this.allowances.delete(key);
    }, REMEMBER_MS).unref();
  }
}
