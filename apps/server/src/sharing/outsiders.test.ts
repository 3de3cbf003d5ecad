import { once } from 'node:events';
import { Api, WIRE_LIMITS } from '@riposte/protocol';
import { io } from 'socket.io-client';
import { beforeEach, describe, expect, onTestFinished, vi } from 'vitest';
import { blobOf, exportOf } from '../testing/files.ts';
import { cheapenPasswords } from '../testing/passwords.ts';
import { Person } from '../testing/people.ts';
import { edgeWith, hostAt, it } from '../testing/tunnels/shared.ts';
import { isFromHost } from './standing.ts';

beforeEach(cheapenPasswords);

const PASSWORD = 'a long password';
/** All that a client could say to seem to be someone else. */
const claiming = (address) => ({
  'x-forwarded-for': address,
  'x-real-ip': address,
  'cf-connecting-ip': address,
  forwarded: `for=${address}`,
  'x-forwarded-host': 'elsewhere.test',
  'x-forwarded-proto': 'http',
});
const send = (method, address, body, headers = {}) =>
  fetch(address, {
    method,
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
    redirect: 'manual',
  });

async function shared(program, env) {
  const edge = await edgeWith(program);
  const server = await hostAt(edge, env);
  await server.services.sharing.use(program);
  await server.reachable();
  const { token } = await server.host.api.invite(server.host.campaign);
  return { ...server, edge, token, door: await edge.doorFor('203.0.113.5') };
}

describe.for(['cloudflared', 'tailscale'])('through %s', (program) => {
  it('people join, play and sign in, and nobody starts, imports, practises or is the host', async () => {
    const { home, host, edge, door, token } = await shared(program);
    const account = { name: 'Wren', password: PASSWORD };
    await expect(new Api(door).openAccount(account)).rejects.toThrow('Join a table');

    const joined = await send('POST', `${door}api/invites/${token}`, { name: 'Wren' });
    const [cookie, ...attributes] = joined.headers.get('set-cookie').split('; ');
    expect(attributes).toEqual(expect.arrayContaining(['Secure', 'HttpOnly']));
    const atHome = await send('POST', `${home}api/invites/${token}`, { name: 'Bram' });
    expect(atHome.headers.get('set-cookie')).not.toContain('Secure');

    const wren = await new Person(new Api(door, cookie), host.campaign).live();
    await wren.does({ type: 'rollNotation', notation: '2d6' });
    await wren.api.openAccount(account);
    const phone = new Api(door);
    await phone.signIn(account);
    expect(await phone.dashboard()).toMatchObject({
      campaigns: [{ id: host.campaign }],
      outside: program === 'tailscale' ? 'lasting' : 'changing',
    });
    expect((await phone.seatLink(host.campaign)).lanHost).toBeNull();

    // Not even with the host's own cookie.
    const file = blobOf(await exportOf(host));
    for (const api of [new Api(door), phone, new Api(door, host.api.cookie)])
      for (const attempt of [
        () => api.startCampaign({ name: 'Mine', system: 'contests' }),
        () => api.importCampaign(file),
        () => api.copyCampaign(host.campaign),
        () => api.startPractice(),
      ])
        await expect(attempt()).rejects.toThrow('for joining a table');
    // Nor if the service were to pass a request on with none of its headers.
    for (const way of [door, `${edge.latest.target}/`]) {
      const api = new Api(way, host.api.cookie);
      await expect(api.share(host.campaign, { program: null })).rejects.toThrow(
        'Only the computer',
      );
      await expect(api.startPractice()).rejects.toMatchObject({ status: 403 });
    }
    await host.api.startPractice();
  });

  it('limits fall on the real client, whatever it claims, even with TRUST_PROXY', async () => {
    const { services, edge, door } = await shared(program, { TRUST_PROXY: 'true' });
    const guess = async (way, claim) =>
      (await send('POST', `${way}api/codes`, { code: 'AAAAAA' }, claiming(claim))).status;
    const most = WIRE_LIMITS.wrongGuessesPerTenMinutes * WIRE_LIMITS.strangersShare;
    services.rates.spend('wrongGuessesPerTenMinutes', { crowd: 'code 203.0.113.5' }, most - 1);
    expect([await guess(door, '10.0.0.1'), await guess(door, '10.0.0.2')]).toEqual([404, 429]);
    expect(await guess(await edge.doorFor('203.0.113.6'), '203.0.113.5')).toBe(404);
  });

  it.for(['websocket', 'polling'])(
    'a %s plays as the real client, and not from another site',
    async (transport) => {
      const { services, host, edge, door, token } = await shared(program, { TRUST_PROXY: 'true' });
      const api = new Api(door);
      await api.join(token, { name: 'Wren' });
      const callers = vi.spyOn(services.callers, 'of');
      function connect(origin) {
        const socket = io(door, {
          ...{ path: '/socket', transports: [transport], forceNew: true, reconnection: false },
          query: { campaign: host.campaign },
          extraHeaders: { ...claiming('127.0.0.1'), cookie: api.cookie, origin },
        });
        onTestFinished(() => void socket.close());
        return socket;
      }
      const socket = connect(`https://${edge.latest.host}`);
      await once(socket, 'snapshot');
      expect((await callers.mock.results[0].value).address).toBe('203.0.113.5');
      socket.emit('command', 'a-command-from-afar', { type: 'renameSeat', name: 'Wren afar' });
      await expect.poll(() => JSON.stringify(host.heard)).toContain('Wren afar');
      await once(connect('https://elsewhere.test'), 'connect_error');
    },
  );
});

it('plain http at Cloudflare is sent to https, and sets no cookie', async () => {
  const { edge, token } = await shared('cloudflared');
  const path = `api/invites/${token}`;
  const reply = await send('POST', (await edge.doorFor('203.0.113.5', 'http')) + path, {
    name: 'W',
  });
  expect(reply.status).toBe(308);
  expect(reply.headers.get('location')).toBe(`https://${edge.latest.host}/${path}`);
  expect(reply.headers.has('set-cookie')).toBe(false);
});

it("the host is a browser on the server's computer, under that computer's own name", () => {
  const from = (remoteAddress, host, settings = {}, headers = {}) =>
    isFromHost(
      {
        socket: { remoteAddress, localAddress: remoteAddress.replace(/\.9$/, '.23') },
        headers: { host, ...headers },
      },
      settings,
    );
  expect(from('127.0.0.1', 'localhost:3000')).toBe(true);
  expect(from('::1', '[::1]:3000')).toBe(true);
  expect(from('::ffff:192.168.1.23', '192.168.1.23:3000')).toBe(true);
  expect(from('192.168.1.9', '192.168.1.23:3000')).toBe(false);
  expect(from('192.168.1.9', 'localhost:3000')).toBe(false);
  expect(from('192.168.1.9', '192.168.1.9:3000')).toBe(false);
  expect(from('127.0.0.1', 'elsewhere.test:3000')).toBe(false);
  expect(from('127.0.0.1', 'localhost', { TRUST_PROXY: true })).toBe(false);
  expect(from('127.0.0.1', 'localhost', { PUBLIC_URL: 'https://example.test/' })).toBe(false);
  expect(from('127.0.0.1', 'localhost', {}, { 'x-forwarded-for': '127.0.0.1' })).toBe(false);
});
