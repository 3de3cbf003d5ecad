import { systems } from '@riposte/engine/systems';
import { fraction, readVectors } from '@riposte/engine/testing';
import { Api, inviteLink } from '@riposte/protocol';
import { describe, expect, it } from 'vitest';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

const post = (home, path, body, headers = {}) =>
  fetch(new URL(path, home), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });
const NEW_CAMPAIGN = JSON.stringify({ name: 'Salt', system: 'contests' });

describe('POST /api/odds', () => {
  it.each(systems)('answers every $id vector', async ({ id }) => {
    const api = new Api((await serverWith()).home);
    const rows = readVectors('odds').filter(({ question }) => question.system === id);
    expect(rows.length).toBeGreaterThan(20);
    for (const { question, odds } of rows) {
      const exact = Object.entries(odds).map(([outcome, chance]) => [
        outcome,
        expect.closeTo(fraction(chance), 9),
      ]);
      expect(await api.odds(question), JSON.stringify(question)).toEqual({
        odds: Object.fromEntries(exact),
      });
    }
  });

  it.each([
    ['{"system":"chess"}', /"system" must be one of: contests/],
    ['{"system":"contests","roll":"luck"}', /"roll" must be one of: check, contest/],
    ['{"system":"contests","roll":"check","attribute":7}', /whole number from 1 to 6/],
    [
      '{"system":"contests","roll":"check","attribute":3,"dificulty":"hard"}',
      /"dificulty" does not belong/,
    ],
    ['{"system":', /not valid JSON/],
    ['[]', /not valid/],
  ])('refuses %s with the reason', async (body, reason) => {
    const response = await post((await serverWith()).home, 'api/odds', body);
    expect([response.status, (await response.json()).error]).toEqual([
      400,
      expect.stringMatching(reason),
    ]);
  });
});

describe('identity', () => {
  it('is a cookie that lasts 400 days, works over plain http, and is stored only as a hash', async () => {
    const { home, services } = await serverWith();
    const cookie = (await post(home, 'api/campaigns', NEW_CAMPAIGN)).headers.get('set-cookie');
    expect(cookie).toMatch(/Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
    const sessions = await services.store.db.selectFrom('sessions').select('id').execute();
    expect(sessions).toHaveLength(1);
    expect(cookie).not.toContain(sessions[0].id);
    expect((await new Api(home, `riposte=${sessions[0].id}`).dashboard()).campaigns).toEqual([]);
  });

  it('is Secure behind a trusted https proxy', async () => {
    const { home } = await serverWith({ TRUST_PROXY: 'true' });
    expect(
      (
        await post(home, 'api/campaigns', NEW_CAMPAIGN, { 'x-forwarded-proto': 'https' })
      ).headers.get('set-cookie'),
    ).toContain('Secure');
  });

  it("cannot be used from another site's page", async () => {
    const { home } = await serverWith();
    expect(
      (await post(home, 'api/campaigns', NEW_CAMPAIGN, { origin: 'http://elsewhere.test' })).status,
    ).toBe(403);
  });

  it('needs NARRATOR_KEY to start a campaign, when that is set', async () => {
    const api = new Api((await serverWith({ NARRATOR_KEY: 'sesame' })).home);
    await expect(
      api.startCampaign({ name: 'Salt', system: 'contests', key: 'barley' }),
    ).rejects.toMatchObject({ status: 403 });
    await api.startCampaign({ name: 'Salt', system: 'contests', key: 'sesame' });
    expect(await api.dashboard()).toMatchObject({
      needsKey: true,
      campaigns: [{ name: 'Salt', narrating: true }],
    });
  });
});

describe('invites', () => {
  const address = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = () => ({
    lo: address('127.0.0.1', true),
    docker0: address('172.17.0.1'),
    tun0: address('10.8.0.2'),
    wlan0: address('192.168.1.23'),
  });

  it.each([
    [{}, 'http://localhost:3000/', 'http://192.168.1.23:3000/j/'],
    [{}, 'http://table.lan:3000/games/', 'http://table.lan:3000/games/j/'],
    [{ HOST: '127.0.0.1' }, 'http://localhost:3000/', 'http://localhost:3000/j/'],
    [
      { PUBLIC_URL: 'https://example.org/table' },
      'http://localhost:3000/',
      'https://example.org/table/j/',
    ],
  ])('with %j, opened at %s, lead to %s', async (env, opened, start) => {
    const { api, campaign } = await narratorAt((await serverWith(env, { interfaces })).home);
    const invite = await api.invite(campaign);
    expect(inviteLink(invite, opened).href).toBe(start + invite.token);
  });

  it("are the narrator's to give, and seat a person once", async () => {
    const narrator = await narratorAt((await serverWith()).home);
    const wren = await playerOf(narrator, 'Wren');
    const { token } = await narrator.api.invite(narrator.campaign);
    await expect(wren.api.invite(wren.campaign)).rejects.toMatchObject({ status: 403 });
    await expect(wren.api.join('wrong\u0000', { name: 'Wren' })).rejects.toMatchObject({
      status: 404,
    });
    await wren.api.join(token, { name: 'Wren again' });
    expect(await wren.api.invitation(token)).toMatchObject({
      seated: true,
      players: [{ name: 'Wren' }],
    });
  });
});

it('works when a proxy passes the sub-path on', async () => {
  const { home } = await serverWith({ PUBLIC_URL: 'https://example.org/table/' });
  const api = new Api(`${home}table/`);
  const { campaign } = await api.startCampaign({ name: 'Salt', system: 'contests' });
  expect((await new Person(api, campaign).live()).view.campaign.name).toBe('Salt');
});

it('GET /healthz follows the database', async () => {
  const { home, services } = await serverWith();
  expect((await fetch(`${home}healthz`)).status).toBe(200);
  await services.store.db.destroy();
  expect((await fetch(`${home}healthz`)).status).toBe(503);
});
