import type { Intent } from '@riposte/engine/systems/twin-dice';

export const RULES = {
  action: {
    name: 'Action die',
    text: 'Rolled for what you do. A wound scratches one of its faces, which fails from then on. With no face left to succeed on, you die.',
  },
  approach: {
    name: 'Approach die',
    text: 'Rolled for how you do it. Stress scratches one of its faces, which fails from then on. With no face left to succeed on, you go insane.',
  },
  order: {
    name: 'Lowest approach die first',
    text: 'Everyone rolls at once, and the approach die sets the order. An attempt fails if an earlier one has made it impossible.',
  },
  table: {
    name: 'Attempt table',
    text: 'This NPC does not choose: the dice pick one action and one approach for it. Players see a row once it has been used.',
  },
  harmLimit: {
    name: 'Harm limit (house rule)',
    text: 'An NPC with a limit is down once its wounds and stress together reach it.',
  },
};

export const INTENT_LABELS: Record<Intent, string> = {
  wound: 'Attack',
  stress: 'Unnerve',
  defend: 'Defend',
  other: 'Other',
};

export const OUTCOME_TONES = { failure: 'foe', success: 'success', critical: 'decision-text' };
