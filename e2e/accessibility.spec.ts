import { addFoes, bid, duel, setClock, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

/** Presses Tab until the control has the focus, and then a key. */
async function reach(person, control, key = 'Enter') {
  await expect(control).toBeEnabled();
  for (let tabs = 0; tabs < 40 && !(await control.evaluate((it) => it.matches(':focus'))); tabs++)
    await person.page.keyboard.press('Tab');
  await expect(control).toBeFocused();
  await person.key(key);
}

/** Collects what a screen reader would speak unasked: whatever comes into a live region. */
function listen() {
  const LIVE = '[aria-live], [role=status], [role=alert], [role=log]';
  window.spoken = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const region = (target instanceof Element ? target : target.parentElement)?.closest(LIVE);
      if (!region || region.ariaLive === 'off') continue;
      for (const node of type === 'characterData' ? [target] : addedNodes)
        if (!(node instanceof Comment)) window.spoken.push(node.textContent);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test('a player joins, interrupts and bids by keyboard, and hears each prompt and result once', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await group.arrive('Wren', false);
  const { page } = wren;
  await page.goto(group.invite);
  await reach(wren, page.getByLabel('Your name'), 'W');
  await wren.isAccessible();
  await page.keyboard.type('ren\n');
  await reach(wren, wren.button(/^The Duellist/));
  await page.evaluate(listen);

  await addFoes(narrator, { Name: 'Orla', 'Starting energy': 2 }, 'Longbow');
  await setClock(narrator, '60 s');
  await startContest(narrator, 'Fight');
  await setOrder(narrator, ['Orla', 'Wren']);
  await narrator.decide(/^Longbow/, /^Wren/);
  await reach(wren, wren.button('Interrupt'));
  // The focus follows into the next prompt, whose first choice is one Tab away.
  await expect(wren.dock).toContainText('How does Wren stop Orla?');
  await page.keyboard.press('Tab');
  await expect(wren.button(/^Block/)).toBeFocused();
  await reach(wren, wren.button(/^Dodge/));
  await reach(wren, wren.dock.getByRole('radio').first(), 'Space');
  for (let more = 0; more < 11; more++) await page.keyboard.press('ArrowRight');
  // Someone else's move in the middle of a prompt neither repeats it nor takes the focus.
  await bid(narrator, 2);
  await expect(wren.stage).toContainText('Sealed');
  await expect(wren.dock.getByRole('radio', { name: /^11 / })).toBeFocused();
  await reach(wren, wren.button('Seal 11 energy'));
  await expect(wren.stage.getByRole('group', { name: 'Outcome' })).toContainText(
    /Victory for the party.*The party routed the foes\./,
  );

  const spoken = (await page.evaluate(() => window.spoken)).join('\n');
  for (const news of [
    /Orla → Wren.*Attacks with longbow/g,
    /Your decision: Wren to interrupt/g,
    /Your decision: Wren to say how/g,
    /Orla and Wren roll\. \d and \d/g,
    /Your decision: Wren to bid/g,
    /Wren beats Orla/g,
    /Victory for the party/g,
  ])
    expect(spoken.match(news) ?? [], `${news} in:\n${spoken}`).toHaveLength(1);
});

test('at 200% zoom, the dice and the whole bid are in sight together', async ({ group }) => {
  const { narrator, wren } = await duel(group);
  // Zooming a laptop's window to 200% halves its size in CSS pixels. So does turning a phone on its side.
  for (const { page } of [narrator, wren]) await page.setViewportSize({ width: 683, height: 360 });
  await narrator.looksRight('zoom-1-turn');
  await narrator.decide(/^Longbow/, /^Wren/);
  await wren.decide('Interrupt', /^Dodge/);
  for (const part of [
    wren.stage.getByRole('group', { name: 'The dice' }),
    wren.dock.getByRole('radiogroup'),
    wren.button('Choose a bid'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await wren.looksRight('zoom-2-bid');
  await narrator.looksRight('zoom-3-narrator-bids');
  await bid(wren, 3);
  await bid(narrator, 3);
  await narrator.press('Menu');
  await narrator.looksRight('zoom-4-menu');
  await narrator.isAccessible();
  await wren.openTab('Story');
  await wren.say('Still legible.');
  await expect(wren.story.getByText('Still legible.')).toBeInViewport();
  await wren.looksRight('zoom-5-story');
});
