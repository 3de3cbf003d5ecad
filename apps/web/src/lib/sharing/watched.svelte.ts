import type { SharingReply, TunnelName } from '@riposte/protocol';
import { trying } from '$lib/api.ts';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';
import { perTable } from '$lib/table/per-table.ts';

/** What the narrator knows of the server's tunnel. It changes apart from play, so no commit tells of it. */
class WatchedSharing {
  reply = $state.raw<SharingReply>();
  /** The address that the narrator last saw in Invite, and so may have sent to people. */
  shown = $state<string>();
  readonly tunnel = $derived(this.reply?.tunnel);
  #asked = 0;

  constructor(private readonly table: LiveTable) {}

  look = () => this.#take(this.table.api.sharing(this.table.id)).catch(() => {});

  use = (program: TunnelName | null) =>
    trying(() => this.#take(this.table.api.share(this.table.id, { program })));

  /** For an effect, which it ends with. */
  keepLooking(everyMs: number): () => void {
    const timer = setInterval(() => document.hidden || this.look(), everyMs);
    return () => clearInterval(timer);
  }

  async #take(request: Promise<SharingReply>): Promise<void> {
    const number = ++this.#asked;
    const reply = await request;
    if (number === this.#asked || !this.reply) this.reply = reply;
    this.shown ??= reply.tunnel?.address ?? undefined;
  }
}

export const sharingAt = perTable((table: LiveTable) => new WatchedSharing(table));
