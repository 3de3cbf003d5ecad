import type { WebhookStatus } from '@riposte/protocol';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

/** A table's webhook, as the dialog and the alert both know it. */
class WatchedWebhook {
  /** Undefined until it has been asked for. */
  webhook = $state.raw<WebhookStatus['webhook']>();

  constructor(private readonly table: LiveTable) {}

  async refresh(): Promise<void> {
    const { api, id } = this.table;
    this.webhook = (await api.call('webhook', { id })).webhook;
  }
}

const watched = new WeakMap<LiveTable, WatchedWebhook>();

export function webhookAt(table: LiveTable): WatchedWebhook {
  const known = watched.get(table) ?? new WatchedWebhook(table);
  watched.set(table, known);
  return known;
}
