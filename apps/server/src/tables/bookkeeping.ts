import type { State, System } from '@riposte/engine';
import { summaryOf } from '../storage/campaigns.ts';
import type { Store } from '../storage/store.ts';

const COMMITS_PER_SNAPSHOT = 200;
/** A large state is saved less often, so that saving it costs each move no more than this. */
const SNAPSHOT_LETTERS_PER_COMMIT = 2000;

/** What is stored beside one table's log and follows from it: its snapshot and its summary. */
export class Bookkeeping {
  /** The length of the last snapshot, which is about what the table takes of memory. */
  size = 0;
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
    const snapshot = await this.store.snapshots.load(this.id, this.system);
    [this.snapshotSeq, this.size] = [snapshot?.state.seq ?? 0, snapshot?.size ?? 0];
    return snapshot?.state;
  }

  keepSnapshot(state: State): void {
    const commits = state.seq - this.snapshotSeq;
    if (commits < Math.max(COMMITS_PER_SNAPSHOT, this.size / SNAPSHOT_LETTERS_PER_COMMIT)) return;
    this.snapshotSeq = state.seq;
    this.store.snapshots
      .save(this.id, this.system, state)
      .then((size) => (this.size = size), this.failed);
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
