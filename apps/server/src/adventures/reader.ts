// Reads an adventure in a process of its own, since no Markdown parser can be interrupted.
import { known, Refusal, refuse } from '@riposte/engine';
import { clipped, type ImportedScene } from '@riposte/engine/prep';
import type { Progress } from '@riposte/protocol';
import { inWorker } from '../files/bounded.ts';
import { COPY_LIMITS } from '../files/limits.ts';
import type { AdventurePart, PictureUsed, ReadingJob } from './adventure-worker.ts';
import { ADVENTURE_LIMITS } from './limits.ts';

export type Read = Extract<AdventurePart, { kind: 'read' }>;

export interface Reader {
  fd?: number;
  onProgress?(progress: Progress): void;
  /** It comes before any picture, so that a refusal here costs little. */
  onRead?(adventure: Read): Promise<void>;
  /** A refusal leaves that picture out, as a mistake. */
  onPicture?(picture: PictureUsed, bytes: Buffer): Promise<void>;
}

function withoutPicture({ picture, pieces, ...scene }: ImportedScene, gone: string): ImportedScene {
  const kept = pieces.flatMap((piece): ImportedScene['pieces'] => {
    if (piece.kind === 'character' && piece.face?.portrait === gone) {
      const { portrait, ...face } = piece.face;
      return [{ ...piece, face }];
    }
    if (!('picture' in piece) || piece.picture !== gone) return [piece];
    const { picture, ...rest } = piece;
    return rest.kind === 'picture' ? [] : [rest];
  });
  return { ...scene, ...(picture && picture !== gone && { picture }), pieces: kept };
}

export async function adventureFrom(job: ReadingJob, reader: Reader): Promise<Read> {
  const { parsingMs, parsingMsPerMegabyte, readingMs } = ADVENTURE_LIMITS;
  const deadline = Date.now() + readingMs;
  let parsing: { path: string; bytes: number } | undefined;
  const takesMore = (what: string) =>
    refuse(
      parsing
        ? `${clipped(parsing.path, 80)} takes more ${what} to read than any notes do. Split it, or look for a long run of brackets, stars or other marks.`
        : `This takes more ${what} to read than any adventure does.`,
      'limit',
    );
  const patienceMs = () =>
    parsing
      ? parsingMs + (parsingMsPerMegabyte * parsing.bytes) / 2 ** 20
      : COPY_LIMITS.copyStalledMs;

  let adventure: Read | undefined;
  for await (const part of inWorker<AdventurePart>('adventure', job, {
    fd: reader.fd,
    heapBytes: ADVENTURE_LIMITS.readerHeapBytes,
    patienceMs,
    takesMore,
  })) {
    parsing = part.kind === 'parsing' ? part : undefined;
    if (parsing && Date.now() > deadline)
      refuse('These notes take too long to read. Import fewer at a time.', 'limit');
    if ('progress' in part) reader.onProgress?.(part.progress);
    if (part.kind === 'read') {
      adventure = part;
      await reader.onRead?.(part);
    }
    if (part.kind !== 'picture' || !adventure) continue;
    const { id, path, file, line } = part.picture;
    try {
      await reader.onPicture?.(part.picture, Buffer.from(part.bytes));
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || thrown.code !== 'malformed') throw thrown;
      adventure.problems.push({ file, line, message: `${clipped(path, 80)}: ${thrown.message}` });
      adventure.scenes = adventure.scenes.map((scene) => withoutPicture(scene, id));
    }
  }
  return known(adventure);
}
