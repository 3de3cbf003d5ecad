// The index of a story's words. No move waits for it: a search brings it up to date, and so does a process with time to spare.
import { folded, known, passageOf, refuse, storyVersion, type Passage } from '@riposte/engine';
import type { Store } from '../storage/store.ts';
import type { SeatContext } from './reader.ts';

type Indexed = Omit<SeatContext, 'seat'> & { signal?: AbortSignal };

/** A search makes up for this many in about a tenth of a second. */
const MOST_UNINDEXED = 5000;
/** The share of its time that a process may have been at work, and still have some to spare. */
const BUSY = 0.8;

export const wordsOf = ({ lines }: Passage) =>
  folded(lines.map(({ lead = '', text }) => `${lead} ${text}`).join('\n'));

/** Nobody can type the control character, so no search for words finds it. */
export const markOf = (character: string) => `\u0001${character}\u0001`;
const marksOf = ({ lines }: Passage) => lines.flatMap(({ history = [] }) => history.map(markOf));

/** A search with another wording has taken the index over. If this one took it back, neither might ever finish. */
export const overtaken = () =>
  refuse("The story's wording has just changed. Search again.", 'expired');

/** Indexes from a commit on, until it is done or another search gets ahead. */
async function indexAfter(
  { log, storyIndex }: Store,
  { id, system, state, signal }: Indexed,
  version: string,
  after: number,
  last?: number,
): Promise<void> {
  // Each piece is stored while the next is read.
  let storing = Promise.resolve(true);
  for await (const commits of log.pages(id, after, last)) {
    const upTo = known(commits.at(-1)).seq;
    const passages = commits.map((commit) => passageOf(system, commit, state.setup));
    // Those from before this piece were indexed with words that they no longer have.
    const changed = passages
      .flatMap(({ changes }) => changes?.message ?? [])
      .filter((seq) => seq <= after);
    if (changed.length)
      for (const commit of await log.at(id, changed))
        passages.push(passageOf(system, commit, state.setup));
    const rows = passages
      .filter(({ lines }) => lines.length)
      .map((passage) => ({
        seq: passage.seq,
        text: [wordsOf(passage), ...marksOf(passage)].join('\n'),
        strikes: passage.strikes ?? null,
      }));
    if (!(await storing)) return;
    signal?.throwIfAborted();
    storing = storyIndex.extend(id, version, { after, upTo, changed, rows });
    // It is awaited later, and must not count as unhandled until then.
    storing.catch(() => {});
    after = upTo;
  }
  await storing;
}

export async function updateIndex(store: Store, table: Indexed, version: string): Promise<void> {
  const { id, state } = table;
  let reached = await store.storyIndex.reaches(id, version);
  if (reached === undefined) await store.storyIndex.changeVersion(id, version);
  for (reached ??= 0; reached < state.seq;) {
    await indexAfter(store, table, version, reached, state.seq);
    const further: number = (await store.storyIndex.reaches(id, version)) ?? 0;
    // Also when the campaign is being deleted, and its log has become shorter.
    reached = further > reached ? further : overtaken();
    // A message may have been changed between reading its words and storing them.
    if (reached >= state.seq) await indexAfter(store, table, version, reached);
  }
}

/** Keeps a long campaign's first search short. */
export class BackgroundIndexing {
  private readonly reached = new WeakMap<Indexed, number>();
  private load = performance.eventLoopUtilization();
  private readonly stopping = new AbortController();
  running?: Promise<void>;

  constructor(private readonly store: Store) {}

  /** Takes up one table that is far behind. Call it every few seconds. */
  look(tables: Iterable<Indexed>): void {
    const { utilization } = performance.eventLoopUtilization(this.load);
    this.load = performance.eventLoopUtilization();
    if (this.running || utilization > BUSY) return;
    for (const table of tables) {
      const { id, system, state } = table;
      if (state.seq - (this.reached.get(table) ?? 0) <= MOST_UNINDEXED) continue;
      this.reached.set(table, state.seq);
      this.running = updateIndex(
        this.store,
        { id, system, state, signal: this.stopping.signal },
        storyVersion(system, state.setup),
      )
        // A search will meet the same fault, and report it.
        .catch(() => {})
        .finally(() => (this.running = undefined));
      return;
    }
  }

  /** Resolves once nothing is being read or stored. The next process goes on from there. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }
}
