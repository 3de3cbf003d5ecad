import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

test('a phone on plain http checks each roll, charts the faces, and speaks up when one was changed', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await group.player('Wren');

  // Everything reaches Wren through this stand-in for a dishonest server.
  let cheats = false;
  await wren.page.routeWebSocket(/socket/, (page) =>
    page
      .connectToServer()
      .onMessage((message) =>
        page.send(cheats ? String(message).replace(/"faces":\[\d+/, '"faces":[21') : message),
      ),
  );
  await wren.page.reload();
  await wren.openTab('Story');
  await wren.say('/roll 60d6 + 40d20');
  await narrator.say('/roll 30d6 + 12d100');
  await expect(wren.story).toContainText('12d100');

  await wren.press('Menu');
  await wren.press('Are the dice fair?');
  await expect(wren.dialog).toContainText('This device has checked 2 rolls');
  await expect(wren.dialog.getByRole('figure')).toContainText([
    /Wren\s+60 dice/,
    /Narrator\s+30 dice/,
  ]);
  await wren.looksRight('dice-01-d6');
  await wren.isAccessible();
  await wren.choose('Die', 'd20');
  await expect(wren.dialog.getByRole('figure')).toContainText([/Wren\s+40 dice/]);
  await wren.looksRight('dice-02-d20');
  await wren.closeDialog();
  await wren.closeDialog();

  cheats = true;
  await narrator.say('/roll d20');
  await expect(wren.page.getByText(/Roll 3 was altered: it shows 21/)).toBeVisible();
  await wren.looksRight('dice-03-altered');
  await wren.press('Dismiss');
  await expect(wren.page.getByText(/Roll 3 was altered/)).toBeHidden();

  await narrator.press('Menu');
  await narrator.press('Are the dice fair?');
  await expect(narrator.dialog).toContainText('This device has checked 3 rolls');
  await narrator.choose('Die', 'd100');
  await narrator.looksRight('dice-04-desktop');
});
