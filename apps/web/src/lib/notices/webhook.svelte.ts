import type { WebhookStatus } from '@riposte/protocol';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';
import { perTable } from '$lib/table/per-table.ts';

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

export const webhookAt = perTable((table: LiveTable) => new WatchedWebhook(table));
