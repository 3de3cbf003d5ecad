import type { Old, Upgrade } from '../step.ts';

export const lineKept = (kind: string, text: string, more = {}) => ({
  type: 'lineKept',
  kind,
  text,
  ...more,
});

export const unlabelled = ({ label, ...aThrow }: Old) => aThrow;

export const rollAsked = ({ type, roll }: Old) => ({
  type,
  roll: { ...roll, throws: roll.throws.map(unlabelled) },
});

export const fightEnded = ({ title = '', ending }: Old) => ({
  type: 'fightEnded',
  title: ownTitle(title),
  ...ending,
});

export const ownTitle = (title: string) => (title === 'The fight' ? '' : title);

export const sharedUpgrades: Record<string, Upgrade> = {
  stepUndone: ({ type, step }) => ({ type, step }),
  secretRestored: (_, { events }) =>
    events.some(({ type }) => type === 'stepUndone') ? [] : { type: 'secretsReopened' },
  rollAsked,
  narratorStoodIn: ({ type, who }) => ({ type, names: [who] }),
  setupChanged: ({ type, changes, note }) => [
    { type, changes, untold: true },
    ...(note === undefined ? [] : [lineKept('override', note)]),
  ],
  entryWritten(event) {
    if (event.entry.label !== 'Canon, amended by the narrator') return event;
    return { ...event, entry: { ...event.entry, label: 'Canon', amended: true } };
  },
};
