import { setImmediate } from 'node:timers/promises';
import { causeOf } from '../startup-error.ts';
import { RecurringFailure } from '../database/notices.ts';
import { readAddress } from '../database/postgres/address.ts';
import { Backoff } from '../database/postgres/backoff.ts';
import { Connection } from '../database/postgres/connection.ts';

const CHANNEL = 'riposte';
/** Postgres takes 8,000 bytes in one notification. */
const PAYLOAD_BYTES = 7500;
const RETRY_MS = 500;

interface Listener<Signal> {
  /** Signals from before this moment may have been missed, in both directions. */
  connected(): void;
  heard(from: string, signal: Signal): void;
}

/** Carries signals between the processes on one Postgres. They come in order, and any loss ends in `connected`. */
export class Relay<Signal> {
  private connection?: Connection;
  private readonly outgoing = new Map<string, Signal>();
  private sending?: Promise<void>;
  private retry?: NodeJS.Timeout;
  private readonly closing = new AbortController();
  private readonly backoff = new Backoff();
  private readonly failure = new RecurringFailure('Other processes can be heard again.');
  notifications = 0;
  /** When it last heard a notification of its own. */
  echoed = -Infinity;

  constructor(
    private readonly url: string,
    private readonly self: string,
    private readonly listener: Listener<Signal>,
  ) {}

  async start(): Promise<void> {
    if ((this.connection?.isLost ?? true) && this.backoff.isDue) await this.listen();
    if (!this.closing.signal.aborted) this.retry = setTimeout(() => this.start(), RETRY_MS).unref();
  }

  /** Signals that queue up together share a notification, and a later one replaces one with its key. */
  send(key: string, signal: Signal): void {
    this.outgoing.delete(key);
    this.outgoing.set(key, signal);
    this.sending ??= this.flush();
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.retry);
    await this.sending;
    await this.connection?.close();
  }

  private async listen(): Promise<void> {
    const { signal } = this.closing;
    try {
      this.connection = await Connection.open(readAddress(this.url), signal, (_, payload) =>
        this.hear(payload),
      );
      await this.connection.query(`listen ${CHANNEL}`);
    } catch (error) {
      await this.connection?.close();
      this.backoff.failed();
      if (!signal.aborted)
        this.failure.start(`Other processes cannot be heard through Postgres: ${causeOf(error)}.`);
      return;
    }
    this.backoff.succeeded();
    this.failure.end();
    this.listener.connected();
  }

  private async flush(): Promise<void> {
    await setImmediate();
    while (this.outgoing.size) {
      let [payload, bytes] = [JSON.stringify(this.self), 0];
      for (const [key, signal] of this.outgoing) {
        const [text, isFirst] = [`,${JSON.stringify(signal)}`, !bytes];
        bytes += Buffer.byteLength(text);
        if (bytes > PAYLOAD_BYTES && !isFirst) break;
        payload += text;
        this.outgoing.delete(key);
      }
      this.notifications++;
      const { connection } = this;
      await connection
        ?.query('select pg_notify($1, $2)', [CHANNEL, `[${payload}]`])
        .catch(() => connection.close());
    }
    this.sending = undefined;
  }

  private hear(payload: string): void {
    const [from, ...signals] = JSON.parse(payload) as [string, ...Signal[]];
    if (from === this.self) this.echoed = performance.now();
    else for (const signal of signals) this.listener.heard(from, signal);
  }
}
