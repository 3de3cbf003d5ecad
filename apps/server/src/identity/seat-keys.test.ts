import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { beforeEach, expect, it } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { exportOf } from '../testing/files.ts';
import { cheapenPasswords } from '../testing/passwords.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';
import { sweepStore } from '../storage/sweep.ts';

beforeEach(cheapenPasswords);

async function wrenWithKey(env = {}) {
  const server = await serverWith(env);
  const narrator = await narratorAt(server.home);
  const wren = await playerOf(narrator, 'Wren');
  const { token } = await narrator.api.invite(narrator.campaign);
  const { key, tag } = await wren.api.makeSeatKey();
  const newPhone = async (typed = key) => {
    const api = new Api(server.home);
    await api.useSeatKey({ key: typed });
    return api;
  };
  return { ...server, narrator, wren, token, key, tag, newPhone };
}

onBothDatabases('a seat key', (fresh) => {
  it('brings back every seat, with its notes and whispers, and nobody else ever sees it', async () => {
    const { home, services, narrator, wren, token, key, tag, newPhone } = await wrenWithKey(
      await fresh(),
    );
    const [bram, other] = [await playerOf(narrator, 'Bram'), await narratorAt(home)];
    await wren.api.join((await other.api.invite(other.campaign)).token, { name: 'Wren' });
    await wren.does({ type: 'addNote', title: 'MARKER-NOTE', text: '' });
    await bram.does({ type: 'say', text: 'MARKER-WHISPER', to: [wren.seat] });
    const { players } = await new Api(home).invitation(token);
    expect(players.map(({ hasKey }) => hasKey)).toEqual([true, undefined]);

    const api = await newPhone(` ${key.toLowerCase().match(/.{4}/g).join('-')} `);
    const back = await new Person(api, narrator.campaign).live();
    expect(back.seat).toBe(wren.seat);
    expect(JSON.stringify(await api.section(back.campaign, 'notes'))).toContain('MARKER-NOTE');
    expect((await api.search(back.campaign, 'MARKER-WHISPER')).passages).toHaveLength(1);
    expect(await api.dashboard()).toMatchObject({ campaigns: [{}, {}], seatKey: tag });
    await api.useSeatKey({ key });
    await newPhone();

    const users = await services.store.db.selectFrom('users').selectAll().execute();
    const seen = JSON.stringify([narrator.heard, String(await exportOf(narrator))]);
    expect(seen).not.toContain('MARKER');
    expect(seen + JSON.stringify(users)).not.toContain(key);
  });

  it('outlasts the last cookie', async () => {
    const { services, wren, newPhone } = await wrenWithKey(await fresh());
    await sweepStore(services.store, async () => undefined, Date.now() + 500 * 86_400_000);
    expect((await wren.api.dashboard()).campaigns).toEqual([]);
    expect((await (await newPhone()).dashboard()).campaigns).toHaveLength(1);
  });
});

it('a new key, ending a device and opening an account each end the old key', async () => {
  const { wren, newPhone } = await wrenWithKey();
  const second = await wren.api.makeSeatKey();
  await expect(newPhone()).rejects.toThrow('opens no seat');

  const thief = await newPhone(second.key);
  const thiefs = await thief.makeSeatKey();
  await wren.api.endDevice((await wren.api.devices())[1].id);
  await expect(newPhone(thiefs.key)).rejects.toThrow('opens no seat');
  expect((await thief.dashboard()).campaigns).toEqual([]);

  const last = await wren.api.makeSeatKey();
  await wren.api.openAccount({ name: 'Wren', password: 'a long password' });
  await expect(newPhone(last.key)).rejects.toThrow('opens no seat');
  await expect(wren.api.makeSeatKey()).rejects.toThrow('You have an account');
});

it('someone who joined anew by mistake is warned, and then has one seat with both sets of notes', async () => {
  const { narrator, wren, key } = await wrenWithKey();
  await wren.does({ type: 'addNote', title: 'Old', text: '' });
  const twin = await playerOf(narrator, 'Wren');
  await twin.does({ type: 'addNote', title: 'New', text: '' });
  await expect(twin.api.useSeatKey({ key })).rejects.toMatchObject({
    status: 409,
    message: expect.stringMatching(/only if this key is your own.*become one seat/),
  });
  await twin.api.useSeatKey({ key, mergeSeats: true });
  expect(JSON.stringify(await twin.api.section(twin.campaign, 'notes'))).toMatch(/"Old".*"New"/);
  await expect.poll(() => Object.keys(narrator.view.campaign.seats)).toHaveLength(2);
});

it('a removed player still has to ask, and a borrower keeps nothing once ended', async () => {
  const { home, narrator, wren, token, newPhone } = await wrenWithKey();
  const { seat } = wren;
  const borrower = new Api(home);
  await borrower.takeSeat((await wren.api.seatLink(wren.campaign)).token);
  const borrowed = await borrower.makeSeatKey();
  await wren.api.endDevice((await wren.api.devices())[1].id);
  expect((await (await newPhone(borrowed.key)).dashboard()).campaigns).toEqual([]);

  await narrator.does({ type: 'removeSeat', seat });
  const api = await newPhone();
  expect(await api.join(token, { name: 'Wren' })).toMatchObject({ asking: true });
  await narrator.does({ type: 'answerReturn', seat, accept: true });
  expect((await new Person(api, narrator.campaign).live()).seat).toBe(seat);
});

it('wrong keys are explained and limited', async () => {
  const { home, services, newPhone } = await wrenWithKey();
  await expect(newPhone('KXQ-7MD')).rejects.toThrow('twelve letters');
  await expect(new Api(home).makeSeatKey()).rejects.toMatchObject({ status: 403 });
  const most = WIRE_LIMITS.wrongGuessesPerTenMinutes * WIRE_LIMITS.strangersShare;
  services.rates.spend('wrongGuessesPerTenMinutes', { crowd: 'seat key 127.0.0.1' }, most - 1);
  await expect(newPhone('AAAAAAAAAAAA')).rejects.toMatchObject({ status: 403 });
  await expect(newPhone()).rejects.toThrow('Too many wrong tries');
});
