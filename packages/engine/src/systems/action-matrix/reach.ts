// How far back a correction reaches (G3).
import { ownSides } from './standing.ts';
import type { Aim, Play, Result } from './state.ts';

/** A save that only follows up another roll's harm. */
export const isFollowUp = ({ kind }: Aim) => kind === 'wound' || kind === 'extraSave';

const touchedBy = ({ sides, aim }: Result) => [
  ...ownSides({ sides, aim }).map(({ character }) => character),
  ...('target' in aim ? [aim.target] : []),
];

/** The saves that a roll led to, and those that they led to, latest first. */
export function followUps(play: Play, { id }: Result): Result[] {
  return play.results
    .filter((later) => later.cause === id && !later.void && isFollowUp(later.aim))
    .flatMap((later) => [later, ...followUps(play, later).reverse()])
    .reverse();
}

/** G3: a roll can be corrected while it is the latest to touch its characters, its own follow-ups aside. */
export function isCorrectable(play: Play, result: Result): boolean {
  const [touched, own] = [touchedBy(result), followUps(play, result)];
  return (
    !result.void &&
    touched.every((id) => id in play.characters) &&
    play.results
      .slice(play.results.indexOf(result) + 1)
      .every(
        (later) =>
          later.void || own.includes(later) || !touchedBy(later).some((id) => touched.includes(id)),
      )
  );
}
