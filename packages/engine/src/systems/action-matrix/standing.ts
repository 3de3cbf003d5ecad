// What can be read off the state of play, by the rules and the screens alike.
import type { Campaign } from '../../campaign/state.ts';
import { known } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import type { Character } from './character.ts';
import { prospectOf } from './pool.ts';
import type { Aim, Call, Matter, Play, Result } from './state.ts';

export const characterIn = (play: Play, id: CharacterId) => known(play.characters[id]);

export const fighters = (play: Play) =>
  (play.fight?.fighters ?? []).map((id) => characterIn(play, id));
export const isFighting = ({ fight }: Play, id: CharacterId) => !!fight?.fighters.includes(id);
export const hasActed = ({ fight }: Play, id: CharacterId) => !!fight?.acted.includes(id);
const isFoe = ({ role }: Character) => role === 'foe';

/** Who is still standing on the other side of the fight. */
export const opponentsOf = (play: Play, character: Character) =>
  isFighting(play, character.id)
    ? fighters(play).filter((other) => !other.out && isFoe(other) !== isFoe(character))
    : [];

/** One side has nobody left. The narrator ends the fight, or sends in more. */
export function isDecided(play: Play): boolean {
  const left = fighters(play).filter(({ out }) => !out);
  return left.every(isFoe) || !left.some(isFoe);
}

/** M20 */
export const yetToAct = (play: Play) =>
  fighters(play).filter(({ id, role, out }) => role === 'player' && !out && !hasActed(play, id));

/** Who has to be there for a matter to go on. */
export function concerned(matter: Matter): CharacterId[] {
  if (matter.kind === 'call') return matter.sides.map(({ character }) => character);
  return matter.kind === 'sweep' ? [] : [matter.character];
}

/** A side that has yet to declare is taken to add nothing. */
export const prospectsOf = (play: Play, { sides }: Pick<Call, 'sides'>) =>
  sides.map((side) => side.declared ?? prospectOf(characterIn(play, side.character), side));

export const detailsIn = ({ journal }: Campaign) =>
  journal.filter(({ label }) => label === 'Detail');

/** A save that only follows up another roll's harm. */
export const isFollowUp = ({ kind }: Aim) => kind === 'wound' || kind === 'extraSave';

const touchedBy = ({ sides, aim }: Result) => [
  ...sides.map(({ character }) => character),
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
