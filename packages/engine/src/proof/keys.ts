// How a secret becomes keys, and a key becomes faces. The server rolls with this and phones check with it.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { Dice } from '#kernel';

// Both go to every phone with every roll. A hash is the longer, because a collision takes only half its bits to find.
const KEY_BYTES = 18;
const HASH_BYTES = 24;

// Making a hash's buffers costs more than hashing, so these are used over and over.
const signing = hmac.create(sha256, new Uint8Array());
const digest = new Uint8Array(sha256.outputLen);
const encoder = new TextEncoder();

/** Taking in the key is half the work, so it is done once for all messages. Each signature lasts until the next. */
function signerFor(key: string): (message: string) => Uint8Array {
  const keyed = hmac.create(sha256, encoder.encode(key));
  return (message) => {
    // The public `clone` takes over twice as long. This is internal to noble, so its version is pinned.
    keyed._cloneInto(signing).update(encoder.encode(message)).digestInto(digest);
    return digest;
  };
}

/** Each three bytes make four letters. */
const base64 = (bytes: Uint8Array, length: number) =>
  btoa(Reflect.apply(String.fromCharCode, null, bytes)).slice(0, (length / 3) * 4);

function keysOf(secret: string): (number: number) => string {
  const signed = signerFor(secret);
  return (number) => base64(signed(String(number)), KEY_BYTES);
}

export const keyOf = (secret: string, number: number) => keysOf(secret)(number);

export const hashOf = (key: string) => base64(sha256(encoder.encode(key)), HASH_BYTES);

/** One commit's faces, a die at a time, so that it makes no difference how draws group them. */
export function facesOf(key: string, commandId: string): (sides: number) => number {
  const signed = signerFor(key);
  let place = 0;
  return (sides) => {
    // Numbers past the last whole multiple would favour the low faces.
    const limit = 2 ** 32 - (2 ** 32 % sides);
    for (;;) {
      const bytes = signed(`${commandId} ${place++} d${sides}`);
      // A DataView would cost more than the hash.
      const number = [0, 1, 2, 3].reduce((sum, at) => sum * 256 + (bytes[at] ?? 0), 0);
      if (number < limit) return (number % sides) + 1;
    }
  };
}

/** The dice for one command. Most commands roll nothing, and pay for no hashing. */
export function keyedDice(secret: string, number: number, commandId: string): Required<Dice> {
  let keys: ReturnType<typeof keysOf> | undefined;
  let key: string | undefined;
  let nextFace: ReturnType<typeof facesOf> | undefined;
  let isSpent = false;
  const keyAt = (place: number) => (keys ??= keysOf(secret))(place);
  const ownKey = () => (key ??= keyAt(number));
  return {
    roll: (dice) => dice.map((nextFace ??= facesOf(ownKey(), commandId))),
    spendKey() {
      if (isSpent) return undefined;
      isSpent = true;
      return { key: ownKey(), next: hashOf(keyAt(number + 1)) };
    },
  };
}
