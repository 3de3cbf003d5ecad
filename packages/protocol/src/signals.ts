// Gestures that pass between the people at a table, and are never stored.

export const REACTIONS = ['agree', 'laugh', 'love', 'cheer', 'gasp', 'dread'] as const;
export type Reaction = (typeof REACTIONS)[number];

export type Signal =
  | { type: 'reaction'; reaction: Reaction }
  /** A spot on a picture, as fractions of its width and height from the top left. */
  | { type: 'ping'; picture: string; x: number; y: number };
