// Reads an adventure from its standard input or from a folder, or writes one.
import { dirname } from 'node:path';
import type { Progress } from '@riposte/protocol';
import { serveJob } from '../files/bounded.ts';
import { readAdventure, type Adventure } from './reading/adventure.ts';
import { PictureFinder, type UsedPicture } from './reading/pictures.ts';
import { settingNamedBy, sourceNamed, type NamedSetting } from './reading/setting.ts';
import { sourceAt, sourcesInFile, sourcesInFolder } from './sources.ts';
import { filesOf, type Prep } from './writing.ts';

export interface ReadingJob {
  name: string;
  /** Where it is on the disk, for the command line. */
  disk?: { path: string; isFolder: boolean };
  /** Also send the bytes of each picture that is not one of these. */
  havePictures?: string[];
}

export type PictureUsed = Omit<UsedPicture, 'source'> & { path: string };

export type AdventurePart =
  | { kind: 'parsing'; path: string; bytes: number; progress: Progress }
  | ({ kind: 'read'; pictures: PictureUsed[]; setting?: NamedSetting } & Adventure)
  | { kind: 'picture'; picture: PictureUsed; bytes: Uint8Array; progress: Progress }
  | { kind: 'written'; text: string };

type Report = (part: AdventurePart) => Promise<void>;

async function read({ name, disk, havePictures }: ReadingJob, report: Report): Promise<void> {
  const { sources, isLone } = disk?.isFolder
    ? { sources: await sourcesInFolder(disk.path), isLone: false }
    : await sourcesInFile(0, name);
  const beside = (path: string) => sourceAt(dirname(disk?.path ?? ''), path).catch(() => undefined);
  const finder = new PictureFinder(isLone ? [] : sources, disk && isLone ? beside : undefined);
  const adventure = await readAdventure(sources, {
    name,
    isLone,
    pictures: finder,
    atFile: ({ path, bytes }, done, total) =>
      report({ kind: 'parsing', path, bytes, progress: { step: 'notes', done, total } }),
  });
  const setting = await settingNamedBy(adventure, async (path) =>
    disk && isLone ? beside(path) : sourceNamed(sources, path),
  );
  const used = [...finder.used.values()];
  const told = ({ source, ...picture }: UsedPicture) => ({ ...picture, path: source.path });
  await report({ kind: 'read', ...adventure, setting, pictures: used.map(told) });

  const wanted = havePictures ? used.filter(({ id }) => !havePictures.includes(id)) : [];
  for (const [done, picture] of wanted.entries()) {
    const progress = { step: 'pictures', done, total: wanted.length } as const;
    const bytes = await picture.source.read();
    await report({ kind: 'picture', picture: told(picture), bytes, progress });
  }
}

await serveJob<ReadingJob | Prep, AdventurePart>(async (job, report) => {
  if (!('scenes' in job)) return read(job, report);
  for await (const text of filesOf(job)) await report({ kind: 'written', text });
});
