// How Safari and older browsers differ, as far as Chromium can be made to do the same.
import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test('the Enter that confirms a word in Safari does not send it', async ({ group }) => {
  const narrator = await group.narrator();
  const box = narrator.page.getByLabel('Message');
  await box.fill('灯台');
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: false });
  await box.press('End');
  await narrator.page.keyboard.insertText('は暗い');
  await box.press('Enter');
  await expect(narrator.story.getByText(/灯台/)).toHaveText('灯台は暗い');
});

test('a keyboard that slides over the page hides neither the message box, the dock nor a dialog', async ({
  group,
}) => {
  await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  const { height: whole } = wren.page.viewportSize();
  const show = (part) =>
    wren.page.evaluate((fields) => {
      for (const [name, value] of Object.entries(fields))
        Object.defineProperty(visualViewport, name, { value, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    }, part);
  const edgesOf = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return [Math.round(y), Math.round(y + height)];
  };
  const keyboardUp = { offsetTop: 60, height: 380, scale: 1 };
  async function expectInView(...locators) {
    for (const locator of locators) {
      const [top, bottom] = await edgesOf(locator);
      expect([top >= 60, bottom <= 440], `${locator}: ${top} to ${bottom}`).toEqual([true, true]);
    }
  }

  await wren.openTab('Story');
  await wren.page.getByLabel('Message').focus();
  await show(keyboardUp);
  await expectInView(wren.page.getByLabel('Message'), wren.dock);
  await wren.looksRight('keyboard-over-story');

  const tabs = wren.page.getByRole('navigation', { name: 'Views' });
  await show({ ...keyboardUp, scale: 2 });
  expect((await edgesOf(tabs))[1], 'zooming in moves nothing').toBe(whole);

  await show({ offsetTop: 0, height: whole, scale: 1 });
  await wren.openTab('Journal');
  await wren.press('New entry');
  await wren.dialog.getByLabel('Text').focus();
  await show(keyboardUp);
  await expectInView(wren.dialog, wren.dialog.getByLabel('Text'), wren.button('Save'));
  await wren.looksRight('keyboard-over-dialog');
});

test('without popovers or a segmenter, a rule is explained and a refusal is shown', async ({
  group,
}) => {
  await group.narrator();
  const wren = await group.player('Wren');
  await wren.page.addInitScript(() => {
    delete HTMLElement.prototype.showPopover;
    delete HTMLElement.prototype.hidePopover;
    delete Intl.Segmenter;
    addEventListener('beforetoggle', (event) => event.preventDefault(), true);
  });
  await wren.page.reload();
  const name = wren.page.getByLabel("Character's name");
  await name.fill('Wren'.repeat(50));
  await wren.press(/^The Duellist/);
  await expect(wren.page.getByRole('alert').filter({ hasText: 'too long' })).toBeInViewport();
  await wren.looksRight('refusal-without-popovers');

  await name.fill('Wren');
  await wren.press(/^The Duellist/);
  await expect(name).toHaveCount(0);
  await wren.openTab('Sheet');
  const term = wren.cast.locator('[popovertarget]').first();
  const explanation = wren.page.locator(`[id="${await term.getAttribute('popovertarget')}"]`);
  await expect(explanation).toBeHidden();
  await wren.touch(term);
  await expect(explanation).toBeInViewport();
  await wren.looksRight('rule-without-popovers');
  await wren.openTab('Table');
  await wren.openTab('Sheet');
  await expect(explanation).toBeHidden();
});

test('a browser that is too old is told so, and no other is', async ({ group }) => {
  const { page } = await group.arrive('Wren', true);
  const advice = page.getByText('This browser is too old');
  await page.goto(group.home);
  await expect(advice).toBeHidden();
  await page.evaluate(() => {
    const style = document.querySelector('style');
    style.textContent = style.textContent.replace('color-mix(', 'unheard-of(');
  });
  await expect(advice).toBeVisible();
});
