import { matrixNarrator, latestRoll, readyPlayer } from './support/action-matrix.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

const GOBLIN = 'Goblin of the deep and tangled woods';

test('a crowd with long names fits a phone, a television and paper', async ({ group }) => {
  const narrator = await matrixNarrator(group);
  const ilse = await readyPlayer(group, 'Ilse', 'The Witch');
  const addGoblins = async (count: number) => {
    await narrator.press('Add NPCs');
    await narrator.fill({ Name: GOBLIN, 'How many': count });
    await narrator.submit(/^Add/);
  };
  await addGoblins(4);
  await narrator.decide('Start a fight');
  await narrator.submit('Begin round 1');

  await test.step('M18 one tap casts a spell at one foe of several', async () => {
    await ilse.press(`Cast Witchfire at ${GOBLIN} 3, 1 hit left`);
    await expect(latestRoll(ilse)).toContainText(`Against ${GOBLIN} 3`);
    await ilse.looksRight('crowd-01-phone');
    await expect(ilse.button(/^On stage: .* ×4,/)).toBeInViewport({ ratio: 1 });
  });

  await test.step('the shared screen shows everyone', async () => {
    await addGoblins(12);
    await narrator.press('Invite');
    await narrator.press('Shared screen');
    const tv = await group.arrive('Television', false);
    await tv.page.goto(await narrator.dialog.getByLabel(/television/).inputValue());
    await expect(tv.cast.locator('[data-face]')).toHaveCount(17);
    await expect(tv.cast).toContainText('×16');
    for (const piece of await tv.cast.getByRole('button').all())
      await expect(piece).toBeInViewport({ ratio: 1 });
    await tv.looksRight('crowd-02-screen');
    await narrator.closeDialog();
    await narrator.closeDialog();
  });

  await test.step('a printed sheet has its numbers, and no controls', async () => {
    await narrator.press('Menu');
    await narrator.press('Sheets and printing');
    await narrator.choose('Characters', `${GOBLIN} 1`);
    await narrator.page.emulateMedia({ media: 'print' });
    await expect(narrator.page.getByRole('article')).toContainText(
      ['Star points: 3', 'Hits taken: 0 of 1'],
      { useInnerText: true },
    );
    await expect(narrator.button(/^(Add|Cast|Craft|Edit)/)).toHaveCount(0);
    await narrator.looksRight('crowd-03-print');
  });
});
