import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { describe, expect, it, vi } from 'vitest';
import { exportOf, pictureFrom } from '../testing/files.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const statusOf = (request) =>
  request.then(
    () => 200,
    ({ status }) => status,
  );

describe('behind one address', () => {
  it('sixty phones mistype the code, join, fetch pictures, talk, export and practise, and meet no limit', async () => {
    const narrator = await narratorAt((await serverWith()).home);
    const { api: own, campaign } = narrator;
    const pictures = [];
    for (let count = 0; count < 8; count++) {
      pictures.push(await pictureFrom(narrator));
      await narrator.does({ type: 'giveHandout', title: 'A map', picture: pictures.at(-1) });
    }
    const { code } = await own.issueCode(campaign);
    await times(60, async (at) => {
      const api = new Api(own.home);
      for (const typo of ['222222', '333333']) expect(await statusOf(api.tryCode(typo))).toBe(404);
      const { token } = await api.tryCode(code.text);
      await api.invitation(token);
      await api.join(token, { name: `Pupil ${at}` });
      const pupil = new Person(api, campaign);
      const stalls = [];
      pupil.client['socket'].on('stalled', (why) => stalls.push(why));
      await pupil.opens('journal');
      for (const picture of pictures)
        await (await api.fetch(api.pictureAddress(campaign, picture))).blob();
      for (let line = 0; line < 8; line++) await pupil.does({ type: 'say', text: 'Here' });
      await exportOf(pupil);
      await new Api(own.home).startPractice();
      expect(stalls).toEqual([]);
    });
  });

  it('one person who uses up their requests, guesses and sockets costs the others nothing', async () => {
    const narrator = await narratorAt((await serverWith()).home);
    const nuisance = await playerOf(narrator, 'Pip');
    const { code } = await narrator.api.issueCode(narrator.campaign);
    expect(await times(400, () => statusOf(nuisance.api.tryCode('222222')))).toContain(429);
    for (let hundred = 0; hundred < 8; hundred++)
      await times(100, () => statusOf(nuisance.api.saved('contests')));
    await expect(nuisance.api.dashboard()).rejects.toThrow(/Too many requests/);
    const tabs = await times(WIRE_LIMITS.socketsPerPerson + 1, () => nuisance.bareSocket());
    await expect
      .poll(() => tabs.flatMap(({ of }) => of('stalled')).join())
      .toContain('too many tables open');

    await new Api(narrator.api.home).tryCode(code.text);
    await (await playerOf(narrator, 'Wren')).does({ type: 'pause' });
  });

  it('strangers who use up their share keep out nobody who has a seat, and no stranger elsewhere', async () => {
    const { home, services } = await serverWith({ TRUST_PROXY: 'true' });
    const narrator = await narratorAt(home);
    const from = (address, cookie = '') =>
      fetch(`${home}api/campaigns`, { headers: { cookie, 'x-forwarded-for': address } }).then(
        ({ status }) => status,
      );
    const share = WIRE_LIMITS.requestsPerMinute * WIRE_LIMITS.strangersShare;
    services.rates.spend('requestsPerMinute', { crowd: ' 2001:db8:0:1' }, share);
    expect([
      await from('2001:db8:0:1::5'),
      await from('2001:db8::1:ffff:ffff:ffff:ffff'),
      await from('2001:db8:0:1::5', narrator.api.cookie),
      await from('2001:db8:0:2::5'),
    ]).toEqual([429, 429, 200, 200]);
  });

  it('only so many guests are made in an hour', async () => {
    const { home, services } = await serverWith();
    services.rates.spend('guestsPerHour', '127.0.0.1', WIRE_LIMITS.guestsPerHour - 1);
    const { api } = await narratorAt(home);
    await expect(new Api(home).startPractice()).rejects.toThrow(/Too many newcomers/);
    await api.startPractice();
  });
});

it("guessing at an account's password does not keep its owner out", async () => {
  const { home, services } = await serverWith();
  const ada = { name: 'Ada', password: 'correct horse' };
  await new Api(home).openAccount(ada);
  const guess = () =>
    services.guesses.atAccount('ada', { address: 'elsewhere' }, async () => false);
  expect(await times(1000, () => guess().catch(({ statusCode }) => statusCode))).toContain(429);
  await new Api(home).signIn(ada);
});

it.each([
  [{}, 1],
  [{ TRUST_PROXY: 'true' }, 0],
])('a proxy in front of a server with %j is mentioned to the host %i times', async (env, count) => {
  const { home, services } = await serverWith(env);
  const warned = vi.spyOn(services.logger, 'warn');
  await fetch(`${home}api/campaigns`);
  expect(warned).not.toHaveBeenCalled();
  await times(3, () =>
    fetch(`${home}api/campaigns`, { headers: { 'x-forwarded-for': '192.0.2.1' } }),
  );
  expect(warned.mock.calls).toEqual(
    Array(count).fill([expect.stringContaining('TRUST_PROXY=true')]),
  );
});
