import { WIRE_LIMITS } from '@riposte/protocol';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Bucket, perSecond } from './bucket.ts';
import { Rates } from './rates.ts';

const MINUTE = 60_000;
const passing = (spend) => Array.from({ length: 500 }, () => spend()).filter(Boolean).length;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("a socket may send two seconds' worth at once, and then keeps to its rate", () => {
  const bucket = new Bucket(perSecond(20));
  const after = (ms) => (vi.advanceTimersByTime(ms), passing(() => bucket.spend()));
  expect([0, 49, 1, 75, 25, 1000, MINUTE].map(after)).toEqual([40, 0, 1, 1, 1, 20, 40]);
});

it('what is refused costs nothing', () => {
  const bucket = new Bucket(perSecond(20));
  expect([30, 11, 10, 1].map((cost) => bucket.spend(cost))).toEqual([true, false, true, false]);
});

it('wrong guesses come back only when the ten minutes are over, and a refusal says when', () => {
  const rates = new Rates(1);
  const guess = () => rates.trySpend('wrongGuessesPerTenMinutes', 'Pip');
  const after = (ms) => (vi.advanceTimersByTime(ms), passing(() => !guess()));
  const most = WIRE_LIMITS.wrongGuessesPerTenMinutes;
  expect([3 * MINUTE, 4 * MINUTE].map(after)).toEqual([most, 0]);
  expect(guess()).toMatchObject({
    statusCode: 429,
    message: 'Too many wrong tries. Try again in 6 min.',
    headers: { 'retry-after': 360 },
  });
  rates.refund('wrongGuessesPerTenMinutes', 'Pip');
  expect([0, 6 * MINUTE - 1, 1].map(after)).toEqual([1, 0, most]);
});

it('a payer is forgotten once their allowance is whole again, and no sooner', () => {
  const rates = new Rates(1);
  rates.spend('requestsPerMinute', 'Pip');
  rates.spend('practicesPerHour', 'Pip');
  vi.advanceTimersByTime(2 * MINUTE);
  rates.spend('requestsPerMinute', 'Wren');
  expect(rates['buckets'].size).toBe(2);
});
