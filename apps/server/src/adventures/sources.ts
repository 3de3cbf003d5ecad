// The files of an adventure, from a zip, a folder, or the one that it is.
import { isUtf8 } from 'node:buffer';
import { createReadStream, fstatSync, readSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { Refusal, refuse } from '@riposte/engine';
import { isOfAdventure } from '@riposte/protocol';
import { fromFdPromise, getFileNameLowLevel, validateFileName, type Entry } from 'yauzl';
import { ADVENTURE_LIMITS } from './limits.ts';

export interface Source {
  /** With forward slashes, and accents composed. */
  path: string;
  bytes: number;
  read(): Promise<Buffer>;
}

const { entries, swelling, markdownBytes } = ADVENTURE_LIMITS;
const UTF8_NAMES = 0x800;

function checkEntries(count: number): void {
  if (count > entries)
    refuse(`An adventure can have ${entries} files, and this has more.`, 'limit');
}

function damaged(error: unknown): never {
  if (error instanceof Refusal) throw error;
  const cause = (error as Error).message.replace(/\..*/s, '').slice(0, 80);
  return refuse(`This zip is damaged or cut short (${cause}).`, 'malformed');
}

function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes UTF-8 and does not say so.
  const flags = isUtf8(fileNameRaw) ? UTF8_NAMES : generalPurposeBitFlag;
  const path = getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  if (validateFileName(path))
    refuse(`This zip names a path outside itself: ${path.slice(0, 80)}`, 'malformed');
  return path.replace(/^(\.\/)+/, '').normalize();
}

async function inZip(fd: number, zipBytes: number): Promise<Source[]> {
  const zip = await fromFdPromise(fd, { decodeStrings: false, autoClose: false });
  checkEntries(zip.entryCount);
  const sources: Source[] = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    const path = pathOf(entry);
    // The library stops an entry that outgrows the size which it declares.
    if ((unpacked += entry.uncompressedSize) > markdownBytes + swelling * zipBytes)
      refuse('This zip swells to far more than notes and pictures do.', 'limit');
    if (entry.isEncrypted()) refuse('This zip has a password. Save it again without.', 'malformed');
    async function read() {
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw new Error('a file fails its checksum');
      return content;
    }
    sources.push({ path, bytes: entry.uncompressedSize, read: () => read().catch(damaged) });
  }
  const wanted = sources.filter(({ path }) => isOfAdventure(path));
  const inner = !wanted.length && sources.find(({ path }) => /\.zip$/i.test(path));
  if (inner) refuse('This zip holds another zip. Unpack it, and use that one.', 'malformed');
  return wanted;
}

/** A zip is known by its first bytes, since an upload need not have a name. */
export async function sourcesInFile(fd: number, name: string) {
  const [start, { size }] = [Buffer.alloc(4), fstatSync(fd)];
  readSync(fd, start, 0, start.length, 0);
  const isZip = ['504b0304', '504b0506'].includes(start.toString('hex')) || /\.zip$/i.test(name);
  if (isZip) return { sources: await inZip(fd, size).catch(damaged), isLone: false };
  const read = () => buffer(createReadStream('', { fd, start: 0, autoClose: false }));
  return { sources: [{ path: name, bytes: size, read }], isLone: true };
}

export async function sourceAt(folder: string, path: string): Promise<Source> {
  const whole = join(folder, path);
  return { path: path.normalize(), bytes: (await stat(whole)).size, read: () => readFile(whole) };
}

/** Links are not followed, since one can lead out of the folder or round in a circle. */
export async function sourcesInFolder(folder: string): Promise<Source[]> {
  const [sources, waiting] = [[] as Source[], ['']];
  let seen = 0;
  for (const inner of waiting) {
    for (const entry of await readdir(join(folder, inner), { withFileTypes: true })) {
      checkEntries(++seen);
      const path = inner + entry.name;
      if (entry.isDirectory() && !entry.name.startsWith('.')) waiting.push(`${path}/`);
      else if (entry.isFile() && isOfAdventure(path)) sources.push(await sourceAt(folder, path));
    }
  }
  return sources;
}
