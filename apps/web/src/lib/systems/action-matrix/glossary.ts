export const RULES = {
  pool: {
    name: 'Highest counts',
    text: 'Roll every die and read only the highest: 1 fails, 2 or 3 is mixed, 4 succeeds and 8 earns a boon. Another die never hurts.',
  },
  disadvantage: {
    name: 'Disadvantage',
    text: 'The whole pool is rolled twice, and the lower result counts. Each wound puts more cells at disadvantage.',
  },
  stars: {
    name: 'Star qualities',
    text: 'On a roll that uses one, a star point adds a d12 or a gold star point a d20. Its Lore is the cue for a boon.',
  },
  saves: {
    name: 'Saves',
    text: 'One die, for what happens to you. Plot Relevance decides who picks the cells of a wound, and gives a second chance against being taken out.',
  },
  truths: {
    name: 'Lore and Details',
    text: 'Lore is true for good, and a Detail for now. Neither changes a roll unless the narrator says so.',
  },
};

/** Each outcome's sign and colour. */
export const LOOKS = {
  failure: ['✕', 'foe'],
  mixed: ['◐', 'decision-text'],
  success: ['✓', 'success'],
  boon: ['★', 'success'],
} as const;

export const SAVE_USES = {
  physical: 'Blows, poison, cold',
  mental: 'Fear, charms, despair',
  reflexes: 'Getting out of the way',
  awareness: 'Noticing in time',
  savoirFaire: 'Lies and social traps',
  plot: 'Staying in the story',
};

export const DIRE = {
  label: 'It would take them out',
  hint: 'Plot Relevance gives an extra save.',
};
