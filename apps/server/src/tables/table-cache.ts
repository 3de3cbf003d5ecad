import type { State, System } from '@riposte/engine';
import { HttpError } from '../http/errors.ts';
import { yieldToSockets } from '../storage/pieces.ts';
import { summaryOf } from '../storage/summary.ts';
import type { Store } from '../storage/store.ts';
import { SHORT_OF_MEMORY } from './memory.ts';
import { postStatusOf } from './post-status.ts';

const COMMITS_PER_SNAPSHOT = 1000;
const COMMITS_PER_SNAPSHOT_AT_REST = 20;
/** A large state is saved less often, so that saving it costs each move no more than this. */
const SNAPSHOT_BYTES_PER_COMMIT = 2000;
const LEAST_GROWTH_BYTES = 256 * 1024;

/** What is stored beside one table's log and follows from it: its snapshot, its summary and how it stands by post. */
export class TableCache {
  private snapshotSize = 0;
  /** The large commits since the last snapshot, any of which may have made the state larger. */
  private growth = 0;
  private snapshotSeq = 0;
  private summarised = '';

  constructor(
    private readonly id: string,
    private readonly store: Store,
    /** None of this is the record, so a failure stops nothing. */
    private readonly failed: (error: unknown) => void,
  ) {}

  /** About what the table takes of memory. */
  get size(): number {
    return this.snapshotSize + this.growth;
  }

  /** `hasRoom` is asked once the size is known, and before anything of that size is read. */
  async loadSnapshot(hasRoom: () => boolean): Promise<State | undefined> {
    this.snapshotSize = await this.store.snapshots.sizeOf(this.id);
    if (!this.snapshotSize) return;
    if (!hasRoom()) {
      this.snapshotSize = 0;
      throw new HttpError(503, SHORT_OF_MEMORY);
    }
    const state = await this.store.snapshots.load(this.id);
    this.snapshotSeq = state?.seq ?? 0;
    return state;
  }

  /** `bytes` is the size of the commit that led to this state. */
  keepSnapshot(state: State, bytes = 0): void {
    if (bytes > SNAPSHOT_BYTES_PER_COMMIT) this.growth += bytes;
    const isDue =
      state.seq - this.snapshotSeq >=
        Math.max(COMMITS_PER_SNAPSHOT, this.snapshotSize / SNAPSHOT_BYTES_PER_COMMIT) ||
      this.growth >= Math.max(LEAST_GROWTH_BYTES, this.snapshotSize / 2);
    // After a long commit, other tables have waited enough for one turn.
    if (isDue) this.save(state, bytes > LEAST_GROWTH_BYTES ? yieldToSockets() : undefined);
  }

  /** When everyone has left, so that whoever comes next need not wait for a replay. */
  keepSnapshotAtRest(state: State): void {
    const behind = state.seq - this.snapshotSeq;
    if (
      behind >= Math.max(COMMITS_PER_SNAPSHOT_AT_REST, this.size / SNAPSHOT_BYTES_PER_COMMIT / 10)
    )
      this.save(state);
  }

  private save(state: State, after?: Promise<unknown>): void {
    [this.snapshotSeq, this.snapshotSize, this.growth] = [state.seq, this.size, 0];
    const save = () => this.store.snapshots.save(this.id, state);
    (after?.then(save) ?? save()).then((size) => (this.snapshotSize = size), this.failed);
  }

  async summarise(state: State): Promise<void> {
    const summary = summaryOf(state);
    const text = JSON.stringify(summary);
    if (text === this.summarised || state.seq === 0) return;
    await this.store.campaigns
      .summarise(this.id, summary)
      .then(() => (this.summarised = text), this.failed);
  }

  /** Notes how a table stands by post, or that it has gone live. */
  async keepPost(system: System, state: State): Promise<void> {
    const { posts } = this.store;
    const written = state.campaign.post
      ? posts.note(this.id, postStatusOf(system, state, Date.now()))
      : posts.remove(this.id, state.seq);
    await written.catch(this.failed);
  }

  /** Another process has stored commits, and may have written a summary of its own. */
  forgetSummary(): void {
    this.summarised = '';
  }
}
