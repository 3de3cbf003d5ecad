import { readFileSync } from 'node:fs';
import { documentsOf } from '@riposte/engine';
import { zipSync, type Zippable } from 'fflate';
import type { Person } from './people.ts';

export const DROWNED_BELL = readFileSync(
  new URL('../../../../examples/drowned-bell.md', import.meta.url),
  'utf8',
);

export type Files = Record<string, string | Uint8Array>;

export const zipOf = (files: Files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]),
    ) as Zippable,
  );

export const prepOf = (narrator: Person) => documentsOf(narrator.view, 'narrator').scenes;

const USES: Record<string, string> = {
  handout: 'givePiece',
  faction: 'meetPiece',
  picture: 'givePiece',
  clock: 'startPiece',
  table: 'rollPiece',
  character: 'spotlightPiece',
};

/** Shows every scene, and uses every piece. Items go to the first player's character, if there is one. */
export async function playsAll(narrator: Person) {
  for (const { id: scene, pieces = [] } of prepOf(narrator)) {
    await narrator.does({ type: 'showScene', scene });
    for (const { id: piece, ...one } of pieces) {
      const type = USES[one.kind];
      if (type) await narrator.does({ type, scene, piece });
      const [character] = Object.keys(narrator.view.campaign.players);
      if (one.kind === 'item' && character)
        await narrator.does({ type: 'handOutPiece', scene, piece, character });
      if (one.kind === 'character' && one.side !== 'neutral')
        await narrator.does({ type: 'bringInPeople', scene, pieces: [piece] });
    }
  }
}
