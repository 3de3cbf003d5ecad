import { addFoes, bid, readyPlayer, setClock, setOrder } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test('a narrator and three phones fight to a rout, through a four-deep chain and a killed server', async ({
  group,
  server,
}) => {
  const narrator = await group.narrator();
  expect(await narrator.page.evaluate(() => isSecureContext)).toBe(false);
  await narrator.looksRight('fight-01-empty-table');

  const wren = await group.player('Wren');
  await wren.looksRight('fight-02-pick-a-character');
  await wren.press(/^The Duellist/);
  const bram = await readyPlayer(group, 'Bram', 'The Bulwark');

  const ilse = await group.player('Ilse');
  await ilse.press('Roll my own');
  await ilse.press('Roll the dice');
  await ilse.choose('Weapons', /^Shortbow/);
  await ilse.looksRight('fight-03-builder');
  await ilse.submit('Take my place');
  await expect(narrator.story).toContainText(/Ilse rolls \d+ for body and \d+ for mind/);
  await expect(narrator.page.getByRole('banner')).toContainText('3 players here');

  await addFoes(narrator, { Name: 'Orla', Wisdom: 4, Energy: 3 }, 'Longbow');
  await addFoes(narrator, { Name: 'Thug', 'How many': 2, Health: 3, Energy: 2 }, 'Maul');
  await narrator.say('Fog rolls off the water. Someone up the mast whistles twice.');
  await setClock(narrator, '60 s');
  await narrator.decide('Start a contest');
  await narrator.fill({
    Title: 'Ambush at the docks',
    'At stake': 'Whoever is routed loses the cargo.',
    'Name of party 1': 'the crew',
    'Name of party 2': 'the smugglers',
  });
  await narrator.looksRight('fight-04-set-up');
  await narrator.submit('Roll initiative');
  await setOrder(narrator, ['Orla', 'Ilse', 'Thug 2', 'Bram', 'Thug 1', 'Wren']);

  await test.step('a chain four links deep', async () => {
    await narrator.dock.getByLabel('In your own words').fill('Looses an arrow from the mast');
    await narrator.looksRight('fight-05-narrator-acts');
    await narrator.decide(/^Longbow/, /^Bram/);
    await expect(bram.page).toHaveTitle(/Your decision/);
    await bram.decide('Interrupt');
    await expect(narrator.button(/^Bram answered/, narrator.cast)).toBeVisible();
    await ilse.openTab('Sheet');
    await expect(ilse.button(/^Bram wants to interrupt/, ilse.cast)).toBeVisible();
    await ilse.looksRight('fight-06-sheet');
    await ilse.openTab('Table');
    await wren.decide('Let it happen');
    await bram.dock.getByLabel('In your own words').fill('Dives behind the barrels');
    await bram.looksRight('fight-07-how-to-interrupt');
    await bram.decide(/^Dodge/);

    await narrator.touch(narrator.dock.getByRole('radio', { name: /^Thug 1/ }));
    await narrator.looksRight('fight-08-narrator-window');
    await narrator.decide('Interrupt');
    await wren.decide('Let it happen');
    await narrator.dock.getByLabel('In your own words').fill('Tackles him mid-dive');
    await narrator.decide(/^Shove/);

    await expect(wren.dock).toContainText('Stop Thug 1?');
    await wren.looksRight('fight-09-window');
    await narrator.looksRight('fight-10-narrator-waits');
    await wren.decide('Interrupt', /^Shove/);
    await expect(ilse.dock).toContainText('Stop Wren?');
    await ilse.decide('Let it happen');
    await narrator.decide('Let it happen');
    await expect(
      ilse.stage.getByRole('list', { name: 'The chain' }).getByRole('listitem'),
    ).toHaveCount(4);
  });

  await test.step('the server dies with one bid sealed', async () => {
    await wren.touch(wren.dock.getByRole('radio', { name: /^9 certain/ }));
    await wren.looksRight('fight-11-bid');
    await wren.decide('Seal 9 energy');
    await expect(narrator.stage).toContainText('Sealed: 0 to 12');
    await expect(narrator.cast.getByRole('group', { name: 'the crew' })).toContainText('36 energy');
    await narrator.looksRight('fight-12-narrator-bids');

    await server.kill();
    await expect(wren.page.getByText('Reconnecting…')).toBeVisible();
    await bid(narrator, 2);
    await expect(narrator.page.getByText('Your move will be sent when it is back.')).toBeVisible();
    await wren.looksRight('fight-13-server-down');
    await server.start();

    for (const person of [narrator, wren, bram, ilse]) {
      await expect(person.stage.getByRole('group', { name: 'The reveal' })).toContainText(
        /Thug 1.*bid 2.*Foiled.*Wren.*bid 9.*Wins/,
      );
    }
    await bram.looksRight('fight-14-reveal-and-next-bid');
  });

  await test.step('the dodge meets the arrow', async () => {
    await bid(bram, 10);
    await bid(narrator, 3);
    await expect(
      bram.stage.getByRole('list', { name: 'The chain' }).getByRole('listitem'),
    ).toContainText(['Foiled', 'Succeeds', 'Foiled', 'Succeeds']);
    await expect(bram.page.getByRole('banner')).toContainText(/energy 2\s*health 18/);
    await wren.looksRight('fight-15-reveal');
  });

  await test.step('the last foe with energy falls', async () => {
    await ilse.decide(/^Shortbow/);
    await ilse.looksRight('fight-16-targets');
    await ilse.decide(/^Thug 2/);
    await narrator.decide('Let it happen');
    for (const person of [narrator, wren, bram, ilse]) {
      await expect(person.stage.getByRole('group', { name: 'Outcome' })).toContainText(
        /Victory for the crew.*The smugglers: routed.*loses the cargo/,
      );
    }
    await expect(narrator.story).toContainText('Thug 2 takes 3 and is down.');
    await narrator.looksRight('fight-17-rout');
    await ilse.looksRight('fight-18-rout-phone');
    await ilse.openTab('Story');
    await ilse.looksRight('fight-19-story');
  });
});
