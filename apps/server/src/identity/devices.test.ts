import { Api } from '@riposte/protocol';
import { beforeEach, describe, expect, it } from 'vitest';
import { orderUndatedHolders } from '../storage/seat-owners.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { cheapenPasswords } from '../testing/passwords.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

beforeEach(cheapenPasswords);

const WREN = { name: 'Wren', password: 'correct horse' };
const IPAD =
  'Mozilla/5.0 (iPad; CPU OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

async function linkedTo({ api, campaign }, device = new Api(api.home)) {
  const { token } = await api.seatLink(campaign);
  await device.fetch(`${api.home}api/seat-links/${token}`, {
    method: 'POST',
    headers: { 'user-agent': IPAD },
  });
  return new Person(device, campaign).live();
}

async function isOut({ api, campaign }) {
  const again = new Person(api, campaign);
  await expect.poll(() => again.client.status).toBe('unseated');
  await expect(api.section(campaign, 'notes')).rejects.toMatchObject({ status: 403 });
}

const inviteOf = async ({ api, campaign }) => (await api.invite(campaign)).token;

async function letBackIn(narrator, { api, campaign }) {
  expect(await api.join(await inviteOf(narrator), { name: 'Wren' })).toEqual({
    campaign,
    asking: true,
  });
  await expect.poll(() => narrator.view.campaign.asking).toHaveLength(1);
  const [{ id: seat }] = narrator.view.campaign.asking;
  await narrator.does({ type: 'answerReturn', seat, accept: true });
  return new Person(api, campaign).opens('notes');
}

const notesOf = ({ view, seat }) => view.documents[seat].notes.map(({ title }) => title);

onBothDatabases('a removed person', (fresh) => {
  async function removed() {
    const narrator = await narratorAt((await serverWith(await fresh())).home);
    const phone = await playerOf(narrator, 'Wren');
    await phone.does({ type: 'addNote', title: 'Mine', text: '' });
    const [tablet, spare] = [await linkedTo(phone), await phone.api.seatLink(phone.campaign)];
    await narrator.does({ type: 'removeSeat', seat: phone.seat });
    return { narrator, phone, tablet, spare };
  }

  it('has to ask with the same link, which still seats a newcomer at once', async () => {
    const { narrator, phone } = await removed();
    const invite = await inviteOf(narrator);
    const invitation = () => phone.api.invitation(invite);
    expect(await invitation()).toMatchObject({ seated: false, mustAsk: true, asking: false });
    for (let tap = 0; tap < 2; tap++) await phone.api.join(invite, { name: 'Someone else' });
    expect(await invitation()).toMatchObject({ seated: false, asking: true });
    await isOut(phone);
    await playerOf(narrator, 'Bram');

    await narrator.does({ type: 'answerReturn', seat: phone.seat, accept: false });
    expect(await invitation()).toMatchObject({ seated: false, mustAsk: true, asking: false });
    await isOut(phone);
    for (let ask = 1; ask < 5; ask++) {
      await phone.api.join(invite, { name: 'Wren' });
      await narrator.does({ type: 'answerReturn', seat: phone.seat, accept: false });
    }
    await expect(phone.api.join(invite, { name: 'Wren' })).rejects.toThrow(/asked several times/);
  });

  it('comes back with their notes, and without their linked devices or unused links', async () => {
    const { narrator, phone, tablet, spare } = await removed();
    await narrator.api.replaceInvite(narrator.campaign);
    const back = await letBackIn(narrator, phone);
    expect([back.seat, notesOf(back)]).toEqual([phone.seat, ['Mine']]);
    await isOut(tablet);
    await expect(tablet.api.takeSeat(spare.token)).rejects.toMatchObject({ status: 404 });
    expect((await tablet.api.dashboard()).campaigns).toEqual([]);
    expect(await tablet.api.join(await inviteOf(narrator), { name: 'Wren' })).toMatchObject({
      asking: true,
    });
  });

  it('keeps their old seat from a linked device that asks first', async () => {
    const { narrator, phone, tablet } = await removed();
    const stranger = await letBackIn(narrator, tablet);
    expect([stranger.seat === phone.seat, notesOf(stranger)]).toEqual([false, []]);
    expect(notesOf(await letBackIn(narrator, phone))).toEqual(['Mine']);
  });

  it('includes a lost phone whose seat was handed to a new one', async () => {
    const narrator = await narratorAt((await serverWith(await fresh())).home);
    const lost = await playerOf(narrator, 'Wren');
    const { seat } = await playerOf(narrator, 'Wren', lost.seat);
    await narrator.does({ type: 'answerSeatClaim', seat, accept: true });
    await lost.api.join(await inviteOf(narrator), { name: 'Wren' });
    await isOut(lost);
  });
});

onBothDatabases('devices', (fresh) => {
  const wrenAtATable = async () =>
    playerOf(await narratorAt((await serverWith(await fresh())).home), 'Wren');

  it('are listed, whether signed in or linked, and one can be ended alone', async () => {
    const phone = await wrenAtATable();
    await phone.api.openAccount(WREN);
    const [tablet, api] = [await linkedTo(phone), new Api(phone.api.home)];
    await api.signIn(WREN);
    const laptop = await new Person(api, phone.campaign).live();
    const spare = await tablet.api.seatLink(phone.campaign);

    const devices = await phone.api.devices();
    expect(devices).toMatchObject([
      { isThis: true, tables: null },
      { isThis: false, tables: null },
      { isThis: false, name: 'Safari on iOS', tables: ['Salt and Lantern'] },
    ]);
    await expect(phone.api.endDevice(devices[0].id)).rejects.toMatchObject({ status: 409 });

    await phone.api.endDevice(devices[2].id);
    await expect.poll(() => tablet.client.status).toBe('unseated');
    await expect(tablet.api.takeSeat(spare.token)).rejects.toMatchObject({ status: 404 });
    await laptop.live();
    await laptop.does({ type: 'say', text: 'Still here' });
    await phone.api.endDevice(devices[1].id);
    await expect.poll(() => laptop.client.status).toBe('unseated');
    expect(await phone.api.devices()).toHaveLength(1);
  });

  it('that were linked lose the seat when the password changes', async () => {
    const phone = await wrenAtATable();
    await phone.api.openAccount(WREN);
    const tablet = await linkedTo(phone);
    await phone.api.changePassword(WREN.password, 'battery staple');
    await expect.poll(() => tablet.client.status).toBe('unseated');
    await isOut(tablet);
    await new Person(phone.api, phone.campaign).live();
  });

  it("that were linked can end a guest's lost phone, but not by changing a password of their own", async () => {
    const phone = await wrenAtATable();
    const tablet = await linkedTo(phone);
    await tablet.api.openAccount(WREN);
    await tablet.api.changePassword(WREN.password, 'battery staple');
    await new Person(phone.api, phone.campaign).live();
    await tablet.api.endDevice((await tablet.api.devices())[1].id);
    await isOut(phone);
  });

  it('of someone else cannot be seen or ended, nor can an account by a device that it linked', async () => {
    const phone = await wrenAtATable();
    await phone.api.openAccount(WREN);
    const [tablet, other] = [await linkedTo(phone), await narratorAt(phone.api.home)];
    const devices = await phone.api.devices();
    for (const { api } of [tablet, other]) {
      expect(await api.devices()).toHaveLength(1);
      for (const { id } of devices) await api.endDevice(id);
    }
    expect(await phone.api.devices()).toEqual(devices);
  });

  it('whose hold has ended are dropped even if no signal says so', async () => {
    const { home, services } = await serverWith(await fresh());
    const tablet = await linkedTo(await narratorAt(home));
    const user = await services.identity.userOf({ cookie: tablet.api.cookie });
    await services.store.members.cutOff(tablet.campaign, user);
    await expect.poll(() => tablet.client.status).toBe('unseated');
  });

  it.each(['Alice', 'Narrator'])(
    'that borrow the seat of %s give it up on signing in, and mix no notes',
    async (lender) => {
      const narrator = await narratorAt((await serverWith(await fresh())).home);
      const owner = lender === 'Narrator' ? narrator : await playerOf(narrator, lender);
      const wren = await playerOf(narrator, 'Wren');
      await wren.api.openAccount(WREN);
      await owner.does({ type: 'addNote', title: lender, text: '' });
      await wren.does({ type: 'addNote', title: 'Wren', text: '' });
      const tablet = await linkedTo(owner);
      await expect(tablet.api.signIn(WREN)).rejects.toThrow(
        `carry on as Wren, and give up the seat of ${lender}`,
      );
      await tablet.api.signIn({ ...WREN, mergeSeats: true });
      const opened = [owner, wren, tablet].map(({ api, campaign }) =>
        new Person(api, campaign).opens('notes'),
      );
      expect((await Promise.all(opened)).map(notesOf)).toEqual([[lender], ['Wren'], ['Wren']]);
    },
  );

  it('ask before signing in makes two seats one, and then keep the notes, handouts and characters of both', async () => {
    const narrator = await narratorAt((await serverWith(await fresh())).home);
    const [laptop, phone] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Pip')];
    await laptop.api.openAccount(WREN);
    await laptop.does({ type: 'addNote', title: 'On the laptop', text: '' });
    await phone.does({ type: 'addNote', title: 'On the phone', text: '' });
    await phone.does({ type: 'takeReadyMade', name: 'Vesper', readyMade: 'envoy' });
    await narrator.does({ type: 'giveHandout', title: 'A key', to: [phone.seat] });

    await expect(phone.api.signIn(WREN)).rejects.toMatchObject({
      status: 409,
      message: expect.stringContaining('At Salt and Lantern, Pip and Wren become one seat'),
    });
    await phone.does({ type: 'say', text: 'Nothing has changed.' });
    await phone.api.signIn({ ...WREN, mergeSeats: true });
    const { view, seat } = await new Person(phone.api, phone.campaign).opens('notes', 'journal');
    expect([seat, notesOf({ view, seat })]).toEqual([
      laptop.seat,
      ['On the laptop', 'On the phone'],
    ]);
    expect(view.documents[seat].handouts).toMatchObject([
      { title: 'A key', to: { names: ['Wren'] } },
    ]);
    expect([Object.values(view.campaign.players), Object.keys(view.campaign.seats)]).toEqual([
      [seat],
      [narrator.seat, seat],
    ]);
  });
});

onBothDatabases('holders whose order was never noted', (fresh) => {
  async function undated(arrange) {
    const { home, services } = await serverWith(await fresh());
    const [narrator, older] = [await narratorAt(home), await narratorAt(home)];
    const phone = await playerOf(narrator, 'Wren');
    await phone.does({ type: 'addNote', title: 'Mine', text: '' });
    const device = await arrange({ narrator, older, phone });
    await services.store.db.updateTable('members').set({ joined_at: 0 }).execute();
    await orderUndatedHolders(services.store.db);
    return { narrator, phone, device };
  }

  it('leave a removed seat to its owner, if the linked device is younger than the seat', async () => {
    const { narrator, phone, device } = await undated(({ phone }) => linkedTo(phone));
    await narrator.does({ type: 'removeSeat', seat: phone.seat });
    expect(notesOf(await letBackIn(narrator, device))).toEqual([]);
    expect(notesOf(await letBackIn(narrator, phone))).toEqual(['Mine']);
  });

  it('leave it to nobody, if either could be the owner', async () => {
    const { narrator, phone, device } = await undated(({ phone, older }) =>
      linkedTo(phone, older.api),
    );
    await narrator.does({ type: 'removeSeat', seat: phone.seat });
    expect(notesOf(await letBackIn(narrator, device))).toEqual([]);
    await isOut(phone);
  });

  it("cannot end one another's accounts, or anyone by changing a password", async () => {
    const { narrator, device } = await undated(async ({ narrator, older }) => {
      await narrator.api.openAccount({ ...WREN, name: 'Ada' });
      await older.api.openAccount(WREN);
      return linkedTo(narrator, older.api);
    });
    await device.api.changePassword(WREN.password, 'battery staple');
    expect(await device.api.devices()).toHaveLength(1);
    await new Person(narrator.api, narrator.campaign).live();
  });
});

describe('two servers on one host', () => {
  /** A browser keeps one set of cookies for all the ports of a host. */
  function browser() {
    const jar = new Map();
    return async (home, method, route, body) => {
      const response = await fetch(new URL(route, home), {
        method,
        body: JSON.stringify(body),
        headers: {
          cookie: [...jar].map((pair) => pair.join('=')).join('; '),
          ...(body && { 'content-type': 'application/json' }),
        },
      });
      for (const line of response.headers.getSetCookie()) {
        const [name, value] = line.split(';')[0].split('=');
        if (value) jar.set(name, value);
        else jar.delete(name);
      }
      return response.json().catch(() => null);
    };
  }

  it("keep their own guests, through starting, signing in and out, and each other's pages", async () => {
    const [first, second] = [(await serverWith()).home, (await serverWith()).home];
    const visit = browser();
    const namesAt = async (home) =>
      (await visit(home, 'GET', 'api/campaigns')).campaigns.map(({ name }) => name);
    await visit(first, 'POST', 'api/campaigns', { name: 'First', system: 'contests' });
    await visit(second, 'DELETE', 'api/session');
    await visit(second, 'POST', 'api/campaigns', { name: 'Second', system: 'contests' });
    for (const home of [first, second]) await visit(home, 'GET', '');
    expect([await namesAt(first), await namesAt(second)]).toEqual([['First'], ['Second']]);

    await visit(second, 'POST', 'api/account', WREN);
    await visit(second, 'DELETE', 'api/session');
    expect([await namesAt(first), await namesAt(second)]).toEqual([['First'], []]);
    await visit(second, 'POST', 'api/session', WREN);
    expect([await namesAt(first), await namesAt(second)]).toEqual([['First'], ['Second']]);
  });
});
