import type { Passage } from '@riposte/engine';
import type { StoryPage } from '@riposte/protocol';

const ENOUGH_TO_FILL_A_SCREEN = 20;

/** The part of the story that this phone has read: one unbroken stretch, ending at the present. */
export class Story {
  passages = $state.raw<Passage[]>([]);
  /** The latest passage that arrived live, for a screen reader. */
  news = $state.raw<Passage>();
  /** The earliest commit that `passages` covers. */
  from = $state(1);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never edited
  readonly struck = $derived(new Set(this.passages.flatMap(({ strikes }) => strikes ?? [])));

  private upTo = 0;
  private loading: Promise<void> | null = null;

  constructor(private readonly pageBefore: (seq: number) => Promise<StoryPage | null>) {}

  add(passage: Passage): void {
    this.upTo = passage.seq;
    if (!passage.lines.length) return;
    this.passages = [...this.passages, passage];
    this.news = passage;
  }

  /** After a snapshot at `seq`, fills in what happened while this phone was away. */
  async resumeAt(seq: number): Promise<void> {
    const { upTo, from } = this;
    if (seq === upTo) return this.passages.length ? undefined : this.loadEarlier();
    this.upTo = seq;
    const page = await this.pageBefore(seq + 1);
    // What was read before is kept only if the page reaches back to it.
    const joinsUp = page !== null && page.from <= upTo + 1 && upTo > 0;
    const start = page?.from ?? seq + 1;
    const before = joinsUp ? this.passages.filter((passage) => passage.seq < start) : [];
    this.passages = [
      ...before,
      ...(page?.passages ?? []),
      ...this.passages.filter((passage) => passage.seq > seq),
    ];
    this.from = joinsUp ? Math.min(from, start) : start;
    if (this.passages.length < ENOUGH_TO_FILL_A_SCREEN) await this.loadEarlier();
  }

  loadEarlier(): Promise<void> {
    return (this.loading ??= this.readEarlier().finally(() => (this.loading = null)));
  }

  private async readEarlier(): Promise<void> {
    const { from } = this;
    const page = from > 1 ? await this.pageBefore(from) : null;
    if (!page || from !== this.from) return;
    this.passages = [...page.passages, ...this.passages];
    this.from = page.from;
  }
}
