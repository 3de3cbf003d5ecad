import { refuse } from '@riposte/engine';
import { WIRE_LIMITS } from '@riposte/protocol';
import type { Use } from '../adventures/reading/pictures.ts';
import { Queues } from '../limits/queues.ts';
import { PictureDecoder } from './decoder.ts';
import { PICTURE_LIMITS } from './limits.ts';
import type { PictureJob } from './picture-worker.ts';

const { longestSide, lightSide, portraitSide } = PICTURE_LIMITS;
const PORTRAIT = { side: portraitSide, isSquare: true };
const TOO_MUCH_WORK =
  'That picture is too much work to open. Make it smaller, or save it as an ordinary JPEG.';
const REFUSALS = {
  pixels: `That picture is over ${PICTURE_LIMITS.pixels / 1e6} megapixels.`,
  costly: TOO_MUCH_WORK,
  slow: TOO_MUCH_WORK,
  unreadable: 'That file is not a whole JPEG, PNG, WebP, GIF or AVIF picture.',
};

const decoder = new PictureDecoder();
const queues = new Queues();

async function decoded(job: PictureJob, who: string): Promise<Buffer> {
  // Only each person's first picture waits for the decoder, so people take turns.
  const outcome = await queues.run(`person ${who}`, 1, () =>
    queues.run('decoder', 1, () => decoder.decode(job)),
  );
  // An export that held a longer one could not be imported.
  if ('webp' in outcome && outcome.webp.length <= WIRE_LIMITS.pictureBytes) return outcome.webp;
  const fault = 'fault' in outcome ? outcome.fault : 'costly';
  // What does not fit in memory at full size may still fit smaller.
  if (fault === 'costly' && job.side > lightSide) return decoded({ ...job, side: lightSide }, who);
  return refuse(REFUSALS[fault], 'malformed');
}

/** Turns a picture upright, shrinks it, and drops its metadata, which can hold where it was taken. */
export const preparedPicture = (file: Buffer, who = '') =>
  decoded({ file, mayKeep: false, side: longestSide }, who);

export const preparedPortrait = (file: Buffer, who = '') =>
  decoded({ file, mayKeep: false, ...PORTRAIT }, who);

/** An imported picture is kept as it is if it could have come from `preparedPicture`, so that it loses nothing each time. */
export const keptPicture = (file: Buffer, who = '', isPortrait = false) =>
  decoded({ file, mayKeep: true, side: longestSide, ...(isPortrait && PORTRAIT) }, who);

export const lightPicture = (file: Buffer, who: string) =>
  decoded({ file, mayKeep: false, side: lightSide }, who);

/** Refuses one that cannot be opened. A glance is quick, but misses damage behind a sound header. */
export const checkPicture = async (file: Buffer, who: string, isGlance: boolean) =>
  void (await decoded({ file, mayKeep: false, isHurried: true, isGlance, side: 16 }, who));

/** One of an adventure's. A backdrop is never looked at closely, so it needs only the light size. */
export const adventurePicture = (file: Buffer, use: Use, who = '') =>
  decoded(
    {
      file,
      mayKeep: true,
      isHurried: true,
      ...(use === 'portrait' ? PORTRAIT : { side: use === 'backdrop' ? lightSide : longestSide }),
    },
    who,
  );
