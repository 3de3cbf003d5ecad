import { WIRE_LIMITS } from '@riposte/protocol';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings.ts';
import { HttpError } from '../http/errors.ts';

/** Counts wrong guesses only, so a household that gets it right never meets the limit. */
export class Guesses {
  private readonly limiter: RateLimiterMemory;

  constructor({ RATE_LIMIT_FACTOR }: Settings) {
    this.limiter = new RateLimiterMemory({
      points: WIRE_LIMITS.wrongGuessesPerTenMinutes * RATE_LIMIT_FACTOR,
      duration: 600,
    });
  }

  /** A guess is paid for first and refunded if right, so that many at once cannot slip through. */
  async attempt<Found>(keys: string[], guess: () => Promise<Found>): Promise<Found> {
    for (const key of keys) {
      await this.limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
        throw new HttpError(
          429,
          `Too many wrong tries. Try again in ${Math.ceil(msBeforeNext / 60_000)} min.`,
        );
      });
    }
    const found = await guess();
    if (found) for (const key of keys) await this.limiter.reward(key);
    return found;
  }
}
