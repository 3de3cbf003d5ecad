import { copyWith, type ByType } from '#kernel';
import type { SecretEvent } from '../events.ts';
import type { Secret } from '../state.ts';

export const emptySecret = (): Secret => ({ step: 0, answers: {}, seals: {} });

/** A secret is about one step, and the next step's first secret replaces it. */
export const evolveSecret: ByType<SecretEvent, [secret: Secret], Secret> = {
  answersShared(secret, { step, answers }) {
    if (secret.step !== step) return { step, answers, seals: {} };
    return { step, answers: copyWith(secret.answers, answers), seals: secret.seals };
  },
  amountSealed(secret, { step, role, amount }) {
    const { answers, seals } = secret.step === step ? secret : emptySecret();
    return {
      step,
      answers,
      seals: copyWith(seals, role === 'actor' ? { actor: amount } : { contester: amount }),
    };
  },
};
