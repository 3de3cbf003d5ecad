// What was found in an adventure, for the preview and the command line.
import { known } from '@riposte/engine';
import type { ImportedScene, Merged, PieceKind, Written } from '@riposte/engine/prep';
import type { AdventureReport, AdventureScene } from '@riposte/protocol';
import type { Read } from './reader.ts';

export function reportOf(
  { scenes, problems, pictures, setting }: Read,
  merged?: Merged,
): AdventureReport {
  const paths = new Map(pictures.map(({ id, path }) => [id, path]));
  const named = (picture?: string) => picture && paths.get(picture);

  function told(scene: ImportedScene, at: number): AdventureScene {
    const all = <Kind extends PieceKind>(wanted: Kind) =>
      scene.pieces
        .filter(({ kind }) => kind === wanted)
        .map(({ kind, digest, ...piece }) =>
          'picture' in piece ? { ...piece, picture: named(piece.picture) } : piece,
        ) as unknown as Omit<Written<Kind>, 'kind'>[];
    return {
      title: scene.title,
      file: scene.origin.file,
      read: scene.text,
      notes: scene.notes ?? '',
      backdrop: named(scene.picture),
      place: scene.place,
      zones: scene.zones ?? [],
      characters: all('character'),
      factions: all('faction'),
      handouts: all('handout'),
      items: all('item'),
      pictures: all('picture'),
      clocks: all('clock'),
      tables: all('table'),
      change: merged?.changes[at],
    };
  }

  const [introduction, ...others] = scenes.map(told);
  return {
    title: known(introduction).title,
    setting: scenes[0]?.introduces?.setting,
    offers: setting && { name: setting.name },
    problems,
    introduction: known(introduction),
    scenes: others,
    removed: merged?.removed.map(({ title }) => title),
  };
}
