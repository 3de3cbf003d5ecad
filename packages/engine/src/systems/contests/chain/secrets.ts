import { copyWith, type ByType } from '#kernel';
import type { SecretEvent } from '../events.ts';
import type { Secret } from '../state.ts';

export const emptySecret = (): Secret => ({ step: 0, answers: {}, seals: {} });

/** A secret is about one step, and the next step's first secret replaces it. */
function at(secret: Secret, step: number): Secret {
  if (secret.step === step) return copyWith(secret);
  const fresh: Secret = { step, answers: {}, seals: {} };
  if (secret.cues) fresh.cues = secret.cues;
  return fresh;
}

export const evolveSecret: ByType<SecretEvent, [secret: Secret], Secret> = {
  answersShared(secret, { step, answers }) {
    const next = at(secret, step);
    next.answers = copyWith(next.answers, answers);
    return next;
  },
  moveClaimed(secret, { step, character, intent }) {
    const next = at(secret, step);
    next.claimed = { ...next.claimed, [character]: intent };
    return next;
  },
  amountSealed(secret, { step, role, amount }) {
    const next = at(secret, step);
    next.seals = copyWith(next.seals, role === 'actor' ? { actor: amount } : { contester: amount });
    return next;
  },
  cuesSet: (secret, { cues }) => ({ ...secret, cues }),
};
