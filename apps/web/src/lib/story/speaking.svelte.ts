// What someone is about to say, and to whom. It outlasts the message box, which moves between tabs.
import { rememberedBy, type Remembered } from '$lib/browser/remembered.svelte.ts';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

interface Voice {
  to?: string[];
  as?: string;
}

class Speaking {
  readonly draft: Remembered<string>;
  /** Remembered with the draft, or a reload would turn a half-typed whisper into speech. */
  readonly voice: Remembered<Voice>;
  problem = $state<string>();
  isSending = $state(false);
  /** Set to have the box take the keyboard, as soon as there is a box. */
  wantsFocus = $state(false);

  constructor(
    private readonly table: LiveTable,
    readonly seat: string,
  ) {
    this.draft = rememberedBy(table, 'draft', '');
    this.voice = rememberedBy<Voice>(table, 'voice', {});
  }

  /** The narrator can also speak as someone who is only in the spotlight. */
  get guest(): { id: string; name: string } | undefined {
    const { spotlight } = this.table.campaign;
    return this.table.isNarrator && spotlight?.kind === 'person' ? spotlight : undefined;
  }

  get speaker(): { id: string; name: string } | undefined {
    const { as } = this.voice.value;
    if (as && as === this.guest?.id) return this.guest;
    const { cast, campaign, mayActFor } = this.table;
    return [...cast, ...campaign.neutrals].find(({ id }) => id === as && mayActFor(id));
  }

  /** Takes a voice, or one's own again, and the keyboard with it. */
  speakAs(as: string | undefined): void {
    this.voice.value = { ...this.voice.value, as };
    this.wantsFocus = true;
  }
}

const all = new WeakMap<LiveTable, Speaking>();

export function speakingAt(table: LiveTable): Speaking {
  const known = all.get(table);
  if (known?.seat === table.seat) return known;
  const speaking = new Speaking(table, table.seat);
  all.set(table, speaking);
  return speaking;
}
