import type { Passage } from '@riposte/engine';

interface Chunk {
  key: number;
  passages: Passage[];
}

/**
 * Makes a function that cuts a story every so many commits.
 * A chunk that has not changed stays the same object, so it is not drawn again.
 */
export function cutEvery(commits: number): (passages: Passage[]) => Chunk[] {
  const keyOf = (passage?: Passage) => passage && Math.floor(passage.seq / commits);
  let earlier: Record<number, Chunk> = {};

  return (passages) => {
    const cut: typeof earlier = {};
    for (let start = 0, key; (key = keyOf(passages[start])) !== undefined;) {
      const old = earlier[key] ?? { key, passages: [] };
      const oldEnd = start + old.passages.length;
      const isKept = oldEnd > start && old.passages.at(-1) === passages[oldEnd - 1];
      let end = isKept ? oldEnd : start;
      while (keyOf(passages[end]) === key) end++;
      cut[key] = isKept && end === oldEnd ? old : { key, passages: passages.slice(start, end) };
      start = end;
    }
    return Object.values((earlier = cut));
  };
}
