import { expect, it } from 'vitest';
import { exportOf, markdownOf } from './testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from './testing/people.ts';

it('the server plays, stores and duplicates the example system, which it offers to nobody', async () => {
  const { home } = await serverWith();
  const narrator = await narratorAt(home, 'odd-or-even');
  const wren = await playerOf(narrator, 'Wren');
  await wren.does({ type: 'makeCharacter', name: 'Wren' });
  await narrator.does({ type: 'dare', character: Object.keys(wren.view.play.characters)[0] });
  await wren.answers('call', { type: 'sealCall', call: 'even' });
  expect(await exportOf(narrator)).not.toContain('"even"');
  const { campaign } = await narrator.api.copyCampaign(narrator.campaign);
  await wren.answers('roll', { type: 'throwDice' });
  expect(await markdownOf(narrator)).toContain('Wren called even');

  const copy = await new Person(narrator.api, campaign).live();
  expect(copy.client.prompts).toMatchObject([{ kind: 'call', who: 'Wren' }]);
  await expect(wren.api.odds({ system: 'odd-or-even' })).rejects.toThrow(/no odds/);
  await expect(wren.api.startCampaign({ name: 'A', system: 'whist' })).rejects.toThrow(
    /one of: contests, twin-dice, action-matrix\.$/,
  );
});
