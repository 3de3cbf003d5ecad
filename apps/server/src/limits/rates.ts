import { WIRE_LIMITS } from '@riposte/protocol';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { HttpError } from '../http/errors.ts';
import type { Settings } from '../settings.ts';
import type { Caller } from './callers.ts';

const [MINUTE, HOUR] = [60, 3600];

/** Each rate's period in seconds, and what to say to someone who is over it. */
const RATES = {
  requestsPerMinute: [MINUTE, 'Too many requests'],
  longReadsPerMinute: [MINUTE, 'Too many requests'],
  passwordsPerMinute: [MINUTE, 'Too many requests'],
  copiesPerMinute: [MINUTE, 'Too many requests'],
  wrongGuessesPerTenMinutes: [10 * MINUTE, 'Too many wrong tries'],
  guestsPerHour: [HOUR, 'Too many newcomers have come from your network'],
  practicesPerHour: [HOUR, 'Too many practice fights'],
  returnsAskedPerHour: [HOUR, 'You have asked several times already'],
  lowDiskBytesPerHour: [HOUR, "The server's disk is nearly full"],
} as const;

export type Rate = keyof typeof RATES;

/** Whose allowance to draw on. A crowd's is `strangersShare` times as large. */
export type Payer = string | { crowd: string };

export const payerOf = ({ person, address }: Caller, what = ''): Payer =>
  person ? `${what} ${person}` : { crowd: `${what} ${address}` };

/** For what is scarce enough that being many guests must not buy more of it. */
export const personAndAddress = ({ person, address }: Caller, what = ''): Payer[] => [
  ...(person ? [`${what} ${person}`] : []),
  { crowd: `${what} ${address}` },
];

export class Rates {
  private readonly limiters = new Map<string, RateLimiterMemory>();

  constructor(private readonly settings: Settings) {}

  /** Throws a 429 if the payer has had their share. */
  async spend(rate: Rate, payer: Payer, cost = 1): Promise<void> {
    const [limiter, key] = this.limiterFor(rate, payer);
    await limiter.consume(key, cost).catch(({ msBeforeNext }: RateLimiterRes) => {
      const wait = Math.ceil(msBeforeNext / 1000);
      const words = wait > 90 ? `${Math.ceil(wait / 60)} min` : `${wait} s`;
      throw new HttpError(429, `${RATES[rate][1]}. Try again in ${words}.`, {
        'retry-after': wait,
      });
    });
  }

  async refund(rate: Rate, payer: Payer): Promise<void> {
    const [limiter, key] = this.limiterFor(rate, payer);
    await limiter.reward(key);
  }

  private limiterFor(rate: Rate, payer: Payer): [RateLimiterMemory, string] {
    const [share, key] =
      typeof payer === 'string' ? [1, payer] : [WIRE_LIMITS.strangersShare, payer.crowd];
    const points = WIRE_LIMITS[rate] * share * this.settings.RATE_LIMIT_FACTOR;
    const limiter =
      this.limiters.get(`${rate} ${share}`) ??
      new RateLimiterMemory({ points, duration: RATES[rate][0] });
    this.limiters.set(`${rate} ${share}`, limiter);
    return [limiter, key];
  }
}
