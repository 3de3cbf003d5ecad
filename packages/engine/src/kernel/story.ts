import { campaignStory } from '../campaign/story.ts';
import type { SystemView } from './system.ts';
import { handlerFor } from './types.ts';
import type { ByType, Commit, KernelEvent, Shapes, StoryLine } from './types.ts';

export const diceShown = (dice: readonly number[], faces: readonly number[]) =>
  faces.map((face, index) => ({ sides: dice[index] ?? 0, face }));

const kernelStory: Partial<ByType<KernelEvent, [], StoryLine | undefined>> = {
  diceDrawn: ({ enteredFor, dice, faces }) =>
    enteredFor === undefined
      ? undefined
      : {
          kind: 'note',
          text: `Entered from real dice for ${enteredFor}.`,
          dice: diceShown(dice, faces),
        },
  diceHidden: ({ by }) => ({ kind: 'note', text: `${by} rolls in secret.` }),
  diceSealed: ({ restored }) =>
    restored && {
      kind: 'override',
      text: 'The campaign goes on from a backup. The dice have new keys.',
    },
  rollClosed: ({ calledOff }) =>
    calledOff === undefined
      ? undefined
      : { kind: 'override', text: `The narrator calls off the roll for ${calledOff}.` },
  setupChanged: ({ note }) => (note === undefined ? undefined : { kind: 'override', text: note }),
  narratorStoodIn: ({ who }) => ({ kind: 'override', text: `The narrator decides for ${who}.` }),
  stepUndone: () => ({ kind: 'override', text: 'The narrator takes back a step.' }),
};

/** One commit as the story tells it. */
export interface Passage {
  seq: number;
  lines: StoryLine[];
  /** An earlier commit that this one undid, which is shown struck through (G2). */
  strikes?: number;
}

export function tell<S extends Shapes>(system: SystemView<S>, { seq, events }: Commit<S>): Passage {
  const passage: Passage = { seq, lines: [] };
  for (const [, event] of events) {
    for (const wording of [system.story, campaignStory, kernelStory]) {
      const line = handlerFor<[], StoryLine | undefined>(wording, event)?.(event);
      if (line) passage.lines.push(line);
    }
    if (event.type === 'stepUndone' && 'step' in event) passage.strikes = event.step;
  }
  return passage;
}
