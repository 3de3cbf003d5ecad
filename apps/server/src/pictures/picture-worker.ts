// Decodes pictures, as a process of its own. What a file costs cannot be told from its size or its
// header, and a decoder cannot be interrupted, so the bound is a process that can be killed.
import sharp from 'sharp';
import { PICTURE_LIMITS } from './limits.ts';

export interface PictureJob {
  file: Buffer;
  /** Keep the file as it is, if it could have been prepared here. */
  mayKeep: boolean;
  /** What its longer side is shrunk to. */
  side: number;
  /** Cut it to a square of that side. */
  isSquare?: boolean;
  /** One of many that someone waits for, so a larger file is the lesser evil. */
  isHurried?: boolean;
  /** Read only its header, and give back nothing. */
  isGlance?: boolean;
}

export type PictureAnswer = ({ webp: Buffer } | { fault: 'pixels' | 'unreadable' }) & {
  /** The allocator keeps what a large picture took, so the next needs a new process. */
  isSpent: boolean;
};

const WATCH_MS = 5;
const { pixels, decodingBytes, lightSide } = PICTURE_LIMITS;
const SPENT_BYTES = 120 * 2 ** 20;

// SVG and the rarer formats are never parsed.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map(
    (format) => `VipsForeignLoad${format}Buffer`,
  ),
});
sharp.cache(false);
sharp.concurrency(1);

const open = (file: Buffer) => sharp(file, { limitInputPixels: pixels, failOn: 'error' });

/** Whether it is a WebP of one lossy still and nothing else: no frames, metadata or trailing bytes. */
function isBareWebp(file: Buffer): boolean {
  const nameAt = (at: number) => file.toString('latin1', at, at + 4);
  let [at, chunks] = [12, nameAt(0) + nameAt(8)];
  for (let count = 0; count < 3 && at + 8 <= file.length; count++) {
    chunks += nameAt(at);
    at += 8 + 2 * Math.ceil(file.readUInt32LE(at + 4) / 2);
  }
  return at === file.length && /^RIFFWEBP(VP8X(ALPH)?)?VP8 $/.test(chunks);
}

async function isPrepared(file: Buffer, side: number): Promise<boolean> {
  if (!isBareWebp(file)) return false;
  const { width, height } = await open(file).metadata();
  // Even noise takes under three bytes a pixel, so a longer file has been padded.
  if (Math.max(width, height) > side || file.length > 1024 + 3 * width * height) return false;
  // Only decoding finds damage behind a sound header.
  await open(file).raw().toBuffer();
  return true;
}

async function webpOf(job: PictureJob): Promise<Buffer> {
  const { file, mayKeep, side, isSquare, isHurried, isGlance } = job;
  if (isGlance) return (await open(file).metadata()) && Buffer.alloc(0);
  if (mayKeep && (await isPrepared(file, side))) return file;
  // Shrinking comes first, since turning needs the whole picture in memory.
  return open(file)
    .resize(side, side, isSquare ? { fit: 'cover' } : { fit: 'inside', withoutEnlargement: true })
    .autoOrient()
    .webp({ quality: 80, effort: isHurried ? 0 : side > lightSide ? 2 : 4 })
    .toBuffer();
}

/** `process.exit` would wait for the decoder's thread. */
const stop = () => process.kill(process.pid, 'SIGKILL');

process.on('disconnect', stop);
process.on('message', async (job: PictureJob) => {
  const watch = setInterval(() => process.memoryUsage.rss() > decodingBytes && stop(), WATCH_MS);
  const result = await webpOf(job).then(
    (webp) => ({ webp }),
    ({ message }: Error) =>
      ({ fault: /pixel limit/.test(message) ? 'pixels' : 'unreadable' }) as const,
  );
  clearInterval(watch);
  const answer: PictureAnswer = { ...result, isSpent: process.memoryUsage.rss() > SPENT_BYTES };
  process.send?.(answer);
});
