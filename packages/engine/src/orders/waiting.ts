// Which prompts wait for a person, and which are answered for them.
import { AUTOPILOT, promptsOf, type Prompt, type System, type View } from '#kernel';
import type { Reaction } from './rules.ts';
import { isAway, type Plan } from './state.ts';

/** Nothing is decided for someone before they could have come back to a copy of their campaign. */
const mayStandIn = ({ campaign, play }: View, { seat }: Prompt) =>
  isAway(campaign, seat) && !play.held && !campaign.unclaimed.includes(seat);

/** Set if standing orders will answer the prompt. It tells nothing of what they are. */
export function reactionTo(
  system: Pick<System, 'orders'>,
  view: View,
  prompt: Prompt,
): Reaction | undefined {
  if (!mayStandIn(view, prompt)) return;
  if (!('called' in prompt)) return system.orders?.reaction?.(view, prompt);
  // Outside a fight, a roll that the narrator calls for is the player's move.
  return !prompt.called || view.play.fight ? { isPressing: true } : undefined;
}

/** The character whose own move a prompt asks for. */
export const moverIn = (system: System, prompt: Prompt) =>
  prompt.kind === system.orders?.turn ? (prompt as { character: string }).character : undefined;

export function planFor(system: System, view: View, prompt: Prompt): Plan | undefined {
  const mover = mayStandIn(view, prompt) && moverIn(system, prompt);
  const plan = mover ? view.documents[prompt.seat]?.plans?.[mover]?.plan : undefined;
  return plan?.fight === view.play.fight?.id ? plan : undefined;
}

/** The prompts that hold up play and are not the autopilot's. */
export const owedPrompts = (system: System, view: View) =>
  promptsOf(system, view).filter(({ seat, optional }) => seat !== AUTOPILOT && !optional);

/** The prompts that wait for a person, since neither the autopilot, orders nor a plan will answer them. */
export const waitedOn = (system: System, view: View): Prompt[] =>
  owedPrompts(system, view).filter(
    (prompt) => !reactionTo(system, view, prompt) && !planFor(system, view, prompt),
  );
