import {
  commitFor,
  passageOf,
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

export function passageFor({ system, state, seat }: SeatContext, commit: StoredCommit): Passage {
  const passage = passageOf(system, commitFor(state.campaign, seat, commit), state.setup);
  if (passage.lines.some(({ message }) => message)) passage.at = commit.at;
  return passage;
}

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
      .filter(({ lines, changes }) => lines.length || changes);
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
