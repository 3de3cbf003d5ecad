export const CHECK_DICE = { easy: 6, normal: 8, hard: 10 } as const;
export type Difficulty = keyof typeof CHECK_DICE;
export const DIFFICULTIES = Object.keys(CHECK_DICE) as Difficulty[];

export const CONTEST_DIE = 6;
export const INITIATIVE_DIE = 6;

/** The two halves of a simple contest. */
export const CONTEST_ROLES = ['actor', 'contester'] as const;
export type ContestRole = (typeof CONTEST_ROLES)[number];
