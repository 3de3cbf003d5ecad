import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { markdownOf } from './testing/files.ts';
import { loadedDice } from './testing/loaded-dice.ts';
import { narratorAt, serverWith } from './testing/people.ts';

const ORACLE = fileURLToPath(new URL('../../../examples/bot/oracle.js', import.meta.url));

it('the example bot joins by invite, answers a question with a roll, and leaves when removed', async () => {
  const { home } = await serverWith({}, loadedDice({ roll: () => [4] }));
  const narrator = await narratorAt(home);
  const { token } = await narrator.api.invite(narrator.campaign);
  const bot = spawn(process.execPath, [ORACLE, `${home}j/${token}`]);
  onTestFinished(() => void bot.kill());
  const exited = once(bot, 'exit');
  expect(String(await once(bot.stdout, 'data'))).toBe('Seated at Salt and Lantern.\n');

  await narrator.does({ type: 'say', text: 'Oracle, is the door locked?' });
  await expect.poll(() => JSON.stringify(narrator.heard)).toContain('Yes, but…');
  expect(await markdownOf(narrator)).toMatch(/Oracle.*d6/s);

  const seat = Object.values(narrator.view.campaign.seats).find(({ name }) => name === 'Oracle');
  await narrator.does({ type: 'removeSeat', seat: seat.id });
  expect(await exited).toEqual([1, null]);
});
