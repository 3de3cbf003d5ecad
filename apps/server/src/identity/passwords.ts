import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import { HttpError } from '../http/errors.ts';

/** One of OWASP's recommended settings for scrypt, at 32 MB. Each hash records its own, so these can rise. */
export const PASSWORD_COST = { N: 2 ** 15, r: 8, p: 3 };

/** Node reads files on the same four threads, so a crowd signing in must not have them all. */
const inTurn = pLimit(1);
const MOST_WAITING = 100;

function derive(...input: Parameters<typeof scrypted>): Promise<Buffer> {
  if (inTurn.pendingCount >= MOST_WAITING)
    throw new HttpError(429, 'Many people are signing in just now. Try again in a minute.');
  return inTurn(scrypted, ...input);
}

function scrypted(password: string, salt: string, cost: typeof PASSWORD_COST): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(
      password.normalize('NFKC'),
      salt,
      32,
      { ...cost, maxmem: 256 * cost.N * cost.r },
      (error, key) => (error ? reject(error) : resolve(key)),
    ),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const { N, r, p } = PASSWORD_COST;
  const hash = await derive(password, salt, { N, r, p });
  return ['scrypt', N, r, p, salt, hash.toString('base64url')].join('$');
}

export async function passwordMatches(password: string, stored: string): Promise<boolean> {
  const [, N, r, p, salt = '', hash = ''] = stored.split('$');
  return timingSafeEqual(
    await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) }),
    Buffer.from(hash, 'base64url'),
  );
}
