import type { Settings } from '../settings.ts';

/** A rate limit for each address. */
export const perMinute = (requests: number, { RATE_LIMIT_FACTOR }: Settings) => ({
  max: requests * RATE_LIMIT_FACTOR,
  timeWindow: 60_000,
});
