import type { State, System } from '@riposte/engine';
import { summaryOf } from '../storage/campaigns.ts';
import type { Store } from '../storage/store.ts';

const COMMITS_PER_SNAPSHOT = 200;

/** What is stored beside one table's log and follows from it: its snapshot, its summary and its size. */
export class Bookkeeping {
  /** Whether the narrator's storage was full when last measured. */
  isFull = false;
  private snapshotSeq = 0;
  private summarised = '';

  constructor(
    private readonly id: string,
    private readonly system: System,
    private readonly store: Store,
    /** None of this is the record, so a failure stops nothing. */
    private readonly failed: (error: unknown) => void,
  ) {}

  async loadSnapshot(): Promise<State | undefined> {
    const state = await this.store.snapshots.load(this.id, this.system);
    this.snapshotSeq = state?.seq ?? 0;
    return state;
  }

  keepSnapshot(state: State): void {
    if (state.seq - this.snapshotSeq < COMMITS_PER_SNAPSHOT) return;
    this.snapshotSeq = state.seq;
    this.store.snapshots.save(this.id, this.system, state).catch(this.failed);
    this.store.usage
      .measure(this.id, state.seq)
      .then(() => this.checkFull())
      .catch(this.failed);
  }

  async checkFull(): Promise<boolean> {
    return (this.isFull = await this.store.usage.isFullAt(this.id));
  }

  async summarise(state: State): Promise<void> {
    const summary = summaryOf(this.system, state);
    const text = JSON.stringify(summary);
    if (text === this.summarised || state.seq === 0) return;
    await this.store.campaigns
      .summarise(this.id, summary)
      .then(() => (this.summarised = text), this.failed);
  }

  /** Another process has stored commits, and may have written a summary of its own. */
  forgetSummary(): void {
    this.summarised = '';
  }
}
