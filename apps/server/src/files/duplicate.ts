// A copy of a campaign that is already at a table, and so needs none of an import's checks.
import { evolveState, initialState, picturesIn, viewFor } from '@riposte/engine';
import { packed } from '../storage/packed-commits.ts';
import type { Store } from '../storage/store.ts';
import type { SeatContext } from '../story/reader.ts';
import { checkStillThere, commitsSeenBy } from './campaign-file.ts';
import { lastParts, reopened, type CopyPart } from './copy-parts.ts';

export async function* partsOfDuplicate(
  store: Store,
  original: SeatContext,
  name: string,
): AsyncGenerator<CopyPart> {
  const { system, seat } = original;
  let state = initialState(system);
  for await (const commits of commitsSeenBy(store, original)) {
    const progress = { step: 'moves', done: state.seq, total: original.state.seq } as const;
    for (const commit of commits) state = evolveState(system, state, commit);
    yield { kind: 'commits', system: system.id, commits: packed(commits), progress };
  }
  const pictures = picturesIn(viewFor(state, seat));
  for (const [done, id] of pictures.entries()) {
    const webp = await store.pictures.get(original.id, id);
    const progress = { step: 'pictures', done, total: pictures.length } as const;
    if (webp) yield { kind: 'picture', id, webp, progress };
  }
  await checkStillThere(store, original.id);
  yield* lastParts(system, reopened(system, state, seat, name));
}
