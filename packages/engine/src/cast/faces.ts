// Giving characters their faces.
import { commandsFor, isSame, refuse, someCharacters } from '#kernel';
import type { CastMember, Shapes, Table } from '#kernel';
import { actingSeat, requireOwnCharacter } from '../campaign/actors.ts';
import { faceOf, type Face } from '../campaign/faces/face.ts';
import {
  fittingFace,
  isEmblem,
  playersFaces,
  standInFace,
  unlike,
} from '../campaign/faces/fitting.ts';
import { faceSchema } from '../campaign/faces/schema.ts';
import { followCharacter } from '../campaign/people/gathering.ts';
import { maySeePicture, picturesIn } from '../campaign/pictures.ts';
import { sheetOrRemoved } from './fields.ts';

/** Refuses a face that someone has asked for and cannot have. */
export function checkFace<S extends Shapes>(table: Table<S>, { emblem, portrait }: Face): void {
  if (!isEmblem(emblem)) refuse('There is no such emblem.', 'malformed');
  if (portrait && !maySeePicture(table.state, actingSeat(table).id, portrait))
    refuse('There is no such portrait. Upload it again.', 'expired');
}

/** The face that a newcomer asks for, or else the one that `suits` them or their name. No two players are given the same. */
export function faceOnArrival<S extends Shapes>(
  table: Table<S>,
  newcomer: Omit<CastMember, 'id'>,
  suits?: Face,
): Face {
  if (newcomer.face) {
    checkFace(table, newcomer.face);
    return newcomer.face;
  }
  const others = newcomer.role === 'player' ? [...playersFaces(table.state).values()] : [];
  return suits ? unlike(suits, others) : fittingFace(newcomer, others, table.campaign.look);
}

/** A sheet from a file, less whatever its face needs and this table lacks. */
export function withFaceAtHand<Sheet extends { name: string; face?: Face }>(
  { state }: Table,
  sheet: Sheet,
): Sheet {
  if (!sheet.face) return sheet;
  const { emblem, colour, portrait } = sheet.face;
  const face = {
    emblem: isEmblem(emblem) ? emblem : fittingFace(sheet).emblem,
    colour,
    ...(portrait && picturesIn(state).includes(portrait) && { portrait }),
  };
  return { ...sheet, face };
}

/** Whether they are at the table, or could come back by being restored or by an undo. */
export const mayReturn = <S extends Shapes>({ state }: Table<S>, character: string) =>
  [state, ...state.rewinds].some(({ play }) => sheetOrRemoved(play, character));

export function setFace(table: Table, characters: string[], face: Face): void {
  const gone = Object.keys(table.campaign.chosenFaces ?? {}).filter((id) => !mayReturn(table, id));
  table.announce({ type: 'faceChosen', characters, face, ...(gone.length > 0 && { gone }) });
}

/** Phones do not hold the removed, whom the story still shows. It needs no help with a face that the name gives. */
export function rememberFace(table: Table, character: CastMember): void {
  const { id, face } = character;
  if (face && !table.campaign.chosenFaces?.[id] && !isSame(face, fittingFace(character)))
    setFace(table, [id], face);
}

/** A face that was never stored comes from the name, and must not change with it. */
export function keepFaceThroughRenaming(table: Table, character: CastMember): void {
  if (!faceOf(table.campaign, character))
    setFace(table, [character.id], standInFace(character, table.state));
}

export const faceCommands = {
  chooseFace: commandsFor<Shapes>().command(
    'anyone',
    { characters: someCharacters, face: faceSchema },
    (table, { characters, face }) => {
      for (const id of characters) requireOwnCharacter(table, id);
      checkFace(table, face);
      setFace(table, characters, face);
      for (const id of characters) followCharacter(table, id);
    },
  ),
};
