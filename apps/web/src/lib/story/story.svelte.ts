import type { Passage, StoryLine } from '@riposte/engine';
import type { StoryPage } from '@riposte/protocol';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';

const ENOUGH_TO_FILL_A_SCREEN = 20;
const SHOWN_AT_ONCE = 12;

/** The part of the story that this phone has read: one unbroken stretch, ending at the present. */
export class Story {
  passages = $state.raw<Passage[]>([]);
  /** The latest passage that arrived live, for a screen reader. */
  news = $state.raw<Passage>();
  /** The commit of the latest snapshot. What came up to it did not arrive live. */
  resumedAt = $state(0);
  /** The earliest commit that has been read. */
  private from = $state(1);
  /** Read but not yet shown: a whole page at once would make scrolling stutter. */
  private waiting = $state.raw<Passage[]>([]);
  readonly hasEarlier = $derived(this.from > 1 || this.waiting.length > 0);
  readonly struck = new SvelteSet<number>();
  /** The latest change to each message. With no text, it was taken back. */
  private readonly changes = new SvelteMap<number, { seq: number; text?: string }>();
  /** The message whose dialog is open. */
  opened = $state.raw<{ seq: number; line: StoryLine }>();

  private upTo = 0;
  /** The table's own names for things, as the passages have them. Null when that is not known. */
  private names?: string | null;
  private loading: Promise<void> | null = null;

  constructor(private readonly fetchPage: (seq: number) => Promise<StoryPage | null>) {}

  add(passage: Passage): void {
    this.upTo = passage.seq;
    this.note(passage);
    if (passage.changes) this.applyChanges();
    if (!passage.lines.length) return;
    this.news = { ...passage, at: Date.now() };
    this.passages = [...this.passages, this.news];
  }

  /** Passages as they stand now, which may have been read before a message in them was changed. */
  current(passages: Passage[]): Passage[] {
    return passages.flatMap((passage) => {
      const change = this.changes.get(passage.seq);
      const lines = !change
        ? passage.lines
        : passage.lines.flatMap((line) => {
            if (!line.message) return line;
            const message = { ...line.message, edited: true };
            return change.text === undefined ? [] : { ...line, text: change.text, message };
          });
      // Each is a new object, or a chunk that ends in a later passage would not be drawn again.
      return lines.length ? { ...passage, lines } : [];
    });
  }

  /** After a snapshot at `seq`, fills in what happened while this phone was away. */
  async resumeAt(seq: number): Promise<void> {
    const { upTo, from } = this;
    this.resumedAt = seq;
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
    this.waiting = joinsUp ? this.waiting.filter((passage) => passage.seq < start) : [];
    // What this phone knew of a message may have been overtaken in the part that it has not read.
    for (const [message, change] of this.changes)
      if (!joinsUp && change.seq < start) this.changes.delete(message);
    if (this.changes.size) this.applyChanges();
    this.from = joinsUp ? Math.min(from, start) : start;
    if (this.passages.length < ENOUGH_TO_FILL_A_SCREEN) await this.loadEarlier();
  }

  /** Reads everything again if the table has renamed something. */
  async wordWith(vocabulary: string[]): Promise<void> {
    const [old, names] = [this.names, JSON.stringify(vocabulary)];
    this.names = names;
    if (old === undefined || old === names) return;
    const reworded: Record<number, Passage> = {};
    for (let before = this.upTo + 1; before > this.from;) {
      const page = await this.fetchPage(before);
      if (names !== this.names) return;
      if (!page) return void (this.names = null);
      for (const passage of page.passages) reworded[passage.seq] = passage;
      before = page.from;
    }
    const renewed = (some: Passage[]) => this.current(some.map((old) => reworded[old.seq] ?? old));
    [this.passages, this.waiting] = [renewed(this.passages), renewed(this.waiting)];
  }

  loadEarlier(): Promise<void> {
    return (this.loading ??= this.readEarlier().finally(() => (this.loading = null)));
  }

  private async pageBefore(seq: number): Promise<StoryPage | null> {
    const page = await this.fetchPage(seq);
    for (const passage of page?.passages ?? []) this.note(passage);
    return page && { ...page, passages: this.current(page.passages) };
  }

  private note({ seq, strikes, changes }: Passage): void {
    if (strikes) this.struck.add(strikes);
    if (changes && seq > (this.changes.get(changes.message)?.seq ?? 0))
      this.changes.set(changes.message, { seq, text: changes.text });
  }

  private applyChanges(): void {
    [this.passages, this.waiting] = [this.current(this.passages), this.current(this.waiting)];
    // A screen reader's announcement holds the old words too.
    if (this.news && this.changes.has(this.news.seq)) this.news = undefined;
  }

  private async readEarlier(): Promise<void> {
    while (!this.waiting.length && this.from > 1) {
      const { from } = this;
      const page = await this.pageBefore(from);
      if (!page || from !== this.from) return;
      [this.waiting, this.from] = [page.passages, page.from];
    }
    this.passages = [...this.waiting.slice(-SHOWN_AT_ONCE), ...this.passages];
    this.waiting = this.waiting.slice(0, -SHOWN_AT_ONCE);
  }
}
