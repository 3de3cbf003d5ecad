import { WIRE_LIMITS } from '@riposte/protocol';
import { HttpError } from '../http/errors.ts';
import { Bucket, perPeriod } from './bucket.ts';
import type { Caller } from './callers.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];

/** Each rate's period, and what to say to someone who is over it. */
const RATES = {
  signalsPerTenSeconds: [10_000, 'That is a lot of reactions and pointing'],
  requestsPerMinute: [MINUTE, 'Too many requests'],
  longReadsPerMinute: [MINUTE, 'Too many requests'],
  portraitsPerMinute: [MINUTE, 'That is a lot of portraits'],
  passwordsPerMinute: [MINUTE, 'Too many requests'],
  noticesPerMinute: [MINUTE, 'Too many requests'],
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
  private readonly buckets = new Map<string, Bucket>();
  private sweptAt = 0;

  /** `factor` multiplies every limit. */
  constructor(private readonly factor: number) {}

  /** Throws a 429 if the payer has had their share. */
  spend(rate: Rate, payer: Payer, cost = 1): void {
    const refusal = this.trySpend(rate, payer, cost);
    if (refusal) throw refusal;
  }

  /** Returns that 429 instead. */
  trySpend(rate: Rate, payer: Payer, cost = 1): HttpError | undefined {
    const bucket = this.bucketOf(rate, payer);
    if (bucket.spend(cost)) return;
    const wait = Math.max(1, Math.ceil(bucket.msUntilRefill / 1000));
    const words = wait > 90 ? `${Math.ceil(wait / 60)} min` : `${wait} s`;
    return new HttpError(429, `${RATES[rate][1]}. Try again in ${words}.`, { 'retry-after': wait });
  }

  refund(rate: Rate, payer: Payer): void {
    this.bucketOf(rate, payer).refund();
  }

  private bucketOf(rate: Rate, payer: Payer): Bucket {
    this.sweep();
    const [share, who] =
      typeof payer === 'string' ? [1, payer] : [WIRE_LIMITS.strangersShare, payer.crowd];
    const key = `${rate} ${share} ${who}`;
    const bucket =
      this.buckets.get(key) ??
      new Bucket(perPeriod(WIRE_LIMITS[rate] * share * this.factor, RATES[rate][0]));
    this.buckets.set(key, bucket);
    return bucket;
  }

  /** A full bucket is the same as a new one, so it need not be kept. */
  private sweep(): void {
    if (performance.now() - this.sweptAt < MINUTE) return;
    this.sweptAt = performance.now();
    for (const [key, bucket] of this.buckets) if (bucket.isFull) this.buckets.delete(key);
  }
}
