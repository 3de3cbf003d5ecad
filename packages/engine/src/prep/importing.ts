// Lays an adventure over the prep. Whatever its files have not changed since the last time stays as it is.
import * as z from 'zod';
import { commandsFor, folded, id, isSame, refuse, type Shapes } from '#kernel';
import { checkPrep, preparedScenes } from '../campaign/prepared.ts';
import type { Piece, PreparedScene, Written } from '../campaign/prepared.ts';
import { titleOf } from './links.ts';
import { orderScenes } from './writing.ts';

type Origin = NonNullable<PreparedScene['origin']>;

/** A scene as a file has it. An adventure is a list of these, with its introduction first. */
export interface ImportedScene extends Omit<PreparedScene, 'id' | 'shown' | 'pieces'> {
  origin: Origin;
  pieces: (Written & { digest: string })[];
}

export type Change = 'new' | 'changed' | 'same';

export interface Merged {
  /** All the prep as it would be. */
  scenes: PreparedScene[];
  /** One for each imported scene. */
  changes: Change[];
  removed: PreparedScene[];
}

/** Pairs each of `fresh` with at most one of `old`, by one likeness after another. */
function paired<Fresh extends Like, Old extends Like, Like>(
  fresh: readonly Fresh[],
  old: readonly Old[],
  ...likenesses: ((item: Like) => string | false | undefined)[]
): (Old | undefined)[] {
  const pairs = fresh.map((): Old | undefined => undefined);
  for (const likeness of likenesses) {
    if (!pairs.includes(undefined)) break;
    const [taken, free] = [new Set(pairs), new Map<unknown, Old[]>()];
    for (const item of old) {
      const key = !taken.has(item) && likeness(item);
      if (key && !free.get(key)?.push(item)) free.set(key, [item]);
    }
    if (free.size)
      for (const [at, item] of fresh.entries()) pairs[at] ??= free.get(likeness(item))?.shift();
  }
  return pairs;
}

function mergedPieces(fresh: ImportedScene['pieces'], old: Piece[], newId: NewId): Piece[] {
  const pairs = paired(
    fresh,
    old,
    (piece: Written & { digest?: string }) => piece.digest,
    (piece) => `${piece.kind} ${folded(titleOf(piece))}`,
  );
  const imported = fresh.map((piece, at): Piece => {
    const was = pairs[at];
    if (was?.digest === piece.digest) return was;
    return { ...piece, id: was?.id ?? newId('k'), ...(was?.given && { given: true }) };
  });
  return [...imported, ...old.filter((piece) => !piece.digest && !pairs.includes(piece))];
}

type NewId = (letter: string) => string;

function mergedScene(fresh: ImportedScene, was: PreparedScene | undefined, newId: NewId) {
  const own: Omit<PreparedScene, 'pieces'> =
    was?.origin?.digest === fresh.origin.digest
      ? { ...was, origin: fresh.origin }
      : { ...fresh, id: was?.id ?? newId('n'), ...(was?.shown && { shown: true }) };
  const scene = { ...own, pieces: mergedPieces(fresh.pieces, was?.pieces ?? [], newId) };
  return was && isSame(was, scene) ? was : scene;
}

export function merged(
  old: readonly PreparedScene[],
  imported: readonly ImportedScene[],
  newId: NewId,
): Merged {
  const adventure = folded(imported[0]?.origin.adventure ?? '');
  type Like = Omit<PreparedScene, 'id' | 'pieces'>;
  const originOf = ({ origin }: Like) => origin && folded(origin.adventure) === adventure && origin;
  const by = (key: (origin: Origin) => string) => (scene: Like) => {
    const origin = originOf(scene);
    return origin && (scene.introduces ? 'introduction' : `scene ${folded(key(origin))}`);
  };
  const pairs = paired(
    imported,
    old,
    by(({ file, title }) => `${file} ${title}`),
    by(({ title }) => title),
    // An export that comes home finds the scenes that it was written from.
    ({ title, text, notes = '', introduces }) => !introduces && `${title}\n${text}\n${notes}`,
  );
  const fresh = imported.map((scene, at) => mergedScene(scene, pairs[at], newId));

  const matched = new Set(pairs);
  const isKept = (scene: PreparedScene) =>
    !originOf(scene) || scene.shown || scene.pieces?.some(({ digest }) => !digest);
  const removed = old.filter((scene) => !matched.has(scene) && !isKept(scene));

  // Every other scene stays behind the one that it followed.
  const followers = new Map<string | undefined, PreparedScene[]>();
  let leader: string | undefined;
  for (const scene of old) {
    if (matched.has(scene)) leader = scene.id;
    else if (isKept(scene) && !followers.get(leader)?.push(scene)) followers.set(leader, [scene]);
  }
  // Those after the last come after all of it, or a new last scene would land in the next adventure.
  const tail = (leader && followers.get(leader)) || [];
  const scenes = [
    ...(followers.get(undefined) ?? []),
    ...fresh.flatMap((scene) => [
      scene,
      ...((scene.id !== leader && followers.get(scene.id)) || []),
    ]),
    ...tail,
  ];
  checkPrep(scenes);
  const changes = fresh.map((scene, at): Change => {
    if (!pairs[at]) return 'new';
    return scene === pairs[at] ? 'same' : 'changed';
  });
  return { scenes, changes, removed };
}

export const importCommands = {
  /** The reader has held the scenes to their schemas already, where that kept no table waiting. */
  importAdventure: commandsFor<Shapes>().command(
    'server',
    { seat: id, scenes: z.custom<ImportedScene[]>(Array.isArray) },
    (table, { seat, scenes: imported }) => {
      if (seat !== table.campaign.narrator) refuse('Only the narrator can do that.', 'forbidden');
      const old = new Set(preparedScenes(table));
      const { scenes, removed } = merged([...old], imported, (letter) => table.newId(letter));
      for (const { id } of removed)
        table.confide('narrator', { type: 'preparedSceneRemoved', scene: id });
      for (const scene of scenes)
        if (!old.has(scene)) table.confide('narrator', { type: 'scenePrepared', scene });
      orderScenes(table, scenes);
    },
  ),
};
