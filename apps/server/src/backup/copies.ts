// The automatic copies in the data folder: what they are called, and which are kept.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** So that a deleted campaign is in no copy 30 days later, with time to spare for noticing. */
const KEPT_FOR_MS = 30 * DAY_MS - HOUR_MS;
const SPANS = [
  { length: DAY_MS, kept: 2 },
  { length: 7 * DAY_MS, kept: 3 },
];

export interface Copy {
  name: string;
  at: number;
  /** Tells one database from another that took its place, such as a new one after a loss. */
  origin: string;
  occasion?: 'before-upgrade' | 'before-rewind';
}

const NAME = /^([\d-]{10}T\d\d)(\d\d)(\d\d)Z-([a-z\d]+)(?:-(before-upgrade|before-rewind))?\.db$/;

export const copiesFolderIn = (folder: string) => join(folder, 'backups');

export function nameOf({ at, origin, occasion }: Omit<Copy, 'name'>): string {
  const time = new Date(at).toISOString().replace(/:|\.\d+/g, '');
  return `${time}-${origin}${occasion ? `-${occasion}` : ''}.db`;
}

/** Oldest first. A file with any other name is the host's, and is left alone. */
export function copiesIn(folder: string): Copy[] {
  const names = existsSync(copiesFolderIn(folder)) ? readdirSync(copiesFolderIn(folder)) : [];
  return names.sort().flatMap((name) => {
    const [, hour, minute, second, origin, occasion] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}Z`);
    return origin && at ? [{ name, at, origin, occasion: occasion as Copy['occasion'] }] : [];
  });
}

/**
 * Of one database's copies, oldest first, those to let go. The latest stays, and the first of each
 * of the last few days and weeks that have any, so no number of new ones pushes out last week's.
 */
export function surplusOf(copies: Copy[], now: number): Copy[] {
  const routine = copies.filter(({ occasion }) => !occasion);
  const firsts = SPANS.flatMap(({ length, kept }) => {
    const spanOf = (copy?: Copy) => copy && Math.floor(copy.at / length);
    return routine.filter((copy, at) => spanOf(copy) !== spanOf(routine[at - 1])).slice(-kept);
  });
  const kept = new Set([...firsts, routine.at(-1)]);
  return copies.filter(
    (copy) => now - copy.at > KEPT_FOR_MS || (!copy.occasion && !kept.has(copy)),
  );
}
