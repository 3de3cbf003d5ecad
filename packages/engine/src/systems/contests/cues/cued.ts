import type { CharacterId } from '#kernel';
import type { Intent } from '../events.ts';
import type { Contest, Secret } from '../state.ts';

/** The cues that still stand: those of this round, for characters who have their action. */
export function cuesIn(
  { id, round, ready }: Contest,
  secret?: Secret,
): Record<CharacterId, Intent> {
  const cues = secret?.cues;
  if (cues?.contest !== id || cues.round !== round) return {};
  return Object.fromEntries(Object.entries(cues.intents).filter(([one]) => ready.includes(one)));
}
