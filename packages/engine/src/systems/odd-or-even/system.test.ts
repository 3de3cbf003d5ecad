import { expect, it } from 'vitest';
import { fightEvents } from '../../fight/events.ts';
import { Game, NARRATOR } from '../../testing/game.ts';
import { describeSystem } from '../../testing/suite.ts';
import { oddOrEven } from './system.ts';
import { randomPlayer } from './testing/random-player.ts';

it('a call that matches the die wins a point', () => {
  const game = new Game(oddOrEven, ['Wren']);
  game.send('s1', { type: 'makeCharacter', name: 'Wren' });
  const [character] = Object.keys(game.play.characters);
  game.send(NARRATOR, { type: 'dare', character });
  game.answer('s1', { type: 'sealCall', call: 'odd' });
  expect(game.seenBy(NARRATOR)).not.toContain('odd');
  game.load(3).answer('s1', { type: 'throwDice' });
  expect(game.story().at(-1)).toBe('Wren called odd, and wins a point.');
  expect(game.play.characters[character].points).toBe(1);
});

describeSystem(oddOrEven, randomPlayer, {
  games: 12,
  coversCampaign: true,
  unused: [
    'trialTold',
    ...Object.keys(fightEvents({})),
    'sheetChanged',
    'facesCorrected',
    'resultReread',
    'resultReopened',
  ],
});
