// By post, the table's clock is a deadline in hours.
import type { Command, Prompt, System, Timer, View } from '#kernel';
import { publicView } from '../assembly/autopilot.ts';
import type { Random } from '../dice/random.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import type { Post } from './state.ts';
import { owedPrompts, reactionTo } from './waiting.ts';

/** What is done for someone who has not said otherwise. Null where only a person can decide. */
export function defaultMove(
  system: System,
  view: View,
  prompt: Prompt,
  random: Random,
): Command | null {
  if (prompt.kind === 'roll') return { type: 'throwDice' };
  return system.autopilot?.answer(publicView(view), prompt, random) ?? null;
}

/** The share of its time within which a deadline starts again for a prompt that has just opened. */
const FRESH = 0.05;

/**
 * A deadline covers the prompts that opened at about the same time, and stands until the last of them
 * is answered. One that opens later gets the next, so nobody has less than the full time.
 */
export function deadlineAt(system: System, view: View, { hours }: Post, now: number): Timer | null {
  const open = owedPrompts(system, view)
    .filter((prompt) => !reactionTo(system, view, prompt))
    .filter((prompt) => defaultMove(system, view, prompt, new SeededRandom(0)))
    .map(({ id }) => id);
  const { prompts: running = [], deadline, left = 0, length = 0 } = view.clock ?? {};
  const kept = running.filter((id) => open.includes(id));
  const added = open.filter((id) => !kept.includes(id));
  const isFresh = (deadline ? deadline - now : left) > (1 - FRESH) * length;
  const prompts = kept.length && !(added.length && isFresh) ? running : [...kept, ...added];
  const key = prompts.at(-1);
  return key ? { key, seconds: hours * 3600, prompts } : null;
}

/** When a prompt's default move is made, unless the clock stands still. */
export const deadlineOf = ({ clock }: View, { id }: Pick<Prompt, 'id'>) =>
  clock?.prompts?.includes(id) ? clock.deadline : null;
