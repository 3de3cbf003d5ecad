import { randomBytes, randomInt } from 'node:crypto';
import type { Dice } from '@riposte/engine';
import { hashOf, keyOf } from '@riposte/engine/proof';
import { newCommandId } from './ids.ts';
import type { StoredCommit } from './storage/commit-log.ts';

/** `randomInt` draws from the system's cryptographic generator, without modulo bias. There is no seed to leak. */
export const secureDice: Dice = {
  roll: (sides) => sides.map((most) => randomInt(1, most + 1)),
};

/** A secret for a campaign's dice, and the commit that promises its first key. */
export function newSecret(last: Pick<StoredCommit, 'seq' | 'at'>, cause?: { restored: true }) {
  const secret = randomBytes(32).toString('base64url');
  const commit: StoredCommit = {
    id: newCommandId(),
    // The dashboard reads this as when the campaign was last played.
    at: last.at,
    seq: last.seq + 1,
    events: [['everyone', { type: 'diceSealed', next: hashOf(keyOf(secret, 0)), ...cause }]],
  };
  return { secret, commit };
}
