// Editing sheets (G1) and the coming and going of star points (M10).
import { z } from 'zod';
import { controlled, found } from '../../campaign/cast.ts';
import { distinctName } from '../../campaign/names.ts';
import { checkSeen, seen } from '../../kernel/edits.ts';
import { id, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { isQuick, matrixOf, MOST, ROLES, type Character } from './character.ts';
import { characters, command, matrix, name, points, quick, words } from './fields.ts';
import { tellEdit } from './kit.ts';
import { SAVE_NAMES, SAVES, STARS } from './matrix.ts';
import { cellName, diceNamed, qualityName, type Setup } from './setup.ts';
import type { MatrixTable } from './state.ts';
import { add, change, tell } from './traces.ts';

/** A sheet in words, so that the story can say what an edit changed. */
function factsOf(setup: Setup, character: Character): string[] {
  const { ratings } = character;
  const facts = [
    `named ${character.name}`,
    `${character.role} character`,
    `star points ${character.starPoints}`,
    `gold ${character.gold}`,
    `hits taken ${character.hits}`,
    character.out ? (character.out === 'down' ? 'down' : 'taken out') : 'back in the story',
    character.betterPlaced ? 'better placed' : 'not better placed',
    character.treated ? 'treated since resting' : 'may be treated',
  ];
  if (isQuick(ratings))
    return [...facts, `rolls ${diceNamed(ratings.dice)}`, `hits to fall ${ratings.toughness}`];
  const specialisations = ratings.specialisations.map(
    ({ cell, die }) => `${cellName(setup, cell)} d${die}`,
  );
  return [
    ...facts,
    ...[...ratings.actions, ...ratings.approaches].map(
      (die, quality) => `${qualityName(setup, quality)} d${die}`,
    ),
    ...SAVES.map(
      (save) => `${SAVE_NAMES[save]} ${ratings.saves[save] ? `d${ratings.saves[save]}` : 'none'}`,
    ),
    ...ratings.stars.map(
      ({ quality, lore }) => `★ ${qualityName(setup, quality)}${lore && ` (${lore})`}`,
    ),
    `specialised in ${specialisations.join(' · ') || 'nothing'}`,
  ];
}

function edit(table: MatrixTable, character: Character, changes: Partial<Character>): void {
  const others = Object.values(table.play.characters).filter((other) => other !== character);
  const before = factsOf(table.setup, character);
  const edited = { ...changes, ...(changes.name && { name: distinctName(changes.name, others) }) };
  const news = factsOf(table.setup, { ...character, ...edited }).filter(
    (fact, index) => fact !== before[index],
  );
  if (!news.length) return;
  tellEdit(table, character, news);
  change(table, character, edited);
}

export function restoreStarPoints(table: MatrixTable): void {
  const { starPoints } = table.setup;
  const short = Object.values(table.play.characters).filter(
    (character) => matrixOf(character) && character.starPoints < starPoints,
  );
  for (const character of short) change(table, character, { starPoints });
  if (short.length)
    tell(table, { fact: 'pointsRestored', names: short.map(({ name }) => name), starPoints });
}

const edits = z
  .strictObject({
    name,
    role: z.enum(ROLES),
    starPoints: points('Star points'),
    gold: points('Gold star points'),
    hits: wholeNumber('Hits', 0, MOST.points),
    out: z.boolean(),
    betterPlaced: z.boolean(),
    treated: z.boolean(),
    matrix,
    quick: z.strictObject(quick),
  })
  .partial();

export const sheetCommands = {
  /** Only the fields named change. The narrator is not held to the array. */
  editSheet: command('narrator', { character: id, edits, seen }, (table, fields) => {
    const character = found(table.play.characters, fields.character);
    checkSeen({ ...character, matrix: character.ratings, quick: character.ratings }, fields.seen);
    const { matrix, quick, ...changes } = fields.edits;
    if (isQuick(character.ratings) ? matrix : quick)
      refuse('A quick NPC and a full character cannot be turned into each other.');
    const ratings = matrix ?? quick ?? character.ratings;
    const isRecounted = isQuick(ratings) && (quick || changes.hits !== undefined);
    const fall = isRecounted && { out: (changes.hits ?? character.hits) >= ratings.toughness };
    edit(table, character, { ...fall, ...changes, ratings });
  }),

  /** The words on a sheet, which are the player's own. */
  describeCharacter: command(
    'anyone',
    { character: id, name, lore: z.array(words('Lore')).max(STARS).default([]) },
    (table, { name, lore, ...fields }) => {
      const character = controlled(table, table.play.characters, fields.character);
      const matrix = matrixOf(character);
      const stars = matrix?.stars.map((star, index) => ({
        ...star,
        lore: lore[index] ?? star.lore,
      }));
      edit(table, character, { name, ...(matrix && stars && { ratings: { ...matrix, stars } }) });
    },
  ),

  award: command(
    'narrator',
    { characters, point: z.enum(['starPoints', 'gold']) },
    (table, { characters, point }) => {
      const names = characters.map((id) => {
        const character = found(table.play.characters, id);
        if (!matrixOf(character)) refuse(`${character.name} has no star qualities to spend it on.`);
        if (character[point] >= MOST.points) refuse(`${character.name} can hold no more.`, 'limit');
        add(table, character, point, 1);
        return character.name;
      });
      tell(table, { fact: 'pointAwarded', names, point });
    },
  ),

  removeCharacters: command('narrator', { characters }, (table, { characters }) => {
    for (const character of characters) {
      const { name } = found(table.play.characters, character);
      table.announce({ type: 'characterRemoved', character, name });
    }
  }),
};
