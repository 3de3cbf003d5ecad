import type { ByType } from '../../kernel/types.ts';
import type { SecretEvent } from './events.ts';
import type { Secret } from './state.ts';

export const emptySecret = (step = 0): Secret => ({ step, answers: {}, seals: {} });

/** A secret is about one step, and the next step's first secret replaces it. */
const turnTo = (secret: Secret, step: number) =>
  secret.step === step ? secret : emptySecret(step);

export const evolveSecret: ByType<SecretEvent, [secret: Secret], Secret> = {
  answersShared(secret, { step, answers }) {
    const known = turnTo(secret, step);
    return { step, answers: { ...known.answers, ...answers }, seals: known.seals };
  },
  amountSealed(secret, { step, role, amount }) {
    const { answers, seals } = turnTo(secret, step);
    return { step, answers, seals: { ...seals, [role]: amount } };
  },
};
