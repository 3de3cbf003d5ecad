import { Api } from '@riposte/protocol';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const ADA = { name: 'Ada', password: 'correct horse' };
const statusOf = (request) =>
  request.then(
    () => 200,
    ({ status }) => status,
  );

function anHourPasses() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_601_000 });
  onTestFinished(() => vi.useRealTimers());
}

onBothDatabases('people', (fresh) => {
  it("an account takes over a guest's campaigns and seats, on every device that signs in", async () => {
    const { home, services } = await serverWith(await fresh());
    const [laptop, friend] = [await narratorAt(home), await narratorAt(home)];
    await laptop.api.openAccount(ADA);
    const phone = await playerOf(friend, 'Ada');
    await phone.api.save('contests', 'Guard', [
      { name: 'Guard', attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 } },
    ]);
    // On the phone she also joined her own table as a player. The narrator's seat is the one that stays.
    await phone.api.join((await laptop.api.invite(laptop.campaign)).token, { name: 'Ada' });
    await phone.api.signIn({ name: ' ADA ', password: ADA.password, mergeSeats: true });

    const { campaigns, account } = await laptop.api.dashboard();
    expect([
      account,
      Object.fromEntries(campaigns.map(({ id, narrating }) => [id, narrating])),
    ]).toEqual(['Ada', { [laptop.campaign]: true, [friend.campaign]: false }]);
    expect((await new Person(laptop.api, friend.campaign).live()).seat).toBe(phone.seat);
    expect(await laptop.api.saved('contests')).toMatchObject([{ title: 'Guard' }]);
    expect(
      (await services.store.db.selectFrom('accounts').select('password').executeTakeFirst())
        .password,
    ).toMatch(/^scrypt\$32768\$/);
  });

  it('a campaign is renamed, archived by each person alone, and deleted with all its rows', async () => {
    const { home, services } = await serverWith(await fresh());
    const narrator = await narratorAt(home);
    const wren = await playerOf(narrator, 'Wren');
    await wren.does({ type: 'takeReadyMade', name: 'Vesper', readyMade: 'envoy' });
    await narrator.api.changeCampaign(narrator.campaign, { name: 'Salt', archived: true });
    expect((await narrator.api.dashboard()).campaigns).toMatchObject([
      { name: 'Salt', archived: true, cast: ['Vesper'], here: ['Wren'] },
    ]);
    expect((await wren.api.dashboard()).campaigns).toMatchObject([
      { name: 'Salt', archived: false, here: ['Narrator'] },
    ]);
    expect(await statusOf(wren.api.changeCampaign(wren.campaign, { name: 'Mine' }))).toBe(403);
    expect(await statusOf(wren.api.deleteCampaign(wren.campaign))).toBe(403);

    await narrator.api.search(narrator.campaign, 'wren');
    await narrator.api.deleteCampaign(narrator.campaign);
    await expect.poll(() => wren.client.status).toBe('unseated');
    for (const table of ['campaigns', 'members', 'commits', 'story'])
      expect(await services.store.db.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  it('a one-time link brings a seat, with its notes, to another device', async () => {
    const narrator = await narratorAt((await serverWith(await fresh())).home);
    const wren = await playerOf(narrator, 'Wren');
    await wren.does({ type: 'addNote', title: 'Mine', text: '' });
    const [{ token }, late] = [
      await wren.api.seatLink(wren.campaign),
      await wren.api.seatLink(wren.campaign),
    ];
    const tablet = new Api(wren.api.home);
    expect(await tablet.seatOffer(token)).toEqual({
      name: 'Salt and Lantern',
      seat: 'Wren',
      replaces: null,
    });
    expect(await statusOf(narrator.api.takeSeat(token))).toBe(409);
    await tablet.takeSeat(token);
    expect(
      (await new Person(tablet, wren.campaign).opens('notes')).view.documents[wren.seat].notes,
    ).toMatchObject([{ title: 'Mine' }]);
    expect(await statusOf(new Api(wren.api.home).takeSeat(token))).toBe(404);
    anHourPasses();
    expect(await statusOf(new Api(wren.api.home).takeSeat(late.token))).toBe(404);
  });
});

describe('accounts', () => {
  it('refuse a taken name, a short password, and a wrong one too often', async () => {
    const { home, services } = await serverWith();
    await new Api(home).openAccount(ADA);
    const api = new Api(home);
    await expect(api.openAccount({ ...ADA, name: 'ada' })).rejects.toThrow(/name is taken/);
    await expect(api.openAccount({ name: 'Bo', password: 'short' })).rejects.toThrow(/at least 8/);
    expect(await statusOf(api.signIn({ ...ADA, password: 'wrong horse' }))).toBe(403);
    for (let guess = 0; guess < 29; guess++)
      await services.guesses.atAccount('ada', { address: '127.0.0.1' }, async () => false);
    await expect(api.signIn(ADA)).rejects.toThrow(/Too many wrong tries/);
  });

  it('close sockets on signing out, and other devices on changing the password', async () => {
    const { home } = await serverWith();
    const laptop = await narratorAt(home);
    await laptop.api.openAccount(ADA);
    const devices = [];
    for (const api of [new Api(home), new Api(home)])
      devices.push(await api.signIn(ADA).then(() => new Person(api, laptop.campaign).live()));
    await devices[0].api.signOut();
    await expect.poll(() => devices[0].client.status).toBe('unseated');
    await devices[1].does({ type: 'say', text: 'Still here' });
    await laptop.api.changePassword(ADA.password, 'battery staple');
    await expect.poll(() => devices[1].client.status).toBe('unseated');
    expect([
      await statusOf(devices[1].api.signIn(ADA)),
      (await laptop.api.dashboard()).account,
    ]).toEqual([403, 'Ada']);
  });
});

describe('the way in', () => {
  it('by a spoken code forgives case and spaces, lasts an hour, and limits guessing', async () => {
    const { api, campaign } = await narratorAt((await serverWith()).home);
    const { code, token } = await api.issueCode(campaign);
    const stranger = new Api(api.home);
    for (let friend = 0; friend < 40; friend++)
      expect(
        await stranger.tryCode(` ${code.text.slice(0, 3).toLowerCase()} - ${code.text.slice(3)}`),
      ).toEqual({ token });
    anHourPasses();
    const statuses = [];
    for (let guess = 0; guess < 301; guess++)
      statuses.push(await statusOf(stranger.tryCode(code.text)));
    expect(statuses).toEqual([...Array(300).fill(404), 429]);
  });

  it('is replaced together with the code and the shared screen', async () => {
    const narrator = await narratorAt((await serverWith()).home);
    const { api, campaign } = narrator;
    const old = await api.issueCode(campaign);
    const tv = await new Person(
      new Api(api.home, undefined, old.screen),
      campaign,
      api.home,
      old.screen,
    ).live();
    expect(await statusOf(tv.api.invite(campaign))).toBe(403);
    await narrator.does({ type: 'setDoor', inviteOnScreen: true });
    expect((await tv.api.invite(campaign)).token).toBe(old.token);
    expect(await tv.client.send({ type: 'pause' })).toMatchObject({ ok: false, code: 'forbidden' });

    await api.replaceInvite(campaign);
    await expect.poll(() => tv.client.status).toBe('unseated');
    expect([
      await statusOf(api.invitation(old.token)),
      await statusOf(api.tryCode(old.code.text)),
      await statusOf(tv.api.invite(campaign)),
    ]).toEqual([404, 404, 403]);
  });
});

it("handing over the chair moves the prep to the new narrator's open socket, and off the old one's", async () => {
  const narrator = await narratorAt((await serverWith()).home);
  const wren = await playerOf(narrator, 'Wren');
  await Promise.all([narrator.opens('prep'), wren.opens('prep')]);
  await narrator.does({ type: 'prepareScene', title: 'The vault' });
  await narrator.does({ type: 'handChair', seat: wren.seat });
  await expect
    .poll(() => wren.view.documents.narrator?.scenes)
    .toMatchObject([{ title: 'The vault' }]);
  await expect.poll(() => narrator.view.documents).toEqual({});
  await expect.poll(async () => (await wren.api.dashboard()).campaigns[0].narrating).toBe(true);
  expect(await statusOf(narrator.api.invite(narrator.campaign))).toBe(403);
});
