// Writing and ordering prep on the screen.
import * as z from 'zod';
import { checkSeen, commandsFor, id, idsOf, itemOf, LIMITS, refuse, replaced } from '#kernel';
import { parse, seen, shape, without, type Shapes, type Table } from '#kernel';
import { documentsOf } from '../campaign/documents.ts';
import { keepScene, pieceFields, preparedScenes, writtenPiece } from '../campaign/prepared.ts';
import type { Piece, PreparedScene, Written } from '../campaign/prepared.ts';
import { checkFace } from '../cast/faces.ts';
import { parseSheets } from '../cast/reserves.ts';
import { peopleOf, sheetsOf } from './sheets.ts';
import { faultIn } from './tables.ts';

const { command } = commandsFor<Shapes>();

export const sceneAt = (table: Table, scene: string) =>
  itemOf(preparedScenes(table), scene, 'scene');

export const pieceAt = (table: Table, scene: string, piece: string) =>
  itemOf(sceneAt(table, scene).pieces ?? [], piece, 'piece');

function changePieces(table: Table, id: string, change: (pieces: Piece[]) => Piece[]): void {
  const scene = sceneAt(table, id);
  keepScene(table, { ...scene, pieces: change(scene.pieces ?? []) });
}

function checkPiece(table: Table, piece: Written): void {
  const fault = piece.kind === 'table' && faultIn(piece);
  if (fault) refuse(fault, 'malformed');
  if (piece.kind !== 'character') return;
  if (piece.face) checkFace(table, piece.face);
  if (piece.sheets) parseSheets(table.system, sheetsOf(table, { ...piece, count: 1 }));
}

/** `before` is what it goes in front of. With none it goes last. */
function moved<Item extends { id: string }>(list: readonly Item[], item: Item, before?: string) {
  const others = without(list, item.id);
  const at = before ? others.indexOf(itemOf(others, before, 'part of the prep')) : others.length;
  return others.toSpliced(at, 0, item);
}

export function orderScenes(table: Table, scenes: readonly PreparedScene[]): void {
  const order = idsOf(scenes);
  if (String(order) !== String(idsOf(preparedScenes(table))))
    table.confide('narrator', { type: 'scenesOrdered', order });
}

const { count, rank } = pieceFields.character.shape;

export const writingCommands = {
  moveScene: command('narrator', { scene: id, before: id.optional() }, (table, { scene, before }) =>
    orderScenes(table, moved(preparedScenes(table), sceneAt(table, scene), before)),
  ),

  /** Named by its introduction. What was written on the screen stays. */
  discardAdventure: command('narrator', { scene: id }, (table, { scene }) => {
    const { adventure } = sceneAt(table, scene).origin ?? refuse('That is not from an adventure.');
    for (const { id, origin } of preparedScenes(table))
      if (origin?.adventure === adventure)
        table.confide('narrator', { type: 'preparedSceneRemoved', scene: id });
  }),

  addPiece: command('narrator', { scene: id, piece: writtenPiece }, (table, { scene, piece }) => {
    checkPiece(table, piece);
    changePieces(table, scene, (pieces) => [...pieces, { ...piece, id: table.newId('k') }]);
  }),

  /** `changes` has only the fields that differ, and `null` takes one away. */
  editPiece: command(
    'narrator',
    { scene: id, piece: id, changes: z.record(z.string().max(40), z.unknown()), seen },
    (table, { scene, piece, changes, seen }) => {
      const { id, given, rolled, digest, ...current } = pieceAt(table, scene, piece);
      checkSeen(current, seen);
      const fields = Object.entries({ ...current, ...changes, kind: current.kind });
      const written = parse(
        writtenPiece,
        Object.fromEntries(fields.filter(([, value]) => value !== null)),
      );
      checkPiece(table, written);
      const marks = { id, ...(given && { given }), ...(digest && { digest }) };
      changePieces(table, scene, (pieces) => replaced(pieces, { ...written, ...marks }));
    },
  ),

  removePiece: command('narrator', { scene: id, piece: id }, (table, { scene, piece }) =>
    changePieces(table, scene, (pieces) => without(pieces, pieceAt(table, scene, piece).id)),
  ),

  movePiece: command(
    'narrator',
    { scene: id, piece: id, before: id.optional() },
    (table, { scene, piece, before }) =>
      changePieces(table, scene, (pieces) => moved(pieces, pieceAt(table, scene, piece), before)),
  ),

  /** Sets the ranks and numbers of a whole encounter at once. */
  tuneFoes: command(
    'narrator',
    { scene: id, foes: z.array(shape({ piece: id, count, rank })).max(LIMITS.pieces) },
    (table, { scene, foes }) => {
      const tuned = foes.map(({ piece, count, rank }) => {
        const foe = pieceAt(table, scene, piece);
        if (foe.kind !== 'character') refuse('Only characters have a rank.', 'malformed');
        return { ...foe, count, ...(rank && { rank }) };
      });
      changePieces(table, scene, (pieces) => tuned.reduce<Piece[]>(replaced, pieces));
    },
  ),

  /** Hidden reinforcements become a scene's own people, with the sheets that they have. */
  placeReserve: command('narrator', { reserve: id, scene: id }, (table, { reserve, scene }) => {
    const { sheets } = itemOf(documentsOf(table.state, 'narrator').reserves, reserve, 'group');
    const people = peopleOf(table.system, sheets);
    if (people.reduce((sum, { count }) => sum + count, 0) < sheets.length)
      refuse('A player character cannot be part of a scene.');
    changePieces(table, scene, (pieces) => [
      ...pieces,
      ...people.map((person) => ({ ...person, id: table.newId('k') })),
    ]);
    table.confide('narrator', { type: 'reserveRemoved', reserve });
  }),
};
