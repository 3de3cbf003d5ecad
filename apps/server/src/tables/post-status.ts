import {
  deadlineOf,
  nextStandIn,
  NOBODY,
  waitedOn,
  type State,
  type System,
} from '@riposte/engine';
import type { PostStatus } from '../storage/posts.ts';

/** A move that is due at once is left this long to the process that has the table, before another looks. */
const HEAD_START_MS = 10_000;

export function postStatusOf(system: System, state: State, now: number): PostStatus {
  const waiting: PostStatus['waiting'] = {};
  for (const prompt of waitedOn(system, state)) waiting[prompt.seat] ??= deadlineOf(state, prompt);
  const next = nextStandIn(system, state, NOBODY, now);
  return { seq: state.seq, dueAt: next ? now + (next.wait || HEAD_START_MS) : null, waiting };
}
