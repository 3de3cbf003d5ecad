// From what was chosen or dropped to the one file that the server takes.
import { refuse } from '@riposte/engine';
import { isOfAdventure, isPictureName, isYamlName, tooLarge, WIRE_LIMITS } from '@riposte/protocol';
import { Zip, ZipPassThrough } from 'fflate';

export interface Chosen {
  path: string;
  file: File;
}

export const chosenFrom = (files: Iterable<File>): Chosen[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Chosen[]];
  // It gives a hundred or so at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!some.length) return found;
    for (const inner of some) found.push(...(await filesUnder(inner)));
  }
}

/** Call it during the drop: afterwards the browser has taken the items back. */
export async function dropped({ items, files }: DataTransfer): Promise<Chosen[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenFrom(files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

function decoded(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

const isNote = (path: string) => !isPictureName(path) && !isYamlName(path);

/** A vault's pictures and settings that no note names are not worth sending. */
async function needed(chosen: Chosen[]): Promise<Chosen[]> {
  const notes = chosen.filter(({ path }) => isNote(path));
  const written = (await Promise.all(notes.map(({ file }) => file.text()))).join();
  const plain = (text: string) =>
    text
      .replace(/(%[\da-f]{2})+/gi, decoded)
      .replaceAll('\\', '')
      .normalize()
      .toLowerCase();
  const text = plain(written);
  return chosen.filter(({ path, file }) => isNote(path) || text.includes(plain(file.name)));
}

export async function packed(chosen: Chosen[]): Promise<File> {
  const [lone] = chosen;
  if (lone && chosen.length === 1 && isNote(lone.path)) {
    checkSize(lone.file.size);
    return lone.file;
  }
  if (chosen.some(({ path }) => /^[^/]+\.zip$/i.test(path))) refuse('Choose a zip by itself.');
  const files = await needed(chosen.filter(({ path }) => isOfAdventure(path)));
  const [first, ...others] = files
    .map(({ path }) => path)
    .filter(isNote)
    .sort();
  if (!first) refuse('There is no Markdown in this: no file ends in .md.');
  checkSize(files.reduce((sum, { file }) => sum + file.size, 0));

  const parts: Blob[] = [];
  const zip = new Zip((_, chunk) => parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>])));
  for (const { path, file } of files) {
    const entry = new ZipPassThrough(path);
    zip.add(entry);
    entry.push(new Uint8Array(await file.arrayBuffer()), true);
  }
  zip.end();
  const name = first.replace(/\/.*|\.\w+$/, '');
  const isLoose = others.length && !first.includes('/');
  return new File(parts, isLoose ? `${name} and ${others.length} more` : name);
}

function checkSize(bytes: number): void {
  if (bytes > WIRE_LIMITS.adventureBytes) refuse(tooLarge(WIRE_LIMITS.adventureBytes));
}
