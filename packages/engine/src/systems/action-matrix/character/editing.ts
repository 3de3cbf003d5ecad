// Editing sheets (G1) and the coming and going of star points (M10).
import * as z from 'zod';
import { requireCharacter } from '#campaign';
import { castOf, editCommand, type EditsOf } from '#cast';
import { namesOf, refuse, shape, someCharacters, wholeNumber, type CharacterId } from '#kernel';
import { affect } from '#ledger';
import type { Point } from '../checks/pool.ts';
import { command } from '../define-command.ts';
import { extras, matrix, points, quick, role, words } from '../fields.ts';
import type { MatrixTable } from '../state.ts';
import { report } from '../tasks.ts';
import { isQuick, matrixOf, MOST, type Character } from './character.ts';
import { STARS } from './matrix.ts';

export function restoreStarPoints(table: MatrixTable): void {
  const { starPoints } = table.setup;
  const short = castOf(table.play).filter((one) => matrixOf(one) && one.starPoints < starPoints);
  for (const { id } of short)
    table.announce({ type: 'sheetChanged', character: id, changes: { starPoints }, repairs: true });
  if (short.length)
    report(table, { fact: 'pointsRestored', names: namesOf(short), count: starPoints });
}

export function award(table: MatrixTable, characters: CharacterId[], point: Point): void {
  const names = characters.map((id) => {
    const character = requireCharacter(table, id);
    if (!matrixOf(character)) refuse(`${character.name} has no star qualities to spend it on.`);
    if (character[point] >= MOST.points) refuse(`${character.name} can hold no more.`, 'limit');
    affect(table, null, { character: id, field: point, by: 1 });
    return character.name;
  });
  report(table, { fact: 'pointAwarded', names, point });
}

const edits = {
  role,
  starPoints: points('Star points'),
  gold: points('Gold star points'),
  hits: wholeNumber('Hits', 0, MOST.points),
  out: z.boolean(),
  betterPlaced: z.boolean(),
  treated: z.boolean(),
  matrix,
  quick: shape(quick),
  /** That of each star quality, which is the player's own to write. */
  lore: z.array(words('Lore')).max(STARS),
};

/** The narrator is not held to the array. */
function changesFor(
  _: MatrixTable,
  before: Character,
  { matrix, quick, lore = [], ...changes }: EditsOf<typeof edits>,
) {
  if (isQuick(before.ratings) ? matrix : quick)
    refuse('A quick NPC and a full character cannot be turned into each other.');
  const ratings = matrix ?? quick ?? before.ratings;
  if (!isQuick(ratings)) {
    const stars = ratings.stars.map((star, index) => ({ ...star, lore: lore[index] ?? star.lore }));
    return { ...changes, ratings: { ...ratings, stars } };
  }
  const isRecounted = quick || changes.hits !== undefined;
  return {
    ...(isRecounted && { out: (changes.hits ?? before.hits) >= ratings.toughness }),
    ...changes,
    ratings,
  };
}

export const editingCommands = {
  editCharacters: editCommand(edits, {
    playersMay: ['lore'],
    alsoSeen: (_, { ratings }) => ({ matrix: ratings, quick: ratings }),
    changesFor,
  }),

  award: command(
    'narrator',
    { characters: someCharacters, point: extras.point.unwrap() },
    (table, { characters, point }) => award(table, characters, point),
  ),
};
