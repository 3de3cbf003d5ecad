import { writeFileSync } from 'node:fs';
import { RandomEvening } from './random/random-evening.ts';
import { Tapper } from './random/tapper.ts';
import { seededServer, WatchedTable } from './random/watched-table.ts';
import * as matrix from './support/action-matrix.ts';
import * as contests from './support/contests.ts';
import { expect, Group, test } from './support/fixtures.ts';
import * as twinDice from './support/twin-dice.ts';

const SEED = Number(process.env.SEED ?? 1);
const TAPS = Number(process.env.TAPS ?? 60);
const PLAYERS = ['Wren', 'Bram'];

const SYSTEMS = {
  async Contests(group, narrator) {
    await contests.setClock(narrator, 'Off');
    for (const name of PLAYERS) await contests.readyPlayer(group, name);
  },
  async 'Twin Dice'(group) {
    for (const name of PLAYERS) await twinDice.playerWith(group, name);
  },
  async 'Action Matrix'(group) {
    for (const name of PLAYERS) await matrix.readyPlayer(group, name, 'The Minstrel');
  },
};

for (const [system, sitDown] of Object.entries(SYSTEMS))
  test(`${system} takes whatever its screens offer, tapped at random`, async ({
    browser,
  }, info) => {
    test.setTimeout(120_000 + 2000 * TAPS);
    const server = await seededServer(SEED, info.outputPath('data'));
    const group = new Group(browser, `http://lan.test:${server.port}/`);
    group.hasForecasts = true;
    const narrator = await group.narrator({ system });
    await sitDown(group, narrator);
    const campaign = narrator.page.url().split('/').at(-1);
    const table = new WatchedTable(server, campaign, system.toLowerCase().replace(' ', '-'));
    const restoreAutopilot = table.seedAutopilot(SEED);
    await table.setStage();
    const tappers = group.people.map((person) => new Tapper(person));
    for (const tapper of tappers) await tapper.begin();
    await group.television(narrator);

    const evening = new RandomEvening(SEED, table, tappers);
    try {
      for (let tap = 1; tap <= TAPS && !group.errors.length; tap++) await evening.step(tap);
      expect(group.errors).toEqual([]);
    } finally {
      writeFileSync(info.outputPath('steps.txt'), evening.steps.join('\n'));
      for (const { page, name } of group.people) {
        await page.screenshot({ path: info.outputPath(`${name}.png`) });
        await page.context().close();
      }
      await server.close();
      restoreAutopilot();
    }
    const types = new Set(table.sent.map(({ command }) => command.type));
    expect(types.size, 'kinds of move made').toBeGreaterThan(8);
  });
