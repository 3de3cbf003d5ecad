import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By } from 'selenium-webdriver';
import { reportSkipped } from '../apps/server/src/testing/skipping.ts';
import { addFoes, bid, setClock, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import { faultsInLayout, SIZES } from './support/inspection.ts';
import { hasWebKit, withWebKit } from './support/webkit.ts';

test('a player in WebKit joins, interrupts, bids and routs a foe', async ({ group }) => {
  if (!hasWebKit)
    reportSkipped('WebKit test', 'Install it with `apt-get install webkit2gtk-driver xvfb xauth`.');
  test.skip(!hasWebKit);
  const narrator = await group.narrator();

  await withWebKit(async (wren) => {
    const find = (path) => wren.findElement(By.xpath(path));
    const press = (label) =>
      expect(() =>
        find(
          `//*[self::button or self::label][starts-with(normalize-space(), "${label}")]`,
        ).click(),
      ).toPass({ timeout: 20_000 });
    async function sees(text, moment) {
      await expect.poll(() => find('//body').getText()).toMatch(text);
      if (process.env.SCREENSHOTS)
        writeFileSync(
          join(process.env.SCREENSHOTS, `webkit-${moment}.png`),
          await wren.takeScreenshot(),
          'base64',
        );
      expect(await wren.executeScript(faultsInLayout), moment).toEqual([]);
    }

    await wren
      .manage()
      .window()
      .setRect({ ...SIZES.phone, height: 680 });
    await wren.get(group.invite.replace('lan.test', '127.0.0.1'));
    await sees(/Your name/, '1-join');
    await find('//input').sendKeys('Wren');
    await press('Join');
    await sees(/The Duellist/, '2-characters');
    await press('Roll my own');
    await press('Roll the dice');
    await sees(/You rolled \d+ for Brawn.*Take my place/s, '3-builder');
    await press('Rapier');
    await press('Take my place');

    await addFoes(narrator, { Name: 'Orla', 'Starting energy': 2 }, 'Longbow');
    await setClock(narrator, 'Off');
    await startContest(narrator, 'Fight');
    await setOrder(narrator, ['Orla', 'Wren']);
    await narrator.decide(/^Longbow/, /^Wren/);
    await sees(/Attacks with longbow.*Stop Orla\?/s, '4-window');
    await press('Interrupt');
    await sees(/How does Wren stop Orla\?/, '5-claim');
    await press('Dodge');
    await press('11');
    await sees(/Seal 11 energy/, '6-bid');
    await press('Seal 11');
    await expect(narrator.stage).toContainText('Sealed');
    await wren.navigate().refresh();
    await sees(/You sealed 11/, '7-sealed');
    await bid(narrator, 2);
    await sees(/Victory for the party.*bid 11/s, '8-rout');
    await press('Sheet');
    await sees(/Rapier/, '9-sheet');
    await press('Story');
    await sees(/Orla is foiled/, '10-story');
    // The story opens at its end.
    expect((await find('(//*[@role="log"]//p)[last()]').getRect()).y).toBeLessThan(640);

    // WebKit has no scroll anchoring of its own.
    const topOfOldLine = async () => (await find('//*[@role="log"]//p[.="Round 1"]').getRect()).y;
    await wren.executeScript(() => (document.querySelector('[role=log]').scrollTop = -150));
    const before = await topOfOldLine();
    await narrator.say('The fog lifts.');
    await expect.poll(() => find('//*[@role="log"]').getAttribute('textContent')).toContain('fog');
    await expect.poll(topOfOldLine).toBeCloseTo(before, -0.5);
  });
});
