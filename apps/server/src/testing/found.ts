import { readAdventure } from '../adventures/reading/adventure.ts';
import { PictureFinder } from '../adventures/reading/pictures.ts';
import { reportOf } from '../adventures/report.ts';

/** The reader alone, in this process. */
export async function found(given: string | Record<string, string | Uint8Array>) {
  const files = typeof given === 'string' ? { 'notes.md': given } : given;
  const sources = Object.entries(files).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, bytes: bytes.length, read: async () => bytes };
  });
  const finder = new PictureFinder(sources);
  const reading = { name: 'vault.zip', isLone: false, pictures: finder, atFile: async () => {} };
  const adventure = await readAdventure(sources, reading);
  const pictures = [...finder.used.values()].map((used) => ({ ...used, path: used.source.path }));
  return reportOf({ kind: 'read', ...adventure, pictures });
}
