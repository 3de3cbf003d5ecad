import { setTimeout as sleep } from 'node:timers/promises';
import { isSame } from '@riposte/engine';
import pLimit from 'p-limit';
import { isWorthLogging } from '../database/database-down.ts';
import type { NoticeServices } from './services.ts';
import type { CampaignRef } from '../storage/campaigns.ts';
import type { StoredPlace } from '../storage/notices/deliveries.ts';
import { yieldToSockets } from '../storage/pieces.ts';
import { heldUntil, type Listener, type Visit } from './listener.ts';
import { Outgoing, type Network } from './outgoing.ts';
import { deviceListeners } from './push/listener.ts';
import { Pusher } from './push/pusher.ts';
import { webhookListeners } from './webhook/listener.ts';

const LOOK_MS = 2000;
/** How often every campaign is looked at, for what a process stored just before it died. */
const LOOKS_PER_SWEEP = 15;
/** Far longer than a service has to answer. */
const LEASE_MS = 60_000;
const SENDING_AT_ONCE = 200;
const CLOSING_MS = 2000;

/**
 * Tells devices and webhooks what has happened. No move calls it: it looks at which tables have moved,
 * and reads their logs. Any process may do so, and whichever first rewrites a listener's place sends.
 */
export class Notices {
  readonly outgoing: Outgoing;
  readonly pusher: Pusher;
  private readonly timer = setInterval(() => this.tick(), LOOK_MS).unref();
  private readonly inTurn = pLimit(1);
  private readonly sending = new Set<Promise<unknown>>();
  private heads = new Map<string, number>();
  private looks = 0;
  private isClosed = false;

  constructor(
    private readonly services: () => NoticeServices,
    network?: Network,
  ) {
    this.outgoing = new Outgoing(network);
    this.pusher = new Pusher(services, this.outgoing);
  }

  /** Sends whatever is due at any table, and resolves once that has been answered. */
  async flush(): Promise<void> {
    await this.inTurn(() => this.look(true));
    await Promise.all(this.sending);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await this.inTurn(() => {});
    await Promise.race([Promise.all(this.sending), sleep(CLOSING_MS, null, { ref: false })]);
    this.outgoing.abandon();
    await Promise.all(this.sending);
  }

  private tick(): void {
    if (this.inTurn.activeCount) return;
    void this.inTurn(() => this.look(this.looks++ % LOOKS_PER_SWEEP === 0)).catch(this.failed);
  }

  private async look(isSweep: boolean): Promise<void> {
    const { store, tables } = this.services();
    const [now, before] = [Date.now(), this.heads];
    this.heads = tables.heads();
    const moved = [...this.heads].flatMap(([id, seq]) => (before.get(id) === seq ? [] : id));
    const due = await store.deliveries.waking(now);
    if (isSweep || moved.length)
      due.push(...(await store.deliveries.unheard(now, isSweep ? undefined : moved)));
    for (const campaign of new Map(due.map((one) => [one.id, one])).values()) {
      await yieldToSockets();
      if (this.isClosed) return;
      await this.visit(campaign).catch(this.failed);
    }
  }

  private async visit(campaign: CampaignRef): Promise<void> {
    const services = this.services();
    const { id } = campaign;
    // Read before the table, so that no place is ahead of it.
    const places = await services.store.deliveries.at(id);
    const table = services.tables.get(campaign);
    const state = await table.current();
    if (!state.seq) return;
    const present = table.room.everyone;
    const visit: Visit = { id, system: table.system, state, present, now: Date.now() };
    const listeners = [
      ...(await deviceListeners(services.store, this.pusher, visit)),
      ...(await webhookListeners(services, this.outgoing, visit)),
    ];
    for (const listener of listeners) {
      const place = places.get(listener.name);
      places.delete(listener.name);
      if ((place?.freeAt ?? 0) <= visit.now)
        await this.serve(visit, listener, place).catch(this.failed);
    }
    // Whoever is left has stopped listening.
    for (const name of places.keys()) await services.store.deliveries.forget(id, name);
  }

  private async serve({ id }: Visit, listener: Listener, stored?: StoredPlace): Promise<void> {
    const { deliveries } = this.services().store;
    const { place, send } = await listener.next(stored);
    const seen = stored?.revision;
    if (!send) {
      if (!isSame({ ...place, revision: seen, isSending: false }, stored))
        await deliveries.replace(id, listener.name, seen, place);
      return;
    }
    while (this.sending.size >= SENDING_AT_ONCE && !this.isClosed)
      await Promise.race([...this.sending, sleep(CLOSING_MS)]);
    if (this.isClosed) return;
    const leased = heldUntil(Date.now() + LEASE_MS, place);
    const lease = await deliveries.replace(id, listener.name, seen, leased, true);
    if (!lease) return;
    // Not awaited, so that a slow service keeps no other listener waiting.
    const sent: Promise<unknown> = send()
      .then((after) => deliveries.replace(id, listener.name, lease, after))
      .catch(this.failed)
      .finally(() => this.sending.delete(sent));
    this.sending.add(sent);
  }

  private readonly failed = (error: unknown) => {
    if (isWorthLogging(error))
      this.services().logger.warn({ err: error }, 'A notice could not be prepared');
  };
}
