import { setImmediate } from 'node:timers/promises';
import { Connection } from '../storage/postgres-pool.ts';

const CHANNEL = 'riposte';
/** Postgres takes 8,000 bytes in one notification. */
const PAYLOAD_BYTES = 7500;
const RETRY_MS = 500;

interface Listener<Signal> {
  /** Signals from before this moment may have been missed, in both directions. */
  connected(): void;
  heard(from: string, signal: Signal): void;
}

/** Carries signals between the processes on one Postgres. They are hints: any of them may be lost. */
export class Relay<Signal> {
  private connection?: Connection;
  private readonly outgoing = new Map<string, Signal>();
  private sending?: Promise<void>;
  private retry?: NodeJS.Timeout;
  private isClosed = false;
  notifications = 0;

  constructor(
    private readonly url: string,
    private readonly self: string,
    private readonly listener: Listener<Signal>,
  ) {}

  async start(): Promise<void> {
    if (!this.connection || this.connection.isLost) {
      this.connection = new Connection(this.url, (_, payload) => this.hear(payload));
      await this.connection.query(`listen ${CHANNEL}`).then(
        () => this.listener.connected(),
        () => this.connection?.close(),
      );
    }
    if (!this.isClosed) this.retry = setTimeout(() => this.start(), RETRY_MS).unref();
  }

  /** Signals that queue up together share a notification, and a later one replaces one with its key. */
  send(key: string, signal: Signal): void {
    this.outgoing.set(key, signal);
    this.sending ??= this.flush();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    await this.sending;
    await this.connection?.close();
  }

  private async flush(): Promise<void> {
    await setImmediate();
    while (this.outgoing.size) {
      let payload = JSON.stringify(this.self);
      for (const [key, signal] of this.outgoing) {
        const longer = `${payload},${JSON.stringify(signal)}`;
        if (Buffer.byteLength(longer) > PAYLOAD_BYTES && payload.includes(',')) break;
        payload = longer;
        this.outgoing.delete(key);
      }
      this.notifications++;
      await this.connection
        ?.query('select pg_notify($1, $2)', [CHANNEL, `[${payload}]`])
        .catch(() => {});
    }
    this.sending = undefined;
  }

  private hear(payload: string): void {
    const [from, ...signals] = JSON.parse(payload) as [string, ...Signal[]];
    if (from !== this.self) for (const signal of signals) this.listener.heard(from, signal);
  }
}
