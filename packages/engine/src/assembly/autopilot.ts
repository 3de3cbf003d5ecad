import type { Command, Shapes, View } from '#kernel';
import type { Random } from '../dice/random.ts';

/** What every player can see. */
export type PublicView<S extends Shapes = Shapes> = Pick<View<S>, 'campaign' | 'setup' | 'play'>;

export const publicView = <S extends Shapes>({
  campaign,
  setup,
  play,
}: PublicView<S>): PublicView<S> => ({ campaign, setup, play });

/** Answers one of a system's questions with an ordinary command, leaving out the prompt's id. */
export type Policy<S extends Shapes = Shapes> = (
  view: PublicView<S>,
  question: S['question'],
  random: Random,
) => Command;

export interface Autopilot<S extends Shapes = Shapes> {
  /** Whether anyone is on it. Tables where nobody is are spared a search of their prompts. */
  isEngaged(view: PublicView<S>): boolean;
  answer(...asked: Parameters<Policy<S>>): Command;
  /** Milliseconds to wait before answering. It never depends on the answer, which may be a secret. */
  pace(question: S['question']): number;
}

/** One of some commands, before it is addressed to a prompt. */
export type Answer<Commands> = Commands extends { prompt: string }
  ? Omit<Commands, 'prompt'>
  : never;
