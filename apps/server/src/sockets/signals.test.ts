import { Api, WIRE_LIMITS } from '@riposte/protocol';
import sharp from 'sharp';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';
import { freshDatabase } from '../testing/postgres.ts';

const CHEER = { type: 'reaction', reaction: 'cheer' };
const url = inject('postgresUrl');

/** A narrator at one server, and two players and the shared screen at `other`. */
async function table(first, other = first) {
  const narrator = await narratorAt(first.home);
  const { campaign } = narrator;
  const at = (cookie, screen) =>
    new Person(new Api(other.home, cookie), campaign, other.home, screen).live();
  const joined = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
  const [wren, bram] = await Promise.all(joined.map(({ api }) => at(api.cookie)));
  const screen = await at(undefined, (await narrator.api.invite(campaign)).screen);
  for (const { client } of joined) client.close();
  const people = { narrator, wren, bram, screen };
  for (const person of Object.values(people)) {
    person.signals = [];
    person.client.onSignal((from, signal) => person.signals.push([from, signal]));
  }
  return people;
}

const refusalOf = ({ client }, signal) => new Promise((resolve) => client.signal(signal, resolve));

/** Signals from one sender keep their order, so a reaction that has come shows that nothing else will. */
async function expectPingToStayPrivate({ narrator, wren, bram, screen }) {
  const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { picture } = await narrator.api.addPicture(narrator.campaign, new Blob([png]));
  await narrator.does({ type: 'giveHandout', title: 'A way in', picture, to: [wren.seat] });
  await expect.poll(() => wren.view.seq).toBe(narrator.view.seq);
  const ping = { type: 'ping', picture, x: 0.25, y: 1 };
  expect(await refusalOf(bram, ping)).toMatchObject({ code: 'expired' });
  for (const signal of [ping, CHEER]) narrator.client.signal(signal);
  const [pinged, cheered] = [ping, CHEER].map((signal) => [narrator.seat, signal]);
  for (const { signals } of [narrator, wren])
    await expect.poll(() => signals).toEqual([pinged, cheered]);
  for (const { signals } of [bram, screen]) await expect.poll(() => signals).toEqual([cheered]);
}

describe('a signal', () => {
  it('reaches everyone and the shared screen with its sender, and is stored nowhere', async () => {
    const people = await table(await serverWith());
    const { narrator, wren } = people;
    const { seq } = wren.view;
    wren.client.signal(CHEER);
    for (const { signals } of Object.values(people))
      await expect.poll(() => signals).toEqual([[wren.seat, CHEER]]);
    expect(await wren.does({ type: 'say', text: 'Well done.' })).toMatchObject({ seq: seq + 1 });
    const { api, campaign } = narrator;
    const exported = await (await api.fetch(`${api.home}api/campaigns/${campaign}/export`)).text();
    expect(exported).toContain('Well done.');
    expect(exported).not.toMatch(/cheer|reaction/);
  });

  it('about a private picture reaches only those who hold it', async () => {
    await expectPingToStayPrivate(await table(await serverWith()));
  });

  it('is refused if it is malformed, comes from the shared screen, or the table is paused', async () => {
    const { narrator, wren, screen } = await table(await serverWith());
    for (const odd of [
      null,
      { type: 'reaction', reaction: '<b>' },
      { ...CHEER, name: 'Narrator' },
      { type: 'ping', picture: 'a'.repeat(20), x: 2, y: 0 },
    ])
      expect(await refusalOf(wren, odd)).toMatchObject({ code: 'malformed' });
    expect(await refusalOf(screen, CHEER)).toMatchObject({ code: 'forbidden' });
    await wren.does({ type: 'pause' });
    expect(await refusalOf(wren, CHEER)).toMatchObject({ message: 'The table is paused.' });
    await narrator.does({ type: 'resume' });
    expect(narrator.signals).toEqual([]);
  });

  it("is limited for each seat, without using up that seat's moves", async () => {
    const { narrator, wren, bram } = await table(await serverWith());
    for (let sent = 0; sent < 4 * WIRE_LIMITS.messagesPerSecond; sent++) wren.client.signal(CHEER);
    const [refusal] = await Promise.all([
      refusalOf(wren, CHEER),
      wren.does({ type: 'say', text: 'Sorry.' }),
    ]);
    expect(refusal).toMatchObject({ code: 'limit' });
    bram.client.signal(CHEER);
    await expect.poll(() => narrator.signals.at(-1)?.[0]).toBe(bram.seat);
    expect(narrator.signals).toHaveLength(WIRE_LIMITS.signalsPerTenSeconds + 1);
  });

  it.skipIf(!url)('crosses to another process, and is as private there', async () => {
    const database = await freshDatabase(url);
    onTestFinished(database.drop);
    const settings = { DATABASE_URL: database.url };
    const [first, second] = [await serverWith(settings), await serverWith(settings)];
    const people = await table(first, second);
    await expect.poll(() => first.services.tables.peers.hold(people.wren.campaign)).toBe(true);
    await expectPingToStayPrivate(people);
  });
});
