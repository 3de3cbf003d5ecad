import { expect, it } from 'vitest';
import { loggerFor } from '../../logging.ts';
import { onBothDatabases, sqlite } from '../../testing/databases.ts';
import { upToBids } from '../../testing/duel.ts';
import { exportOf, markdownOf } from '../../testing/files.ts';
import { worldOf } from '../../testing/notices/world.ts';
import { narratorAt, playerOf } from '../../testing/people.ts';
import { inert } from './discord.ts';

async function hooked({ server, discord }, narrator?) {
  narrator ??= await narratorAt(server.home);
  const call = (route, body?) => narrator.api.call(route, { id: narrator.campaign, body });
  await call('setWebhook', { address: discord.address });
  return {
    narrator,
    call,
    status: async () => (await call('webhook')).webhook,
    roll: (label) => narrator.does({ type: 'rollNotation', notation: `d6 ${label}` }),
  };
}
const labelsIn = ({ posts }) => posts.map((post) => post.match(/(?<=— )\w+/g)?.join(' ') ?? post);

onBothDatabases('a webhook', (fresh) => {
  it("gets a live table's results once a minute and once each, across processes and restarts", async () => {
    const storage = await fresh();
    const world = await worldOf(storage);
    const { roll } = await hooked(world);
    if (storage.DATABASE_URL) await world.start();
    await roll('first');
    await world.pass(4);
    expect(world.calls).toEqual([]);
    await world.pass(1);
    for (const label of ['second', 'third']) await roll(label).then(() => world.pass(20));
    await world.server.close();
    await world.start();
    expect(labelsIn(world.discord)).toEqual(['first']);
    for (const seconds of [20, 60, 3600]) await world.pass(seconds);
    expect(labelsIn(world.discord)).toEqual(['first', 'second third']);
  });
});

it('says whose move it is at a live table only after a wait, and keeps a bid sealed', async () => {
  const world = await worldOf({ ...sqlite(), PUBLIC_URL: 'https://table.test/play' });
  const { narrator, wren } = await upToBids(world.server.home);
  await hooked(world, narrator);
  await narrator.answers('bid', { type: 'sealBid', amount: 1 });
  for (const seconds of [0, 119]) await world.pass(seconds);
  expect(world.calls).toEqual([]);
  for (const seconds of [1, 3600]) await world.pass(seconds);
  expect(world.discord.posts).toEqual([
    `**Waiting for Wren to bid.** <https://table.test/play/t/${wren.campaign}>`,
  ]);
});

it('posts nothing secret, no talk, and nothing that was turned off', async () => {
  const world = await worldOf();
  const { narrator, call, roll } = await hooked(world);
  const wren = await playerOf(narrator, 'Wren');
  await narrator.does({ type: 'startSession' });
  await narrator.does({ type: 'startScene', title: 'The docks' });
  await narrator.does({ type: 'say', text: 'MARKER', to: [wren.seat] });
  await narrator.does({ type: 'say', text: 'MARKER, said openly' });
  await narrator.does({ type: 'addNote', title: 'MARKER', text: 'MARKER' });
  await narrator.does({ type: 'prepareScene', title: 'MARKER' });
  await wren.does({ type: 'rollNotation', notation: 'd6 MARKER', to: [narrator.seat] });
  await narrator.does({ type: 'endSession' });
  for (const seconds of [5, 2, 2]) await world.pass(seconds);
  expect(world.discord.posts).toEqual([
    '**Session 1**\n**The docks**',
    expect.stringMatching(/^\*\*Recap of session 1\*\*\n.*The docks/),
  ]);
  expect(world.discord.posts.join()).not.toContain('MARKER');

  await call('setWebhook', { topics: { turns: true, results: false, recaps: true } });
  await roll('unposted');
  await world.pass(3600);
  await call('endWebhook');
  await narrator.does({ type: 'startSession' });
  await narrator.does({ type: 'endSession' });
  await world.pass(3600);
  expect(world.calls).toHaveLength(2);
});

it.each([
  ['@everyone <@&12> <#3>', '@\u200beveryone \\<@\u200b&12\\> \\<\\#3\\>'],
  [
    '**a** ||b|| `c` ~~d~~ _e_ \\',
    '\\*\\*a\\*\\* \\|\\|b\\|\\| \\`c\\` \\~\\~d\\~\\~ \\_e\\_ \\\\',
  ],
  ['[here](https://a.test) :eyes:', '\\[here\\](https\\://a.test) \\:eyes:'],
  ['discord.gg/abc', 'discord.\u200bgg/abc'],
  ['- one\n# two\n> three\u202e', '\\- one \\# two \\> three'],
  ['1. Wren wins: 9 to 7.', '1\\. Wren wins: 9 to 7.'],
])('%j stays text', (typed, sent) => expect(inert(typed)).toBe(sent));

it('cuts a long evening and a long recap to posts that fit, and pings nobody', async () => {
  const world = await worldOf();
  const { narrator } = await hooked(world);
  await narrator.does({ type: 'startSession' });
  for (let scene = 0; scene < 80; scene++)
    await narrator.does({ type: 'startScene', title: `${scene} @everyone ${'*'.repeat(65)}` });
  await narrator.does({ type: 'endSession' });
  const [{ from }] = (await narrator.opens('journal')).view.campaign.sessions;
  await narrator.does({ type: 'writeRecap', from, text: '@here 🎲|'.repeat(3000) });
  for (let turn = 0; turn < 14; turn++) await world.pass(5);
  const { posts, pings } = world.discord;
  expect([posts.length, pings]).toEqual([world.calls.length, []]);
  expect(posts.length).toBeLessThanOrEqual(10);
  expect(posts.join('\n')).toMatch(
    /^\*What came before.*\*\*79 .*Recap of session 1.*journal\.\*$/s,
  );
});

it('waits out a 429, shows a failure to the narrator, and stops for a deleted webhook', async () => {
  const world = await worldOf();
  const { call, roll, status } = await hooked(world);
  world.faults.push(
    () => [429, { retry_after: 30.5 }, { 'retry-after': '31' }],
    () => [502],
  );
  await roll('first');
  for (const seconds of [5, 30]) await world.pass(seconds);
  expect([world.calls.length, (await status()).problem]).toEqual([1, null]);
  await world.pass(1);
  expect(await status()).toMatchObject({
    problem: expect.stringContaining('502'),
    isStopped: false,
  });
  await world.pass(20);
  expect(await status()).toMatchObject({ problem: null, postedAt: Date.now() });

  world.discord.isDeleted = true;
  for (const label of ['lost', 'missed']) await roll(label).then(() => world.pass(3600));
  expect([world.calls.length, (await status()).isStopped]).toEqual([4, true]);
  world.discord.isDeleted = false;
  expect(await call('testWebhook')).toEqual({ problem: null });
  await roll('again').then(() => world.pass(5));
  expect(labelsIn(world.discord)).toEqual(['first', expect.stringContaining('will post'), 'again']);
});

it('play goes on while the service hangs, and what may have arrived is not sent again', async () => {
  const world = await worldOf();
  const { roll } = await hooked(world);
  let hangUp;
  const answer = new Promise((resolve) => (hangUp = resolve));
  world.faults.push((call) => (world.discord.answer(call), answer));
  await roll('first');
  const sent = world.pass(5);
  await expect.poll(() => world.calls.length).toBe(1);
  await roll('second');
  hangUp();
  await sent;
  await world.pass(60);
  expect(labelsIn(world.discord)).toEqual(['first', 'second']);
});

it('stops when the narrator who set it is removed', async () => {
  const world = await worldOf();
  const { narrator } = await hooked(world);
  const wren = await playerOf(narrator, 'Wren');
  await narrator.does({ type: 'handChair', seat: wren.seat });
  await wren.does({ type: 'removeSeat', seat: narrator.seat });
  await wren.does({ type: 'rollNotation', notation: 'd6' });
  await world.pass(60);
  expect(world.calls).toEqual([]);
  expect((await wren.api.call('webhook', { id: wren.campaign })).webhook.isStopped).toBe(true);
});

it('its address is in no reply, message, export, copy or log, and goes with the campaign', async () => {
  let log = '';
  const logger = loggerFor({ LOG_LEVEL: 'info' }, { write: (line) => (log += line) });
  const world = await worldOf(sqlite(), { logger });
  const { narrator, call, roll, status } = await hooked(world);
  const { address, token } = world.discord;
  world.faults.push(
    ({ url }) => [500, { message: url.href }],
    () => undefined,
  );
  await roll('first').then(() => world.pass(5));
  const refusal = await call('setWebhook', { address: address.replace('https', 'http') }).catch(
    String,
  );
  const said = [refusal, await call('testWebhook'), await status(), narrator.heard];
  said.push(await exportOf(narrator), await markdownOf(narrator), log);
  expect(log).toContain('/webhook');
  expect(JSON.stringify(said)).not.toContain(token);

  const { campaign: id } = await narrator.api.copyCampaign(narrator.campaign);
  expect(await narrator.api.call('webhook', { id })).toEqual({ webhook: null });
  await narrator.api.deleteCampaign(narrator.campaign);
  for (const table of ['webhooks', 'deliveries'])
    expect(await world.server.services.store.db.selectFrom(table).selectAll().execute()).toEqual(
      [],
    );
});
