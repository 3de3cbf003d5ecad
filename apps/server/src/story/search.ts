import { wordsIn, type Passage } from '@riposte/engine';
import type { Store } from '../storage/store.ts';
import { markOf, overtaken, updateIndex, wordsOf } from './indexing.ts';
import { passageFor, type SeatContext } from './reader.ts';

const MATCHES_PER_PAGE = 30;

interface Query {
  before?: number;
  /** Names the story's wording. An index of any other is built again. */
  version: string;
}

/** Passages that hold every word. */
export function search(store: Store, seatContext: SeatContext, query: Query & { words: string }) {
  const words = wordsIn(query.words).slice(0, 10);
  return lookUp(store, seatContext, query, words, (passage) =>
    words.every((word) => wordsOf(passage).includes(word)) ? passage.lines : [],
  );
}

/** The lines that tell what a character has gained, lost and learned. */
export function historyOf(store: Store, seatContext: SeatContext, query: Query, character: string) {
  return lookUp(store, seatContext, query, [markOf(character)], ({ lines }) =>
    lines.filter(({ history }) => history?.includes(character)),
  );
}

/** Newest first. A match that the seat may not see leaves no trace. */
async function lookUp(
  store: Store,
  seatContext: SeatContext,
  query: Query,
  words: string[],
  linesOf: (passage: Passage) => Passage['lines'],
) {
  const { id, state } = seatContext;
  const { log, storyIndex } = store;
  const passages: Passage[] = [];
  await updateIndex(store, seatContext, query.version);
  let before: number | undefined = Math.min(query.before ?? Infinity, state.seq + 1);
  while (before && passages.length <= MATCHES_PER_PAGE) {
    const found: number[] = await storyIndex.find(id, words, before, 2 * MATCHES_PER_PAGE);
    for (const commit of (await log.at(id, found)).reverse()) {
      const passage = passageFor(seatContext, commit);
      const lines = linesOf(passage);
      if (lines.some(({ history }) => history)) passage.at = commit.at;
      if (lines.length) passages.push({ ...passage, lines });
    }
    before = found.at(-1);
  }
  if (((await storyIndex.reaches(id, query.version)) ?? 0) < state.seq) overtaken();
  const page = passages.slice(0, MATCHES_PER_PAGE);
  return {
    passages: page,
    struck: await storyIndex.struckAmong(
      id,
      page.map(({ seq }) => seq),
    ),
    hasMore: passages.length > page.length,
  };
}
