import { evolveState, type Commit, type State, type System } from '@riposte/engine';
import { yieldToSockets } from '../storage/pieces.ts';

/** Play seldom comes to more, but 0.2.0 stored imports with any number. */
export const EVENTS_AT_ONCE = 200;

/** `evolveState` for a commit that would otherwise keep other tables waiting. */
export async function evolveInSlices(
  system: System,
  before: State,
  { seq, events, undo }: Commit,
): Promise<State> {
  let state = before;
  for (let start = 0; start < events.length; start += EVENTS_AT_ONCE) {
    state = evolveState(system, state, {
      seq,
      events: events.slice(start, start + EVENTS_AT_ONCE),
    });
    await yieldToSockets();
  }
  if (!undo) return state;
  // Undo must lead back to before the first slice.
  const { undoable, rewinds } = evolveState(system, before, { seq, events: [], undo });
  return { ...state, undoable, rewinds };
}
