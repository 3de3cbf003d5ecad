import type { Commit, KernelEvent } from './events.ts';
import { listed } from './names.ts';
import type { Shapes } from './state.ts';
import {
  diceShown,
  note,
  override,
  type Pictured,
  type StoryLine,
  type Wording,
} from './story-line.ts';
import type { SystemView } from './system.ts';

export const kernelStory: Wording<KernelEvent> = {
  diceDrawn: ({ enteredFor, dice, faces }) =>
    enteredFor === undefined
      ? undefined
      : note(`Entered from real dice for ${enteredFor}.`, { dice: diceShown(dice, faces) }),
  diceHidden: ({ by }) => note(`${by} rolls in secret.`),
  diceSealed: ({ restored }) =>
    restored && override('The campaign goes on from a backup. The dice have new keys.'),
  rollClosed: ({ calledOff }) =>
    calledOff === undefined
      ? undefined
      : override(`The narrator calls off the roll for ${calledOff}.`),
  narratorStoodIn: ({ names }) => override(`The narrator decides for ${listed(names)}.`),
  stepUndone: () => override('The narrator takes back a step.'),
};

/** One commit as the story tells it. */
export interface Passage {
  seq: number;
  lines: StoryLine[];
  /** An earlier commit that this one undid, which is shown struck through (G2). */
  strikes?: number;
  /** An earlier message that this commit edited or, with no `text`, took back. */
  changes?: { message: number; text?: string };
  /** When a message was sent. Whoever reads the log adds it. */
  at?: number;
}

function withSubject(line: StoryLine, event: object): StoryLine {
  if (line.kind !== 'action' && line.kind !== 'result') return line;
  const { name, who = name && { name } } = event as { name?: string; who?: Pictured };
  return who && !('who' in line) ? { ...line, who } : line;
}

/** `setup` is the table's present one, whenever the commit was made. */
export function passageOf<S extends Shapes>(
  system: SystemView<S>,
  { seq, events }: Commit<S>,
  setup: S['setup'],
): Passage {
  const passage: Passage = { seq, lines: [] };
  for (const [, event] of events) {
    const { type } = event;
    const line = system.story[type]?.(event, setup);
    if (line && !('untold' in event)) passage.lines.push(withSubject(line, event));
    if (type === 'stepUndone' && 'step' in event) passage.strikes = event.step;
    if ((type === 'messageChanged' || type === 'whisperChanged') && 'message' in event)
      passage.changes = { message: event.message, text: event.text };
  }
  return passage;
}
