import { LIMITS } from '@riposte/engine';
import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { expect, it, vi } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { pictureFrom } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const UNHURRIED = { RATE_LIMIT_FACTOR: '1000' };

/** Gives a person a note, and returns a way to rewrite all of it. */
async function rewriterFor(person) {
  await person.does({ type: 'addNote', title: 'Long', text: 'x'.repeat(LIMITS.note) });
  const [{ id: note }] = person.view.documents[person.seat].notes;
  let edits = 0;
  return () =>
    person.client.send({ type: 'editNote', note, text: String(edits++ % 10).repeat(LIMITS.note) });
}

async function untilRefused(move) {
  for (let count = 0; count < 100; count++) {
    const outcome = await move();
    if (!outcome.ok) return outcome.message;
  }
}

const logBytesOf = async ({ store }, campaign) =>
  (
    await store.db
      .selectFrom('commits')
      .select('body')
      .where('campaign_id', '=', campaign)
      .execute()
  ).reduce((sum, { body }) => sum + body.length, 0);

onBothDatabases('storage', (fresh) => {
  it('that a spectator fills is their own, and stays full after a restart', async () => {
    const env = { ...(await fresh()), ...UNHURRIED };
    const { home, services, close } = await serverWith(env);
    const narrator = await narratorAt(home);
    const [pip, wren] = [await playerOf(narrator, 'Pip'), await playerOf(narrator, 'Wren')];
    await narrator.does({ type: 'setWatching', seat: pip.seat, watching: true });
    const { usage, db } = services.store;
    // As if all but the last of their allowance had been written already.
    const written = WIRE_LIMITS.seatBytes - 500_000;
    await usage.charge(pip.campaign, new Map([[pip.seat, written]]));
    await db.updateTable('campaigns').set({ log_bytes: written }).execute();

    expect(await untilRefused(await rewriterFor(pip))).toMatch(/Your seat has added its 100 MB/);
    expect(
      await usage.usedBy(await services.identity.userOf({ cookie: narrator.api.cookie })),
    ).toBeLessThan(5000);
    for (const person of [narrator, wren]) await person.does({ type: 'say', text: 'Carry on.' });
    await pip.does({ type: 'pause' });

    await close();
    const again = new Person(new Api((await serverWith(env)).home, pip.api.cookie), pip.campaign);
    expect(await again.client.send({ type: 'say', text: 'Now?' })).toMatchObject({ code: 'limit' });
  });

  it('that a narrator has filled is said so, lets them pause, and is freed by deleting', async () => {
    const { home, services } = await serverWith({ ...(await fresh()), ...UNHURRIED });
    const narrator = await narratorAt(home);
    const { api } = narrator;
    const start = () => api.startCampaign({ name: 'Old', system: 'contests' });
    const old = (await start()).campaign;
    await services.store.db
      .updateTable('campaigns')
      .set({ log_bytes: WIRE_LIMITS.storageBytes - 500_000 })
      .where('id', '=', old)
      .execute();
    const rewrite = await rewriterFor(narrator);
    expect(await untilRefused(rewrite)).toContain('4 GB');
    await expect(start()).rejects.toThrow('4 GB');
    await expect(pictureFrom(narrator)).rejects.toThrow('4 GB');
    await narrator.does({ type: 'pause' });
    await api.deleteCampaign(old);
    expect(await rewrite()).toMatchObject({ ok: true });
  });
});

it("editing a long note's title stores the title alone", async () => {
  const { home, services } = await serverWith();
  const narrator = await narratorAt(home);
  const text = '語'.repeat(LIMITS.note);
  await narrator.does({ type: 'addNote', title: 'Long', text });
  const [[{ id: note }], before] = [
    narrator.view.documents[narrator.seat].notes,
    await logBytesOf(services, narrator.campaign),
  ];
  await narrator.does({ type: 'editNote', note, title: 'Longer', text, seen: { text } });
  expect((await logBytesOf(services, narrator.campaign)) - before).toBeLessThan(200);
  expect(narrator.view.documents[narrator.seat].notes).toEqual([
    { id: note, title: 'Longer', text },
  ]);
});

it('no charge says who paused the table or named a topic', async () => {
  const { home, services } = await serverWith(UNHURRIED);
  const narrator = await narratorAt(home);
  const [wren, bram] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
  await wren.does({ type: 'pause' });
  await wren.does({ type: 'addTopic', text: 'Spiders', treatment: 'leaveOut' });
  await bram.does({ type: 'say', text: 'Who was that?' });
  for (const { client } of [narrator, wren, bram]) client.close();
  await expect
    .poll(async () => [...(await services.store.usage.chargesAt(wren.campaign)).keys()])
    .toEqual([bram.seat]);
});

it('a practice table holds little, whatever is sent to it', async () => {
  const { home, services } = await serverWith({ ...UNHURRIED, NARRATOR_KEY: 'sesame' });
  const api = new Api(home);
  const visitor = await new Person(api, (await api.startPractice()).campaign).live();
  expect(await untilRefused(await rewriterFor(visitor))).toMatch(/practice table is full/);
  expect(await visitor.client.send({ type: 'pause' })).toMatchObject({ code: 'limit' });
  expect(await logBytesOf(services, visitor.campaign)).toBeLessThan(
    1.2 * WIRE_LIMITS.practiceBytes,
  );
});

it('the last of the disk is kept for ordinary play', async () => {
  const { home, services } = await serverWith();
  const narrator = await narratorAt(home);
  vi.spyOn(services.store.disk, 'isLow').mockResolvedValue(true);
  await expect.poll(() => services.tables.isDiskLow).toBe(true);
  const { api } = narrator;
  for (const start of [
    () => api.startCampaign({ name: 'New', system: 'contests' }),
    () => api.startPractice(),
    () => pictureFrom(narrator),
  ])
    await expect(start()).rejects.toThrow(/disk is nearly full/);
  await narrator.does({ type: 'say', text: 'We play on.' });
  services.rates.spend(
    'lowDiskBytesPerHour',
    '127.0.0.1',
    WIRE_LIMITS.lowDiskBytesPerHour - 10_000,
  );
  const long = { type: 'addNote', title: 'Long', text: 'x'.repeat(20_000) };
  expect((await narrator.client.send(long)).message).toMatch(/disk is nearly full/);
});
