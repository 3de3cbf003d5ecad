import type { Passage } from '@riposte/engine';
import { untrack } from 'svelte';
import { Remembered } from '$lib/browser/remembered.svelte.ts';
import type { LiveTable } from '../table/live-table.svelte.ts';

const MOST_PASSAGES = 120;
/** How many commits back a device that has never been here begins. */
const FIRST_LOOK = 30;

/** The part of the story that went by while this device was closed, cut off or hidden. */
export class Missed {
  private readonly seen: Remembered<{ seq: number; at?: number }>;
  private hiddenThrough = $state(0);

  constructor(private readonly table: LiveTable) {
    const { id, seat, view, story } = table;
    const first = { seq: Math.max(0, view.seq - FIRST_LOOK) };
    this.seen = new Remembered(`seen.${id}.${seat}`, first, 'localStorage');
    // Whoever was here when the table went over to post has missed nothing.
    if (story.news?.lines.length && story.news.seq === view.seq) this.dismiss();

    $effect(() => {
      const { seq } = table.view;
      untrack(() => {
        if (document.hidden) this.hiddenThrough = seq;
        else if (!this.isBehind || (seq > this.end && !this.passages.length)) this.dismiss();
      });
    });
    $effect(() => {
      if (table.unanswered.length) untrack(() => this.dismiss());
    });
    $effect(() => {
      if (this.isCut && story.passages.length < MOST_PASSAGES) void story.loadEarlier();
    });
  }

  private get end(): number {
    return Math.max(this.table.story.resumedAt, this.hiddenThrough);
  }

  private get isBehind(): boolean {
    return this.seen.value.seq < this.end;
  }

  get leftAt(): number | undefined {
    return this.seen.value.at;
  }

  /** Whether it goes further back than the story has been read. */
  get isCut(): boolean {
    const { hasEarlier, passages } = this.table.story;
    return this.isBehind && hasEarlier && (passages[0]?.seq ?? 0) > this.seen.value.seq + 1;
  }

  get passages(): Passage[] {
    const { passages, struck } = this.table.story;
    const { seq: from } = this.seen.value;
    const missed = this.isBehind
      ? passages.filter(({ seq }) => seq > from && !struck.has(seq))
      : [];
    return missed.some(({ seq }) => seq <= this.end) ? missed : [];
  }

  dismiss(): void {
    this.seen.value = { seq: this.table.view.seq, at: Date.now() };
  }
}
