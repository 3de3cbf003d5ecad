// Characters coming and going.
import {
  characterName,
  commandsFor,
  copyWith,
  distinctName,
  id,
  itemOf,
  known,
  LIMITS,
  numberedName,
  refuse,
  someCharacters,
} from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { actingSeat, requireCharacter, type CharacterOf } from '../campaign/actors.ts';
import type { Sheet } from '../campaign/documents.ts';
import { place as placeOnStage } from '../campaign/zones.ts';
import type { Face } from '../campaign/faces/face.ts';
import { faceSchema } from '../campaign/faces/schema.ts';
import { named } from '../campaign/people/entries.ts';
import { gatherNewcomer } from '../campaign/people/gathering.ts';
import { dismissNeutral } from '../campaign/people/neutrals.ts';
import { neutralsIn } from '../campaign/people/state.ts';
import { joinFight } from '../fight/roster.ts';
import { fightOf, type FighterOf } from '../fight/state.ts';
import { faceOnArrival, mayReturn, rememberFace } from './faces.ts';
import { sheetOrRemoved } from './fields.ts';
import { castOf } from './state.ts';

function checkRoomFor<S extends Shapes>({ play }: Table<S>, count: number): void {
  if (castOf(play).length + count > LIMITS.characters)
    refuse(`A table holds ${LIMITS.characters} characters. Remove some first.`, 'limit');
}

/** A character keeps their player for as long as they could come back. */
function forgetPlayers<S extends Shapes>(table: Table<S>): void {
  const { players, narrator } = table.campaign;
  for (const character of Object.keys(players)) {
    if (!mayReturn(table, character))
      table.announce({ type: 'characterSeated', character, seat: narrator });
  }
}

/** A neutral in the scene. One who has been in the cast is left out, since results still name that sheet. */
function sheetless<S extends Shapes>(table: Table<S>, name: string) {
  const neutral = named(neutralsIn(table.state), name);
  return neutral && !sheetOrRemoved(table.play, neutral.id) ? neutral : undefined;
}

/** What every command and file that adds a character takes, besides the system's own fields. */
export const nameAndFace = { name: characterName, face: faceSchema.optional() };

export interface Batch<S extends Shapes> {
  count?: number;
  readyMade?: string;
  /** Their face, unless the sheet has one. */
  suits?: Face;
  /** What each gets of its own, such as items with ids. */
  each?(): Partial<CharacterOf<S>>;
}

/** Adds characters with ids, names of their own and the sender's seat. An NPC with the name of a neutral in the scene is that person. */
export function addCharacters<S extends Shapes>(
  table: Table<S>,
  sheet: Omit<CharacterOf<S>, 'id'> & Sheet,
  { count = 1, readyMade, suits, each }: Batch<S> = {},
): CharacterOf<S>[] {
  const [cast, seat] = [castOf(table.play) as Sheet[], actingSeat(table)];
  checkRoomFor(table, count);
  const own = Object.keys(table.play.characters).filter(
    (id) => table.campaign.players[id] === seat.id,
  );
  if (own.length >= LIMITS.charactersPerSeat)
    refuse(`A player can have ${LIMITS.charactersPerSeat} characters.`, 'limit');
  const neutral = count === 1 && sheet.role !== 'player' ? sheetless(table, sheet.name) : undefined;
  const face = neutral?.face ?? faceOnArrival(table, sheet, suits);
  forgetPlayers(table);

  const ids = Array.from({ length: count }, () => neutral?.id ?? table.newId('c'));
  const characters = ids.map((id) => {
    const name = (count > 1 ? numberedName : distinctName)(sheet.name, cast);
    cast.push({ name });
    if (!table.byNarrator)
      table.announce({ type: 'characterSeated', character: id, seat: seat.id });
    return copyWith({ ...sheet, ...each?.(), id, name, face }) as unknown as CharacterOf<S>;
  });
  table.announce({
    type: 'charactersMade',
    characters,
    seat: seat.id,
    ...(!table.byNarrator && { player: seat.name }),
    ...(readyMade && { readyMade }),
  });
  if (sheet.role !== 'player') {
    placeOnStage(table, ids, (neutral && table.campaign.positions[neutral.id]) ?? '');
    gatherNewcomer(table as Table<Shapes>, known(characters[0]));
  }
  if (neutral) {
    dismissNeutral(table as Table<Shapes>, neutral.id);
    table.stopUndo();
  }
  return characters;
}

/** They come back as they left, to their player, and to their fight if it is still running. */
export function restoreCharacter<S extends Shapes>(table: Table<S>, id: CharacterId): void {
  const { character, place } = itemOf(table.play.removed, id, 'character');
  checkRoomFor(table, 1);
  const name = distinctName(character.name, castOf(table.play));
  table.announce({
    type: 'characterRestored',
    character: { ...character, name } as CharacterOf<S>,
  });
  if (place && place.fight === table.play.fight?.id) {
    const { from, ...fighter } = place.fighter as FighterOf<S>;
    joinFight(table, id, { fighter }, from > fightOf(table.play).round);
  }
  table.system.afterReturn?.(table, id);
}

const { command } = commandsFor<Shapes>();

export const castCommands = {
  removeCharacters: command('narrator', { characters: someCharacters }, (table, { characters }) => {
    for (const character of characters) {
      const leaving = requireCharacter(table, character);
      rememberFace(table, leaving);
      table.announce({ type: 'characterRemoved', character, name: leaving.name });
      dismissNeutral(table, character);
    }
    table.system.afterRemoval?.(table);
  }),

  restoreCharacter: command('narrator', { character: id }, (table, { character }) => {
    if (character in table.play.characters) refuse('They are back already.', 'expired');
    restoreCharacter(table, character);
  }),
};
