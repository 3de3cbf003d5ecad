import type { ByType, SharedPlay, Wording } from '#kernel';
import { amendResult, keepEffects } from '../ledger/evolve.ts';
import type { LedgerEntry } from '../ledger/state.ts';
import type { KeptEvent } from './kept.ts';

export const evolveKept: ByType<KeptEvent, [play: SharedPlay], void> = {
  lineKept() {},
  effectsKept(play, { result, effects, costs }) {
    if (costs)
      amendResult<LedgerEntry>(play, result, {
        effects: costs.map((cost) => ({ ...cost, isCost: true })),
      });
    keepEffects(play, result, effects);
  },
};

export const keptStory: Wording<KeptEvent> = { lineKept: ({ type, ...line }) => line };
