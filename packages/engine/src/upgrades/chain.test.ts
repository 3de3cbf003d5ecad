// The frozen campaigns in the server's tests run every upgrade. These are the cases that they do not hold.
import { expect, it } from 'vitest';
import { systems } from '../systems/registry.ts';
import { upgradeCommit } from './chain.ts';

const who = { id: 'c4', name: 'Maud', role: 'player' };
const terms = {
  action: 'finesse',
  approach: 'bold',
  actionDice: 1,
  approachDice: 1,
  harder: false,
};
const side = { character: 'c4', test: { save: 'reflexes' }, bonus: [], disadvantage: false };

it.each([
  [
    'twin-dice',
    (stray) => ({
      type: 'attemptDeclared',
      who,
      overruled: false,
      declaration: { terms, intent: 'other', target: null, words: '', accepted: true, ...stray },
    }),
  ],
  [
    'action-matrix',
    (stray) => ({ type: 'poolDeclared', matter: 'm7', index: 0, side: { ...side, ...stray } }),
  ],
])('drops the id of the prompt that 0.1.0 stored in %s', (system, eventWith) => {
  const upgraded = (stray) =>
    upgradeCommit(system, 1, { seq: 9, events: [['everyone', eventWith(stray)]] }).events[0][1];
  const event = upgraded({ prompt: '0.f6.1.c4' });
  expect(event).toEqual(upgraded({}));
  expect(
    systems
      .find(({ id }) => id === system)
      .eventSchemas()
      .get(event.type)
      .safeParse(event).error,
  ).toBeUndefined();
});
