import { refuse } from '@riposte/engine';
import { Queues } from '../limits/queues.ts';
import { PictureDecoder } from './decoder.ts';
import { PICTURE_LIMITS } from './limits.ts';
import type { PictureJob } from './picture-worker.ts';

export { PICTURE_LIMITS };

const REFUSALS = {
  pixels: `That picture is over ${PICTURE_LIMITS.pixels / 1e6} megapixels.`,
  costly: 'That picture is too much work to open. Make it smaller, or save it as an ordinary JPEG.',
  unreadable: 'That file is not a whole JPEG, PNG, WebP, GIF or AVIF picture.',
};

const decoder = new PictureDecoder();
const queues = new Queues();

async function decoded(job: PictureJob, who: string): Promise<Buffer> {
  // Only each person's first picture waits for the decoder, so people take turns.
  const outcome = await queues.run(`person ${who}`, 1, () =>
    queues.run('decoder', 1, () => decoder.decode(job)),
  );
  return 'webp' in outcome ? outcome.webp : refuse(REFUSALS[outcome.fault], 'malformed');
}

/** Turns a picture upright, shrinks it, and drops its metadata, which can hold where it was taken. */
export const preparedPicture = (file: Buffer, who = '') => decoded({ file, mayKeep: false }, who);

/** An imported picture is kept as it is if it could have come from `preparedPicture`, so that it loses nothing each time. */
export const keptPicture = (file: Buffer, who = '') => decoded({ file, mayKeep: true }, who);
