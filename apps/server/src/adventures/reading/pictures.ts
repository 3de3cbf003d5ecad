// Finds the picture that a note means, as editors do: by its path, or else by its name alone.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { clipped } from '@riposte/engine/prep';
import { isPictureName, sizeInWords, WIRE_LIMITS } from '@riposte/protocol';
import type { Source } from '../sources.ts';
import { decoded } from './notion.ts';

export type Use = 'portrait' | 'backdrop' | 'handout';

export interface UsedPicture {
  /** Of its bytes and its use, so that importing it again stores nothing. */
  id: string;
  use: Use;
  source: Source;
  /** Where it is first used. */
  file: string;
  line: number;
}

export class PictureFinder {
  readonly used = new Map<string, UsedPicture>();
  private readonly byEnding = new Map<string, Source>();
  private readonly hashes = new Map<Source, string>();

  constructor(
    sources: Source[],
    /** For a lone file on the disk, whose pictures lie beside it. */
    private readonly beside?: (path: string) => Promise<Source | undefined>,
  ) {
    const deepestFirst = sources.toSorted((a, b) => b.path.length - a.path.length);
    for (const source of deepestFirst.filter(({ path }) => isPictureName(path))) {
      const parts = source.path.toLowerCase().split('/');
      for (const at of parts.keys()) this.byEnding.set(parts.slice(at).join('/'), source);
    }
  }

  /** Its id, or what is wrong. */
  async find(address: string, file: string, line: number, use: Use) {
    const paths = [decoded(address).replace(/[?#].*/, ''), address].map((path) =>
      path.replaceAll('\\', '/'),
    );
    const named = `"${clipped(posix.basename(paths[0] ?? ''), 60)}"`;
    if (!paths.some(isPictureName))
      return { fault: `${named} is not a JPEG, PNG, WebP, GIF or AVIF picture.` };
    const source =
      paths
        .flatMap((path) => [posix.join(posix.dirname(file), path), path, posix.basename(path)])
        .map((path) => this.byEnding.get(path.toLowerCase()))
        .find(Boolean) ?? (await this.beside?.(paths[0] ?? ''));
    if (!source)
      return {
        fault: `The picture ${named} is not among the files. Import it with them, or in one folder or zip.`,
      };
    if (source.bytes > WIRE_LIMITS.pictureBytes)
      return { fault: `The picture ${named} is over ${sizeInWords(WIRE_LIMITS.pictureBytes)}.` };

    const hash =
      this.hashes.get(source) ??
      createHash('sha256')
        .update(await source.read())
        .digest('hex');
    this.hashes.set(source, hash);
    const id = use === 'portrait' ? `face${hash.slice(0, 20)}` : use.charAt(0) + hash.slice(0, 31);
    if (!this.used.has(id)) this.used.set(id, { id, use, source, file, line });
    return { id };
  }
}
