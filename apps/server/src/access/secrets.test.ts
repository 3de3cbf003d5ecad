import { Api } from '@riposte/protocol';
import { expect, it, vi } from 'vitest';
import { loggerFor } from '../logging.ts';
import { readSettings } from '../settings.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';

it('the log is JSON, and holds no cookie, link, key, password or word of play', async () => {
  const lines = [];
  const logger = loggerFor(readSettings({ LOG_LEVEL: 'info' }), {
    write: (line) => lines.push(line),
  });
  const { home, services } = await serverWith({}, { logger });
  const narrator = await narratorAt(home);
  const { api, campaign } = narrator;
  const wren = await playerOf(narrator, 'Wrenhilda');
  const { token, screen, code } = await api.issueCode(campaign);
  const link = (await api.seatLink(campaign)).token;
  for (const path of [`j/${token}`, `d/${link}`, `s/${screen}`, `lost/${token}`])
    await fetch(home + path);
  await new Person(new Api(home), campaign, home, screen).live();
  await api.tryCode(code.text);
  await api.openAccount({ name: 'Orla', password: 'swordfish pie' });
  await api.search(campaign, 'traitor');
  await api
    .fetch(`${home}api/session`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"password":swordfish',
    })
    .catch(() => {});

  // Postgres puts the offending row beside its message.
  const failure = Object.assign(new Error('A write failed.'), { detail: `traitor ${token}` });
  vi.spyOn(services.store.log, 'append').mockRejectedValueOnce(failure);
  await wren.does({ type: 'say', text: 'I am the traitor', to: [narrator.seat] });
  vi.spyOn(services.store.invites, 'byInvite').mockRejectedValueOnce(failure);
  await expect(api.invitation(token)).rejects.toMatchObject({ status: 500 });

  expect(lines.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ req: { method: 'GET', route: '/j/:invite' } }),
      expect.objectContaining({ msg: 'A move could not be stored', campaign }),
      expect.objectContaining({ msg: 'A request failed', route: '/api/invites/:id' }),
    ]),
  );
  const secrets = [
    token,
    screen,
    code.text,
    link,
    api.cookie.split('=')[1],
    'swordfish',
    'traitor',
    'Wrenhilda',
  ];
  expect(secrets.filter((secret) => lines.join().includes(secret))).toEqual([]);
});

it('metrics do not exist without METRICS_TOKEN, and need it once they do', async () => {
  expect((await fetch(`${(await serverWith()).home}metrics`)).status).toBe(404);
  const { home } = await serverWith({ METRICS_TOKEN: 'a-token' });
  const narrator = await narratorAt(home);
  await narrator.does({ type: 'pause' });
  const scrape = (token) =>
    fetch(`${home}metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect((await scrape('another')).status).toBe(403);
  const text = await (await scrape('a-token')).text();
  for (const line of [
    'riposte_command_seconds_count{outcome="stored"} 1',
    'riposte_sockets 1',
    'riposte_tables 1',
    'riposte_requests_total{route="/api/campaigns",status="201"} 1',
  ])
    expect(text).toContain(line);
  expect(text).not.toContain(narrator.campaign);
});

it('NARRATOR_KEY guards starting, importing and duplicating, and cannot be guessed at for long', async () => {
  const api = new Api((await serverWith({ NARRATOR_KEY: 'lantern' })).home);
  const start = (key) => api.startCampaign({ name: 'Salt', system: 'contests', key });
  const { campaign } = await start('lantern');
  for (const attempt of [
    start,
    (key) => api.copyCampaign(campaign, key),
    (key) => api.importCampaign(new Blob(['{}']), key),
  ])
    await expect(attempt('wrong')).rejects.toMatchObject({ status: 403 });
  await Promise.allSettled(Array.from({ length: 30 }, () => start('wrong')));
  await expect(start('lantern')).rejects.toMatchObject({ status: 429 });
});
