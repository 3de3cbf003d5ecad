import {
  commitFor,
  searchable,
  tell,
  type Passage,
  type SeatId,
  type State,
  type System,
} from '@riposte/engine';
import { WIRE_LIMITS, type StoryPage } from '@riposte/protocol';
import type { StoredCommit } from '../storage/commit-log.ts';
import type { Store } from '../storage/store.ts';

/** A campaign as one seat may read it. */
export interface Vantage {
  id: string;
  system: System;
  state: State;
  seat: SeatId;
}

const MATCHES_PER_PAGE = 30;

const wordsOf = ({ lines }: Passage) =>
  searchable(lines.map(({ lead = '', text }) => `${lead} ${text}`).join('\n'));
const passageFor = ({ system, state, seat }: Vantage, commit: StoredCommit) =>
  tell(system, commitFor(state.campaign, seat, commit));

/** The story after one commit and up to another, in pieces. */
export async function* passagesBetween(
  store: Store,
  vantage: Vantage,
  after: number,
  upTo = vantage.state.seq,
): AsyncGenerator<Passage[]> {
  for await (const commits of store.log.pages(vantage.id, after, upTo)) {
    yield commits.map((commit) => passageFor(vantage, commit)).filter(({ lines }) => lines.length);
  }
}

export async function pageBefore(store: Store, vantage: Vantage, seq: number): Promise<StoryPage> {
  const last = Math.min(seq - 1, vantage.state.seq);
  const after = Math.max(0, last - WIRE_LIMITS.commitsPerStoryPage);
  const passages: Passage[] = [];
  for await (const piece of passagesBetween(store, vantage, after, last)) passages.push(...piece);
  let room: number = WIRE_LIMITS.storyPageBytes;
  const overflowing = passages.findLastIndex(
    (passage) => (room -= Buffer.byteLength(JSON.stringify(passage))) < 0,
  );
  // The passage that overflows is kept, so that every page makes progress.
  const first = passages[overflowing];
  return first
    ? { passages: passages.slice(overflowing), from: first.seq }
    : { passages, from: after + 1 };
}

/** The index is brought up to date by searching, so that play never pays for it. */
async function updateIndex({ log, storyIndex }: Store, { id, system }: Vantage): Promise<void> {
  for await (const commits of log.pages(id, await storyIndex.reaches(id))) {
    const passages = commits
      .map((commit) => tell(system, commit))
      .filter(({ lines }, index) => lines.length || index === commits.length - 1);
    await storyIndex.add(
      id,
      passages.map((passage) => ({
        seq: passage.seq,
        text: wordsOf(passage),
        strikes: passage.strikes ?? null,
      })),
    );
  }
}

/** Passages before `seq` that hold every word, newest first. A match that the seat may not see leaves no trace. */
export async function search(store: Store, vantage: Vantage, query: string, seq: number) {
  const words = searchable(query).split(' ').slice(0, 10);
  const passages: Passage[] = [];
  await updateIndex(store, vantage);
  for (let before: number | undefined = seq; before && passages.length <= MATCHES_PER_PAGE;) {
    const found: number[] = await store.storyIndex.find(
      vantage.id,
      words,
      before,
      2 * MATCHES_PER_PAGE,
    );
    const visible = (await store.log.at(vantage.id, found))
      .reverse()
      .map((commit) => passageFor(vantage, commit));
    passages.push(
      ...visible.filter((passage) => words.every((word) => wordsOf(passage).includes(word))),
    );
    before = found.at(-1);
  }
  const page = passages.slice(0, MATCHES_PER_PAGE);
  return {
    passages: page,
    struck: await store.storyIndex.struckAmong(
      vantage.id,
      page.map((passage) => passage.seq),
    ),
    hasMore: passages.length > page.length,
  };
}
