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

/**
 * A deadline covers the prompts that were open when it was set, and stands until the last of them is
 * answered. One that opens meanwhile gets the next, so nobody has less than the full time.
 */
export function deadlineAt(system: System, view: View, { hours }: Post): Timer | null {
  const open = owedPrompts(system, view)
    .filter((prompt) => !reactionTo(system, view, prompt))
    .filter((prompt) => defaultMove(system, view, prompt, new SeededRandom(0)))
    .map(({ id }) => id);
  const running = view.clock?.prompts;
  const prompts = running?.some((id) => open.includes(id)) ? running : open;
  return prompts[0] ? { key: prompts[0], seconds: hours * 3600, prompts } : null;
}

/** When a prompt's default move is made, unless the clock stands still. */
export const deadlineOf = ({ clock }: View, { id }: Pick<Prompt, 'id'>) =>
  clock?.prompts?.includes(id) ? clock.deadline : null;
