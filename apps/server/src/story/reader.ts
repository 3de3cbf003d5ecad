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
export interface SeatContext {
  id: string;
  system: System;
  state: State;
  seat: SeatId;
}

const MATCHES_PER_PAGE = 30;

const wordsOf = ({ lines }: Passage) =>
  searchable(lines.map(({ lead = '', text }) => `${lead} ${text}`).join('\n'));
const passageFor = ({ system, state, seat }: SeatContext, commit: StoredCommit) =>
  tell(system, commitFor(state.campaign, seat, commit));

/** The story after one commit and up to another, in pieces. */
export async function* passagesBetween(
  store: Store,
  seatContext: SeatContext,
  after: number,
  upTo = seatContext.state.seq,
): AsyncGenerator<Passage[]> {
  for await (const commits of store.log.pages(seatContext.id, after, upTo)) {
    yield commits
      .map((commit) => passageFor(seatContext, commit))
      .filter(({ lines }) => lines.length);
  }
}

export async function pageBefore(
  store: Store,
  seatContext: SeatContext,
  seq: number,
): Promise<StoryPage> {
  const last = Math.min(seq - 1, seatContext.state.seq);
  const after = Math.max(0, last - WIRE_LIMITS.commitsPerStoryPage);
  const passages: Passage[] = [];
  for await (const piece of passagesBetween(store, seatContext, after, last))
    passages.push(...piece);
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
async function updateIndex({ log, storyIndex }: Store, { id, system }: SeatContext): Promise<void> {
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
export async function search(store: Store, seatContext: SeatContext, query: string, seq: number) {
  const words = searchable(query).split(' ').slice(0, 10);
  const passages: Passage[] = [];
  await updateIndex(store, seatContext);
  for (let before: number | undefined = seq; before && passages.length <= MATCHES_PER_PAGE;) {
    const found: number[] = await store.storyIndex.find(
      seatContext.id,
      words,
      before,
      2 * MATCHES_PER_PAGE,
    );
    const visible = (await store.log.at(seatContext.id, found))
      .reverse()
      .map((commit) => passageFor(seatContext, commit));
    passages.push(
      ...visible.filter((passage) => words.every((word) => wordsOf(passage).includes(word))),
    );
    before = found.at(-1);
  }
  const page = passages.slice(0, MATCHES_PER_PAGE);
  return {
    passages: page,
    struck: await store.storyIndex.struckAmong(
      seatContext.id,
      page.map((passage) => passage.seq),
    ),
    hasMore: passages.length > page.length,
  };
}
