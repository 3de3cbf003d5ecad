import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportSkipped } from '../apps/server/src/testing/skipping.ts';
import { addFoes, bid, setClock, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';
import { hasFirefox, withFirefox } from './support/firefox.ts';
import { faultsInLayout } from './support/inspection.ts';
import { hasWebKit, withWebKit } from './support/webkit.ts';

const ENGINES = [
  {
    name: 'WebKit',
    isHere: hasWebKit,
    drive: withWebKit,
    packages: 'webkit2gtk-driver xvfb xauth',
  },
  { name: 'Firefox', isHere: hasFirefox, drive: withFirefox, packages: 'firefox-esr' },
];

for (const { name, isHere, drive, packages } of ENGINES)
  test(`a player in ${name} joins, interrupts, bids and routs a foe`, async ({ group }) => {
    if (!isHere) reportSkipped(`${name} test`, `Install it with \`apt-get install ${packages}\`.`);
    test.skip(!isHere);
    const narrator = await group.narrator();
    await drive((wren) => playFight(wren, narrator, group.invite, name));
  });

async function playFight(wren, narrator, invite, engine) {
  const press = (label) =>
    expect(() =>
      wren.click(`//*[self::button or self::label][starts-with(normalize-space(), "${label}")]`),
    ).toPass({ timeout: 20_000 });
  const topOf = (path) =>
    wren.run(
      (path) => document.evaluate(path, document).iterateNext().getBoundingClientRect().y,
      path,
    );
  async function sees(text, moment) {
    await expect.poll(() => wren.run(() => document.body.innerText)).toMatch(text);
    if (process.env.SCREENSHOTS)
      writeFileSync(
        join(process.env.SCREENSHOTS, `${engine}-${moment}.png`),
        await wren.screenshot(),
        'base64',
      );
    expect(await wren.run(faultsInLayout), moment).toEqual([]);
  }

  await wren.open(invite.replace('lan.test', '127.0.0.1'));
  await sees(/Your name/, '1-join');
  await wren.type('//input', 'Wren');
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
  await wren.reload();
  await sees(/You sealed 11/, '7-sealed');
  await bid(narrator, 2);
  await sees(/Victory for the party.*bid\s+11/s, '8-rout');
  await press('Sheet');
  await sees(/Rapier/, '9-sheet');
  await press('Story');
  await sees(/Orla is foiled/, '10-story');
  // The story opens at its end.
  expect(await topOf('(//*[@role="log"]//p)[last()]')).toBeLessThan(640);

  // WebKit has no scroll anchoring of its own.
  const topOfOldLine = () => topOf('//*[@role="log"]//p[.="Round 1"]');
  await wren.run(() => (document.querySelector('[role=log]').scrollTop = -150));
  const before = await topOfOldLine();
  await narrator.say('The fog lifts.');
  await expect
    .poll(() => wren.run(() => document.querySelector('[role=log]').textContent))
    .toContain('fog');
  await expect.poll(topOfOldLine).toBeCloseTo(before, -0.5);
}
