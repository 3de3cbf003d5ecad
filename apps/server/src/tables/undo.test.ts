import { LIMITS } from '@riposte/engine';
import { Game } from '@riposte/engine/testing';
import { expect, it } from 'vitest';
import { narratorOf, serverWith } from '../testing/people.ts';
import { systemNamed } from './systems.ts';

it('an undo among 100 characters stores under 300 bytes', async () => {
  const game = new Game(systemNamed('contests'));
  const sheet = { name: 'Guard', attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 } };
  for (let count = 0; count < LIMITS.characters; count++)
    game.send('s0', { type: 'bringInSheets', sheets: [sheet] });
  const server = await serverWith();
  const narrator = await narratorOf(server, game);
  const characters = Object.keys(game.play.characters).slice(0, 1);
  const { seq: step } = await narrator.does({
    type: 'editCharacters',
    characters,
    edits: { armour: 2 },
  });
  const { seq } = await narrator.does({ type: 'undo', step });

  expect(narrator.view.play.characters).toEqual(game.play.characters);
  const { body } = await server.services.store.db
    .selectFrom('commits')
    .select('body')
    .where('campaign_id', '=', narrator.campaign)
    .where('seq', '=', seq)
    .executeTakeFirst();
  expect(Buffer.byteLength(body)).toBeLessThan(300);
});
