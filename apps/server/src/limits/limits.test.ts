import { SETTING_LIMITS } from '@riposte/engine/setting';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { LIMITS, NOTATION_LIMITS } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { NOTICE_LIMITS, WIRE_LIMITS } from '@riposte/protocol';
import { expect, it, onTestFinished } from 'vitest';
import { COPY_LIMITS } from '../files/limits.ts';
import { PICTURE_LIMITS } from '../pictures/limits.ts';
import { pictureFrom } from '../testing/files.ts';
import { ADVENTURE_LIMITS } from '../adventures/limits.ts';
import { narratorAt, Person, serverWith } from '../testing/people.ts';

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
  const inCode = { LIMITS, NOTATION_LIMITS, WIRE_LIMITS, COPY_LIMITS, PICTURE_LIMITS };
  Object.assign(inCode, { ADVENTURE_LIMITS, NOTICE_LIMITS, SETTING_LIMITS });
  for (const { id } of systems)
    inCode[id] = (
      await import(`../../../../packages/engine/src/systems/${id}/character/character.ts`)
    ).MOST;
  expect(stated).toEqual(inCode);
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

it.each(['x', '語'])(
  'a socket that never reads %s is cut off at its limit in bytes, while its table plays on',
  async (letter) => {
    const { home, services } = await serverWith({ RATE_LIMIT_FACTOR: '1000' });
    const narrator = await narratorAt(home);
    await narrator.does({ type: 'addNote', title: 'Long', text: '' });
    const [{ id: note }] = narrator.view.documents[narrator.seat].notes;
    const { socket, of } = narrator.bareSocket();
    await expect.poll(() => of('snapshot')).toHaveLength(1);
    socket.io.engine.transport.ws.pause();

    const { room } = services.tables.get({ id: narrator.campaign, system: 'contests' });
    const { conn } = room.sockets.find(({ id }) => id === socket.id);
    let mostHeld = 0;
    for (let edit = 0; edit < 2000 && conn.readyState === 'open'; edit++) {
      const queued = conn.writeBuffer.reduce(
        (sum, { data = '' }) => sum + Buffer.byteLength(data),
        0,
      );
      mostHeld = Math.max(mostHeld, queued + conn.transport.socket.bufferedAmount);
      await narrator.does({
        type: 'editNote',
        note,
        text: letter.repeat(LIMITS.note - (edit % 2)),
      });
    }
    expect(await cutsOf(services)).toEqual(['unread']);
    expect(mostHeld / WIRE_LIMITS.unreadBytes).toBeCloseTo(0.98, 1);
    await narrator.does({ type: 'pause' });
  },
);

it("a person's third large picture waits its turn, while another's goes through", async () => {
  const { home } = await serverWith();
  const [narrator, other] = [await narratorAt(home), await narratorAt(home)];
  const headers = {
    cookie: narrator.api.cookie,
    'content-type': 'application/octet-stream',
    'content-length': WIRE_LIMITS.pictureBytes,
  };
  const address = `${home}api/campaigns/${narrator.campaign}/pictures`;
  const uploads = [1, 2, 3].map(() =>
    request(address, { method: 'POST', headers }).on('error', () => {}),
  );
  onTestFinished(() => uploads.forEach((upload) => upload.destroy()));
  const answers = uploads.map(
    (upload) => new Promise((resolve) => upload.on('response', resolve).flushHeaders()),
  );
  expect((await Promise.race(answers)).statusCode).toBe(429);
  await pictureFrom(other);
  for (const upload of uploads) upload.destroy();
  await expect.poll(() => pictureFrom(narrator).catch(() => '')).not.toBe('');
});
