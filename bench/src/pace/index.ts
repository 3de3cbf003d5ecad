// How quickly play moves. These are counts from seeded play, and not timings.
import { measureCunning } from './cunning.ts';
import { measureEndings } from './endings.ts';
import { measureTaps } from './taps.ts';
import { measurePost } from './post.ts';

export const measurePace = async () => ({
  ...measureTaps(),
  ...(await measureEndings()),
  ...measureCunning(),
  ...measurePost(),
});
