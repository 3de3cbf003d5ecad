import { refuse } from '@riposte/engine';
import pLimit from 'p-limit';
import { PictureDecoder } from './picture-decoder.ts';
import { PICTURE_LIMITS } from './picture-limits.ts';
import type { PictureJob } from './picture-worker.ts';

export { PICTURE_LIMITS };

const REFUSALS = {
  pixels: `That picture is over ${PICTURE_LIMITS.pixels / 1e6} megapixels.`,
  costly: 'That picture is too much work to open. Make it smaller, or save it as an ordinary JPEG.',
  unreadable: 'That file is not a whole JPEG, PNG, WebP, GIF or AVIF picture.',
};

const decoder = new PictureDecoder();
const inTurn = pLimit(1);
/** Each person's latest picture. Only their first waits for the decoder, so people take turns. */
const latestOf = new Map<string, Promise<unknown>>();

async function decoded(job: PictureJob, who: string): Promise<Buffer> {
  const decode = () => inTurn(() => decoder.decode(job));
  const decoding = Promise.resolve(latestOf.get(who)).then(decode, decode);
  latestOf.set(who, decoding);
  const outcome = await decoding.finally(
    () => latestOf.get(who) === decoding && latestOf.delete(who),
  );
  return 'webp' in outcome ? outcome.webp : refuse(REFUSALS[outcome.fault], 'malformed');
}

/** Turns a picture upright, shrinks it, and drops its metadata, which can hold where it was taken. */
export const preparedPicture = (file: Buffer, who = '') => decoded({ file, mayKeep: false }, who);

/** An imported picture is kept as it is if it could have come from `preparedPicture`, so that it loses nothing each time. */
export const keptPicture = (file: Buffer, who = '') => decoded({ file, mayKeep: true }, who);
