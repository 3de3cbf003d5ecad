import { request } from 'node:http';
import { LIMITS } from '@riposte/engine';
import { WIRE_LIMITS } from '@riposte/protocol';
import { expect, it, onTestFinished, vi } from 'vitest';
import { narratorAt, Person, serverWith } from '../testing/people.ts';
import { freePort, scratchFolder, ServerProcess } from '../testing/process.ts';
import { removeFolder } from '../testing/remove-folder.ts';

const UNHURRIED = { RATE_LIMIT_FACTOR: '1000' };

/** Writes long notes and handouts until the server says no, and resolves to what it said. */
async function fill({ client }, count) {
  for (let written = 0; written < count; written++) {
    const type = written % 2 ? 'addNote' : 'giveHandout';
    const outcome = await client.send({ type, title: 'Long', text: '語'.repeat(LIMITS.note) });
    if (!outcome.ok) return outcome.message;
  }
}

it('a server with a small heap outlives one person who fills table after table, and others play on', async () => {
  const DATA_DIR = scratchFolder();
  const env = { DATA_DIR, ...UNHURRIED, NODE_OPTIONS: '--max-old-space-size=128' };
  const server = await new ServerProcess(await freePort(), env).start();
  onTestFinished(() => server.kill().then(() => removeFolder(DATA_DIR)));
  const [other, { api }] = [await narratorAt(server.home), await narratorAt(server.home)];
  const refusals = [];
  // Unchecked, these would come to 190 MB of text.
  for (let table = 0; table < 24; table++) {
    const { campaign } = await api.startCampaign({ name: 'Heavy', system: 'contests' });
    refusals.push(await fill(await new Person(api, campaign).live(), 130));
  }
  expect([refusals[0], refusals.at(-1)]).toEqual([undefined, expect.stringContaining('no room')]);
  await other.does({ type: 'addNote', title: 'Mine', text: 'Still here' });
  expect(server.child.exitCode).toBe(null);
});

it('a large table waits to open while others fill the memory, and takes the place of an idle one', async () => {
  const { home, services } = await serverWith(UNHURRIED);
  const [first, second] = [await narratorAt(home), await narratorAt(home)];
  for (const narrator of [first, second]) await fill(narrator, 20);
  services.tables.memory.budget = 4 * WIRE_LIMITS.largeTableBytes;
  second.client.close();
  await expect.poll(async () => (await services.tables.sweep(), services.tables.size)).toBe(1);

  const again = new Person(second.api, second.campaign);
  await expect.poll(() => again.client.trouble).toContain('no room');
  await first.does({ type: 'say', text: 'We play on.' });
  first.client.close();
  expect((await again.opens('notes')).view.documents[again.seat].notes).toHaveLength(10);
});

it("a person's long reads take turns, even if they hang up, and keep nobody else waiting", async () => {
  const { home, services } = await serverWith();
  const [reader, other] = [await narratorAt(home), await narratorAt(home)];
  const { storyIndex } = services.store;
  const [struckAmong, gates] = [storyIndex.struckAmong.bind(storyIndex), []];
  vi.spyOn(storyIndex, 'struckAmong').mockImplementation(async (campaign, ...rest) => {
    if (campaign === reader.campaign) await new Promise((open) => gates.push(open));
    return struckAmong(campaign, ...rest);
  });
  const address = `${home}api/campaigns/${reader.campaign}/search?words=salt`;
  const abandoned = Array.from({ length: 10 }, () =>
    request(address, { headers: { cookie: reader.api.cookie } })
      .on('error', () => {})
      .end(),
  );
  await expect.poll(() => gates).toHaveLength(WIRE_LIMITS.readsAtOnce);
  for (const read of abandoned) read.destroy();
  const patient = reader.api.search(reader.campaign, 'salt');
  await other.api.search(other.campaign, 'salt');
  expect(gates).toHaveLength(WIRE_LIMITS.readsAtOnce);

  await expect
    .poll(() => (gates.forEach((open) => open()), gates.length))
    .toBeGreaterThan(WIRE_LIMITS.readsAtOnce);
  expect((await patient).passages).toHaveLength(1);
});
