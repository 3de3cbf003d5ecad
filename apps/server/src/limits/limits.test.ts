import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { LIMITS, NOTATION_LIMITS } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { WIRE_LIMITS } from '@riposte/protocol';
import { expect, it, onTestFinished } from 'vitest';
import { blobOf, exportOf, pictureFrom } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const UNITS = { kB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30 };
const cutsOf = async ({ metrics }) =>
  (await metrics.cuts.get()).values.map(({ labels }) => labels.reason);

it('the limits page states every limit, as the code has it', async () => {
  const page = readFileSync(new URL('../../../../docs/limits.md', import.meta.url), 'utf8');
  const stated = {};
  let group;
  for (const line of page.split('\n')) {
    group = /^<!-- (\S+) -->/.exec(line)?.[1] ?? group;
    const [, number, unit, name] = /\| +([\d,]+) ?(\w*) *\| `(\w+)` *\|$/.exec(line) ?? [];
    if (name)
      (stated[group] ??= {})[name] = Number(number.replaceAll(',', '')) * (UNITS[unit] ?? 1);
  }
  const inCode = { LIMITS, NOTATION_LIMITS, WIRE_LIMITS };
  for (const { id } of systems)
    inCode[id] = (await import(`../../../../packages/engine/src/systems/${id}/character.ts`)).MOST;
  expect(stated).toEqual(inCode);
});

it('eight friends behind one router, with two tabs each, meet no limit', async () => {
  const narrator = await narratorAt((await serverWith()).home);
  const friends = await Promise.all(
    Array.from({ length: 7 }, (_, at) => playerOf(narrator, `Friend ${at}`)),
  );
  const file = blobOf(await exportOf(narrator));
  await Promise.all(
    [narrator, ...friends].map(async (friend, at) => {
      const tab = friend.bareSocket();
      await friend.api.openAccount({ name: `Friend ${at}`, password: 'a long password' });
      await friend.api.importCampaign(file);
      for (let line = 0; line < 15; line++) await friend.does({ type: 'say', text: 'Hello' });
      await expect.poll(() => tab.of('snapshot')).toHaveLength(1);
    }),
  );
});

it('deep nesting is refused, in a command and in a request', async () => {
  const narrator = await narratorAt((await serverWith()).home);
  const sheets = JSON.parse('['.repeat(1000) + ']'.repeat(1000));
  const refusal = { message: expect.stringContaining('nested more than 20') };
  expect(await narrator.client.send({ type: 'bringInSheets', sheets })).toMatchObject(refusal);
  await expect(narrator.api.save('contests', 'Foes', sheets)).rejects.toMatchObject(refusal);
});

it('one tab too many is told why, and gets in when another closes', async () => {
  const narrator = await narratorAt((await serverWith()).home);
  const tab = () => new Person(narrator.api, narrator.campaign);
  for (let open = 1; open < WIRE_LIMITS.socketsPerSeat; open++) await tab().live();
  const extra = tab();
  await expect.poll(() => extra.client.trouble).toContain('Close one');
  narrator.client.close();
  await extra.live();
});

it('one address cannot hold every socket, and another is not affected', async () => {
  const narrator = await narratorAt((await serverWith({ TRUST_PROXY: 'true' })).home);
  const from = (address) => ({ 'x-forwarded-for': address });
  const crowd = Array.from({ length: WIRE_LIMITS.socketsPerAddress + 1 }, () =>
    narrator.bareSocket(from('one')),
  );
  await expect
    .poll(() => crowd.flatMap(({ of }) => of('stalled')).join())
    .toContain('Too many connections');
  const wren = await playerOf(narrator, 'Wren');
  const other = wren.bareSocket(from('another'));
  await expect.poll(() => other.of('snapshot')).toHaveLength(1);
});

it('a socket that floods is cut off, while its table plays on', async () => {
  const { home, services } = await serverWith();
  const narrator = await narratorAt(home);
  const { socket, of } = narrator.bareSocket();
  await expect.poll(() => of('snapshot')).toHaveLength(1);
  for (let sent = 0; sent < 5000; sent++) socket.emit('unheard-of');
  await expect.poll(() => socket.connected).toBe(false);
  expect(await cutsOf(services)).toEqual(['flood']);
  await narrator.does({ type: 'pause' });
});

it('a socket that never reads is cut off, while its table plays on', async () => {
  const { home, services } = await serverWith({ RATE_LIMIT_FACTOR: '1000' });
  const narrator = await narratorAt(home);
  for (let line = 0; line < 90; line++)
    await narrator.does({ type: 'say', text: 'x'.repeat(2000) });
  const { socket, of } = narrator.bareSocket();
  await expect.poll(() => of('snapshot')).toHaveLength(1);
  socket.io.engine.transport.ws.pause();
  await expect
    .poll(async () => {
      for (let page = 0; page < 4; page++) socket.emit('story', 100, () => {});
      return cutsOf(services);
    })
    .toEqual(['unread']);
  await narrator.does({ type: 'pause' });
});

it('a second large upload waits its turn, and gets it when the first is given up', async () => {
  const { home } = await serverWith();
  const headers = {
    'content-type': 'application/octet-stream',
    'content-length': WIRE_LIMITS.importBytes,
  };
  const uploads = [1, 2].map(() =>
    request(`${home}api/imports`, { method: 'POST', headers }).on('error', () => {}),
  );
  onTestFinished(() => uploads.forEach((upload) => upload.destroy()));
  const answers = uploads.map(
    (upload) => new Promise((resolve) => upload.on('response', resolve).flushHeaders()),
  );
  expect((await Promise.race(answers)).statusCode).toBe(429);

  const { api } = await narratorAt(home);
  const large = blobOf(new Uint8Array(60 * 2 ** 20).fill(255));
  for (const upload of uploads) upload.destroy();
  await expect.poll(() => api.importCampaign(large).catch(({ status }) => status)).toBe(400);
});

it('a narrator whose storage is full is told, can still pause, and makes room by deleting', async () => {
  const { home, services } = await serverWith({ RATE_LIMIT_FACTOR: '100' });
  const narrator = await narratorAt(home);
  const { api } = narrator;
  const start = () => api.startCampaign({ name: 'Old', system: 'contests' });
  const old = (await start()).campaign;
  const setSize = (log_bytes) =>
    services.store.db.updateTable('campaigns').set({ log_bytes }).where('id', '=', old).execute();
  // The moves below make up the rest.
  await setSize(WIRE_LIMITS.storageBytes - 100_000);
  const say = () => narrator.client.send({ type: 'say', text: 'x'.repeat(1000) });
  let outcome;
  do outcome = await say();
  while (outcome.ok && outcome.seq < 400);

  const refusal = { message: expect.stringContaining('2 GB') };
  expect(outcome).toMatchObject(refusal);
  await expect(start()).rejects.toMatchObject(refusal);
  await expect(pictureFrom(narrator)).rejects.toMatchObject(refusal);
  await narrator.does({ type: 'pause' });
  await api.deleteCampaign(old);
  expect(await say()).toMatchObject({ ok: true });
});
