// The story's plainest lines.
import type { StoryLine } from './types.ts';

export const note = (text: string): StoryLine => ({ kind: 'note', text });
/** G1: the narrator steps in, where everyone can see it. */
export const override = (text: string): StoryLine => ({ kind: 'override', text });
