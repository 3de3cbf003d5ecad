import { createReadStream } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { exportOf, markdownOf } from './testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from './testing/people.ts';

// The one line that docs/adding-a-system.md asks for.
vi.mock('@riposte/engine/systems', async (registry) => ({
  systems: [...(await registry()).systems, (await import('@riposte/engine/testing')).oddOrEven],
}));

// The built checker holds the real registry, so here its work is done in this process.
vi.mock('./files/checker.ts', () => ({
  async *checkedInWorker(fd, destination) {
    const { checked } = await import('./files/checking.ts');
    const source = () => createReadStream('', { fd, start: 0, autoClose: false });
    for await (const item of checked(source, destination)) yield [item];
  },
}));

it('the server plays, stores and duplicates a system that it has never heard of', async () => {
  const { home } = await serverWith();
  const narrator = await narratorAt(home, 'odd-or-even');
  const wren = await playerOf(narrator, 'Wren');
  await wren.does({ type: 'addGambler', name: 'Wren' });
  await narrator.does({ type: 'dare', character: Object.keys(wren.view.play.gamblers)[0] });
  await wren.answers('call', { type: 'sealCall', call: 'even' });
  expect(await exportOf(narrator)).not.toContain('"even"');
  const { campaign } = await narrator.api.copyCampaign(narrator.campaign);
  await wren.answers('roll', { type: 'throwDice' });
  expect(await markdownOf(narrator)).toContain('Wren called even');

  const copy = await new Person(narrator.api, campaign).live();
  expect(copy.client.prompts).toMatchObject([{ kind: 'call', who: 'Wren' }]);
  expect(await wren.api.odds({ system: 'odd-or-even' })).toEqual({ odds: { win: 0.5, lose: 0.5 } });
});
