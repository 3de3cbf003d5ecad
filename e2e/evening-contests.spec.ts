import type { Locator } from '@playwright/test';
import { addFoes, bid, readyPlayer, setClock, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import type { Person } from './support/person.ts';

const linksOn = ({ stage }: Person) =>
  stage.getByRole('list', { name: 'The chain' }).getByRole('listitem');
const outcomeOn = ({ stage }: Person) => stage.getByRole('group', { name: 'Outcome' });

/** Everyone presses these buttons whenever they are offered, until the story has got somewhere. */
async function keepPressing(people: Person[], names: RegExp, until: Locator) {
  await expect(async () => {
    for (const person of people) {
      const button = person.button(names, person.dock);
      if (await until.count()) return;
      if (await button.count()) await person.touch(button, 2000);
    }
    expect(await until.count()).toBeGreaterThan(0);
  }).toPass({ intervals: [50], timeout: 120_000 });
}

test('an evening of Contests, with a narrator, four phones and the shared screen', async ({
  group,
  server,
}) => {
  const narrator = await group.narrator();
  expect(await narrator.page.evaluate(() => isSecureContext)).toBe(false);
  await narrator.looksRight('eve-01-empty-table');
  const tv = await group.television(narrator);
  const [wren, bram, ilse] = [
    await group.player('Wren'),
    await group.player('Bram'),
    await group.player('Ilse'),
  ];

  await test.step('characters', async () => {
    await wren.looksRight('eve-02-pick-a-character');
    await wren.press(/^The Duellist/);
    await expect(wren.page.getByRole('banner')).toContainText('health 14');
    expect(wren.taps, 'from the link to a ready-made character').toBe(2);
    await bram.press(/^The Bulwark/);
    await ilse.press('Roll my own');
    await ilse.press('Roll the dice');
    await ilse.choose('Weapons', /^Shortbow/);
    await ilse.looksRight('eve-03-builder');
    await ilse.submit('Take my place');
    await expect(narrator.story).toContainText(/Ilse rolls \d+ for body and \d+ for mind/);
    await expect(narrator.page.getByRole('banner')).toContainText('3 players here');
    await wren.looksRight('eve-04-seated');
    await tv.looksRight('eve-05-tv-waiting');
  });

  await test.step('free play', async () => {
    await narrator.openTab('Journal');
    await narrator.press('Start session 1');
    await narrator.openTab('Story');
    await narrator.press('Start a scene');
    await narrator.fill({
      Title: 'The harbour office',
      'What the players see (optional)': 'Ledgers to the ceiling, and one window, *barred*.',
    });
    await narrator.submit('Start the scene');
    await narrator.say('Fog rolls off the water. Someone up the mast whistles twice.');
    await narrator.decide('Call for a roll');
    await narrator.choose('Who', /^Wren/);
    await narrator.fill({ 'What for (optional)': 'Bend the bars' });
    await narrator.looksRight('eve-06-call-for-a-roll');
    await narrator.submit('Ask for the check');
    await expect(wren.dock).toContainText('38% success');
    await wren.looksRight('eve-07-asked-to-roll');
    await wren.decide(/^Roll/);
    await expect(tv.stage).toContainText(/on a d8 is (over|within) Brawn 3/);
    await wren.looksRight('eve-08-check');
    await narrator.looksRight('eve-09-free-play');
    await tv.looksRight('eve-10-tv-scene');
    await bram.openTab('Journal');
    await bram.press('New entry');
    await bram.fill({ Title: 'Gull', Text: 'Our pilot. Knows where the cargo went.' });
    await bram.submit('Save');
    await bram.openTab('Table');
  });

  await test.step('a negotiation', async () => {
    await bram.press('Menu');
    await bram.choose('Ask me whether to interrupt', 'When I am targeted');
    await bram.looksRight('eve-11-menu');
    await bram.closeDialog();
    await addFoes(narrator, { Name: 'Orla', Wisdom: 4, 'Starting energy': 3 }, 'Longbow');
    await addFoes(narrator, { Name: 'Krell', 'Starting energy': 2 });
    await setClock(narrator, 'Off');
    await startContest(narrator, 'Negotiation', {
      Title: 'The trial of Gull',
      'At stake': "Gull's freedom",
    });
    await setOrder(narrator, ['Orla', 'Krell', 'Ilse', 'Bram', 'Wren']);

    await narrator.dock.getByLabel('In your own words').fill('Proposes ten years in the mines');
    await narrator.decide(/^Propose/);
    expect(await wren.tapsFor(() => wren.decide('Let it happen')), 'letting it happen').toBe(1);
    await ilse.decide('Let it happen');
    // C21: Bram turned his prompts down, but a proposal is against everyone.
    await expect(bram.dock).toContainText('Stop Orla?');
    await bram.looksRight('eve-12-proposal');
    await setClock(narrator, '6 s');
    await expect(bram.story).toContainText('Time runs out for Bram.');
    await expect(linksOn(wren)).toContainText([/ten years in the mines.*Succeeds/]);

    // The target is asked all the same, and the clock does not pass for them.
    await narrator.decide(/^Intimidate/, /^Bram/);
    await expect(bram.dock).toContainText('the table waits for your answer');
    await expect(bram.story).toContainText('Time runs out for Wren and Ilse.');
    await setClock(narrator, 'Off');
    await bram.decide('Interrupt', /^Object/);
    await bid(bram, 12);
    await bid(narrator, 0);
    await expect(wren.story).toContainText('Krell is foiled.');

    await ilse.decide('More…');
    await ilse.looksRight('eve-13-more-actions');
    await ilse.decide(/^Withdraw/);
    await expect(ilse.story).toContainText('Ilse succeeds unopposed.');
    await narrator.press("Rule on Ilse's action");
    await narrator.submit(/^Refuse it/);
    expect(await ilse.tapsFor(() => ilse.decide('Pass')), 'passing').toBe(1);
    await narrator.press('Concede');
    await narrator.submit('Concede');
    await expect(outcomeOn(bram)).toContainText(/Victory for the party.*conceded.*Gull's freedom/);
    await bram.looksRight('eve-14-conceded');
    await narrator.press('Back to the scene');
  });

  await test.step('a fight against six', async () => {
    await addFoes(narrator, {
      Name: 'Thug',
      'How many': 4,
      'Health before armour': 3,
      'Starting energy': 2,
    });
    await narrator.decide('Start a contest');
    await narrator.fill({
      Title: 'Ambush at the docks',
      'At stake': 'Whoever is routed loses the cargo.',
      'Name of party 1': 'the crew',
      'Name of party 2': 'the smugglers',
    });
    for (const name of ['Orla', 'Krell'])
      await narrator.choose('Members of party 2', `${name} from earlier`);
    await narrator.looksRight('eve-15-set-up');
    await narrator.submit('Roll initiative');
    const thugs = ['Thug 1', 'Thug 2', 'Thug 3', 'Thug 4'];
    await setOrder(narrator, ['Orla', 'Ilse', ...thugs, 'Bram', 'Krell', 'Wren']);
    await setClock(narrator, '60 s');
  });

  await test.step('a chain four links deep', async () => {
    await narrator.dock.getByLabel('In your own words').fill('Looses an arrow from the mast');
    await narrator.looksRight('eve-16-narrator-acts');
    await narrator.decide(/^Longbow/, /^Bram/);
    await expect(bram.page).toHaveTitle(/Your decision/);
    await bram.decide('Interrupt');
    await expect(narrator.button(/^Bram answered/, narrator.cast)).toBeVisible();
    await ilse.openTab('Sheet');
    await expect(ilse.button(/^Bram wants to interrupt/, ilse.cast)).toBeVisible();
    await ilse.looksRight('eve-17-sheet');
    await ilse.openTab('Table');
    await wren.decide('Let it happen');
    await bram.dock.getByLabel('In your own words').fill('Dives behind the barrels');
    await bram.looksRight('eve-18-how-to-interrupt');
    await bram.decide(/^Dodge/);

    await narrator.touch(narrator.dock.getByRole('radio', { name: /^Krell/ }));
    await narrator.looksRight('eve-19-narrator-window');
    await narrator.decide('Interrupt');
    await narrator.dock.getByLabel('In your own words').fill('Tackles him mid-dive');
    await narrator.decide(/^Shove/);

    await expect(wren.dock).toContainText('Stop Krell?');
    await wren.looksRight('eve-20-window');
    await narrator.looksRight('eve-21-narrator-waits');
    await tv.looksRight('eve-22-tv-chain');
    expect(await wren.tapsFor(() => wren.decide('Interrupt', /^Shove/)), 'interrupting').toBe(2);
    await narrator.decide('Let it happen');
    await expect(linksOn(ilse)).toHaveCount(4);
  });

  await test.step('the server dies with one bid sealed', async () => {
    await wren.touch(wren.dock.getByRole('radio', { name: /^9 certain/ }));
    await wren.looksRight('eve-23-bid');
    await wren.decide('Seal 9 energy');
    await expect(narrator.stage).toContainText('Sealed: 0 to 12');
    await expect(narrator.cast.getByRole('group', { name: 'the crew' })).toContainText('36 energy');
    await narrator.looksRight('eve-24-narrator-bids');
    await tv.looksRight('eve-25-tv-dice');

    await server.kill();
    await expect(wren.page.getByText('Reconnecting…')).toBeVisible();
    await bid(narrator, 1);
    await expect(narrator.page.getByText('Your move will be sent when it is back.')).toBeVisible();
    await wren.looksRight('eve-26-server-down');
    await server.start();

    for (const { stage } of [narrator, wren, bram, ilse, tv]) {
      await expect(stage.getByRole('article', { name: 'The reveal' })).toContainText(
        /Krell.*bid 1.*Foiled.*Wren.*bid 9.*Wins/,
      );
    }
    await bram.looksRight('eve-27-reveal-and-next-bid');
    expect(await bram.tapsFor(() => bid(bram, 11)), 'bidding').toBe(2);
    await bid(narrator, 2);
    await expect(linksOn(bram)).toContainText(['Foiled', 'Succeeds', 'Foiled', 'Succeeds']);
    await expect(bram.page.getByRole('banner')).toContainText(/energy 1 · ♥health 18/);
    await wren.looksRight('eve-28-reveal');
    await tv.looksRight('eve-29-tv-reveal');
    await setClock(narrator, 'Off');
  });

  const tam = await readyPlayer(group, 'Tam', 'The Scholar');
  await tam.looksRight('eve-30-late-arrival');
  await tam.decide('Join the crew next round');
  await expect(wren.story).toContainText('Tam joins the crew in the next round.');

  await test.step('a dead phone, and a mistake to correct', async () => {
    const seat = ilse.page.url();
    await ilse.page.goto('about:blank');
    await expect(narrator.dock).toContainText('Waiting for Ilse (away) to act');
    await narrator.decide('Play for…');
    await narrator.press(/^Ilse to act/);
    await narrator.looksRight('eve-31-playing-for-ilse');
    expect(await narrator.tapsFor(() => narrator.decide(/^Shortbow/, /^Thug 1/)), 'acting').toBe(2);
    await narrator.decide('Let it happen');
    await expect(narrator.story).toContainText('Thug 1 takes 3 and is down.');

    await ilse.page.goto(seat);
    await ilse.openTab('Story');
    await ilse.say('I would have shot Orla!');
    await narrator.press("Rule on Ilse's action");
    await narrator.looksRight('eve-32-ruling');
    await narrator.submit(/^Refuse it/);
    await expect(await narrator.rowOf('Thug 1')).toContainText('3/3');
    await ilse.looksRight('eve-33-story');
    await ilse.openTab('Table');
    await ilse.decide(/^Shortbow/);
    await ilse.looksRight('eve-34-targets');
    await ilse.decide(/^Orla/);
    await narrator.decide('Let it happen');
    await expect(narrator.story).toContainText('Orla takes 3');
  });

  await test.step('C17 a round of four against six on autopilot', async () => {
    for (const thug of [1, 2, 3]) {
      await expect(narrator.dock).toContainText(`What does Thug ${thug} do?`);
      await narrator.decide('Pass');
    }
    const taps = await narrator.tapsFor(async () => {
      await narrator.touch(narrator.cast.getByRole('switch', { name: 'Autopilot' }));
      const round = (number: number) =>
        narrator.story.getByText(`Round ${number}`, { exact: true });
      // The narrator is offered the same buttons as the players, and any tap on them counts.
      const everyone = [wren, bram, ilse, tam, narrator];
      await keepPressing(everyone, /^(Let it happen|Pass)$/, round(2));
      await narrator.looksRight('eve-35-autopilot');
      await tam.looksRight('eve-36-ten-in-the-order');
      await keepPressing(everyone, /^(Let it happen|Pass)$/, round(3));
    });
    expect(taps).toBeLessThanOrEqual(5);
    await expect(narrator.story).toContainText(/Round 2.*Thug 3.*Round 3/s);
  });

  await test.step('the end of the fight, and the recap', async () => {
    await narrator.press('Change or end…');
    await narrator.looksRight('eve-37-change-or-end');
    await narrator.submit('Victory for the crew');
    await expect(outcomeOn(tv)).toContainText(/Victory for the crew.*loses the cargo/);
    await narrator.looksRight('eve-38-victory');
    await tv.looksRight('eve-39-tv-victory');
    await narrator.openTab('Journal');
    await narrator.confirm('End session 1');
    await tam.openTab('Journal');
    await tam.looksRight('eve-40-journal');
    await tam.press(/^Recap of session 1/);
    await expect(tam.dialog).toContainText(
      /The harbour office.*Our pilot.*The trial of Gull.*Ambush at the docks.*Victory for the crew/s,
    );
    await expect(tam.dialog, 'the refused shot').not.toContainText('Thug 1 takes');
    await tam.looksRight('eve-41-recap');
  });
});
