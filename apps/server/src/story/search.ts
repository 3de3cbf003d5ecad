import { folded, known, passageOf, refuse, wordsIn, type Passage } from '@riposte/engine';
import type { Store } from '../storage/store.ts';
import { passageFor, type SeatContext } from './reader.ts';

const MATCHES_PER_PAGE = 30;

interface Query {
  before?: number;
  /** Names the story's wording. An index of any other is built again. */
  version: string;
}

const wordsOf = ({ lines }: Passage) =>
  folded(lines.map(({ lead = '', text }) => `${lead} ${text}`).join('\n'));

/** Nobody can type the control character, so no search for words finds it. */
const markOf = (character: string) => `\u0001${character}\u0001`;
const marksOf = ({ lines }: Passage) => lines.flatMap(({ history = [] }) => history.map(markOf));

/** A search with another wording has taken the index over. If this one took it back, neither might ever finish. */
const overtaken = () => refuse("The story's wording has just changed. Search again.", 'expired');

/** Indexes from a commit on, until it is done or another search gets ahead. */
async function indexAfter(
  { log, storyIndex }: Store,
  { id, system, state }: SeatContext,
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
    storing = storyIndex.extend(id, version, { after, upTo, changed, rows });
    // It is awaited later, and must not count as unhandled until then.
    storing.catch(() => {});
    after = upTo;
  }
  await storing;
}

/** The index is brought up to date by searching, so that play never pays for it. */
async function updateIndex(store: Store, seatContext: SeatContext, version: string): Promise<void> {
  const { id, state } = seatContext;
  let reached = await store.storyIndex.reaches(id, version);
  if (reached === undefined) await store.storyIndex.changeVersion(id, version);
  for (reached ??= 0; reached < state.seq;) {
    await indexAfter(store, seatContext, version, reached, state.seq);
    const further: number = (await store.storyIndex.reaches(id, version)) ?? 0;
    // Also when the campaign is being deleted, and its log has become shorter.
    reached = further > reached ? further : overtaken();
    // A message may have been changed between reading its words and storing them.
    if (reached >= state.seq) await indexAfter(store, seatContext, version, reached);
  }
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
