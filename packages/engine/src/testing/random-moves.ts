import type { SeededRandom } from '../dice/seeded-random.ts';
import { viewFor } from '../kernel/audience.ts';
import type { Commit } from '../kernel/events.ts';
import { promptsOf } from '../kernel/prompts.ts';
import { AUTOPILOT } from '../kernel/state.ts';
import type { Prompt, RollQuestion, SeatId, Shapes, State, View } from '../kernel/state.ts';
import type { System } from '../kernel/system.ts';
import { NARRATOR, type AnyCommand } from './game.ts';
import { answerRoll, sharedAside, type Sent } from './shared-moves.ts';

/** How to play one system at random. It is shown only the acting seat's view. */
export interface RandomPlayer<S extends Shapes> {
  /** A legal answer to one of the system's prompts. The suite adds the prompt's id. */
  answer(
    view: View<S>,
    prompt: Extract<Prompt<S>, S['question']>,
    chance: SeededRandom,
  ): AnyCommand;
  /** A legal way for play to go on when nobody is being asked anything. */
  proceed(view: View<S>, chance: SeededRandom): Sent;
  /** Something unprompted. It may be refused. */
  aside(view: View<S>, chance: SeededRandom): Sent;
  /** The same command with another secret in it, and the seats entitled to tell the two apart. */
  twin(
    view: View<S>,
    sent: Sent,
    chance: SeededRandom,
  ): { command: AnyCommand; entitled: SeatId[] } | null;
  /** Whether the rules let this commit show a secret, or something that follows from one. */
  reveals(commit: Commit<S>): boolean;
}

/** Somebody's next move, and whether the rules must allow it. */
export function randomMove<S extends Shapes>(
  system: System<S>,
  player: RandomPlayer<S>,
  state: State<S>,
  chance: SeededRandom,
): [Sent, mustBeLegal?: true] {
  const view = viewFor(state, NARRATOR);
  const prompts = promptsOf(system, state);
  if (chance.oneIn(5)) return [player.aside(view, chance)];
  if (chance.oneIn(6)) return [sharedAside(system, view, prompts[0]?.id ?? '', chance)];
  if (prompts.every(({ optional }) => optional) && (!prompts.length || chance.oneIn(2)))
    return [player.proceed(view, chance), true];

  const prompt = chance.pick(prompts);
  const actor = chance.oneIn(12) ? NARRATOR : prompt.seat;
  const command =
    prompt.kind === 'roll'
      ? answerRoll(view, prompt as RollQuestion, chance)
      : player.answer(viewFor(state, actor), prompt as Extract<Prompt<S>, S['question']>, chance);
  const sent: Sent = [actor, { ...command, prompt: prompt.id }];
  return actor === AUTOPILOT && state.campaign.paused ? [sent] : [sent, true];
}
