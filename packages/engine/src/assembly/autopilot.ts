import type { Command, Shapes, View } from '#kernel';
import { pilotsIn } from '../autopilot/state.ts';
import type { Random } from '../dice/random.ts';

/** What every player can see. */
export type PublicView<S extends Shapes = Shapes> = Pick<View<S>, 'campaign' | 'setup' | 'play'>;

export const publicView = <S extends Shapes>({
  campaign,
  setup,
  play,
}: PublicView<S>): PublicView<S> => ({ campaign, setup, play });

/** Answers one of a system's questions with an ordinary command, leaving out the prompt's id. Null is for one that is no part of a fight. */
export type Policy<S extends Shapes = Shapes> = (
  view: PublicView<S>,
  question: S['question'],
  random: Random,
) => Command | null;

/** What a rule system supplies. */
export interface AutopilotRules<S extends Shapes = Shapes> {
  /** For any seat's question, the narrator's too. */
  answer(...asked: Parameters<Policy<S>>): Command | null;
  /** Milliseconds to wait before answering. It never depends on the answer, which may be a secret. */
  pace(question: S['question']): number;
}

export interface Autopilot<S extends Shapes = Shapes> extends AutopilotRules<S> {
  /** Whether anyone is on it. Tables where nobody is are spared a search of their prompts. */
  isEngaged(view: PublicView<S>): boolean;
}

export const autopilotOf = <S extends Shapes>(rules: AutopilotRules<S>): Autopilot<S> => ({
  ...rules,
  isEngaged: ({ setup }) => Object.values(pilotsIn(setup) ?? {}).some(({ on }) => on),
  answer: (view, asked, random) => view.play.fight && rules.answer(view, asked, random),
});

/** One of some commands, before it is addressed to a prompt. */
export type Answer<Commands> = Commands extends { prompt: string }
  ? Omit<Commands, 'prompt'>
  : never;
