// How quickly play moves. These are counts from seeded play, and not timings.
import { measureEndings } from './endings.ts';

export const measurePace = async () => ({
  ...(await measureEndings()),
});
