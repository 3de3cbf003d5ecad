import { Api, TableClient } from '../packages/protocol/src/index.ts';
import { systemNamed } from '../apps/server/src/tables/systems.ts';
import { wireTo } from '../apps/server/src/testing/chaos/wire.ts';
import { bid, duelAtBids } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test('a bid is played on a network that strips WebSocket upgrades', async ({ group, server }) => {
  const wire = await wireTo(
    () => server.port,
    (near, far) => {
      far.pipe(near);
      near.on('data', (bytes) =>
        far.write(
          bytes.toString('latin1').replace(/^(connection: )?upgrade.*\r\n/gim, ''),
          'latin1',
        ),
      );
    },
  );
  group.home = `http://lan.test:${wire.port}/`;
  const { narrator, wren } = await duelAtBids(group);
  const polled = wren.page.waitForRequest(/transport=polling/);
  await bid(wren, 3);
  await polled;
  await wren.page.reload();
  await bid(narrator, 0);
  await expect(wren.stage).toContainText('bid 3');
  wire.close();
});

test.describe('with a long journal', () => {
  test.use({ settings: { RATE_LIMIT_FACTOR: '100' } });

  test('a phone sits down without it, and keeps a draft in it through a reconnection', async ({
    group,
    server,
  }) => {
    await group.narrator();
    const api = new Api(server.home);
    const { campaign } = await api.join(group.invite.split('/').at(-1), { name: 'Scribe' });
    const scribe = new TableClient({
      home: api.home,
      campaign,
      cookie: api.cookie,
      systemFor: systemNamed,
    });
    for (let entry = 1; entry <= 500; entry++)
      await scribe.send({
        type: 'addEntry',
        title: `Entry ${entry}`,
        text: 'The tide turns. '.repeat(125),
      });

    const wren = await group.player('Wren');
    const fetched = [];
    wren.page.on('request', (request) => fetched.push(request.url()));
    await wren.page.reload();
    await expect(wren.dock).toBeVisible();
    expect(fetched.filter((url) => url.includes('/sections/'))).toEqual([]);

    await wren.openTab('Journal');
    const entries = wren.page.getByRole('region', { name: 'Journal' }).getByRole('article');
    await expect(entries).toHaveCount(30);
    await wren.press('Earlier entries (470)');
    await expect(entries).toHaveCount(60);
    await wren.page.getByLabel('Search').fill('entry 77');
    await expect(entries.getByRole('heading')).toHaveText(
      ['477', '377', '277', '177', '77'].map((n) => `Entry ${n}`),
    );
    await wren.page.getByLabel('Search').fill('');

    await wren.press('New entry');
    await wren.fill({ Title: 'Half written' });
    await server.kill();
    await server.start();
    await scribe.send({ type: 'addEntry', title: 'After the restart' });
    await expect(entries.first()).toContainText('After the restart');
    await wren.submit('Save');
    await expect(entries.first()).toContainText('Half written');
    await wren.looksRight('long-journal');
    scribe.close();
  });
});
