import { Api, inviteLink } from '@riposte/protocol';
import { expect, onTestFinished, vi } from 'vitest';
import { sqlite } from '../testing/databases.ts';
import { freePort, ServerProcess } from '../testing/process.ts';
import { CONSENT, MISHAPS } from '../testing/tunnels/services.ts';
import { edgeWith, hostAt, it } from '../testing/tunnels/shared.ts';
import { howToGet } from './programs.ts';

it.for(['cloudflared', 'tailscale'])(
  '%s gives links and previews its address, until the host stops it',
  async (program) => {
    vi.stubEnv('TUNNEL_NAME', 'my-own').stubEnv('NARRATOR_KEY', 'secret');
    const edge = await edgeWith(program);
    const { home, host, share, reachable } = await hostAt(edge);
    await Promise.all([share(program), share(program)]);
    await reachable();
    const address = `https://${edge.latest.host}/`;
    const invite = await host.api.invite(host.campaign);
    expect(inviteLink(invite, home).href).toBe(`${address}j/${invite.token}`);
    expect((await host.api.seatLink(host.campaign)).publicUrl).toBe(address);
    const page = await fetch(`${await edge.doorFor('203.0.113.5')}j/${invite.token}`);
    expect(await page.text()).toContain(`content="${address}preview.png"`);
    expect(edge.latest.env.filter((name) => /^(TUNNEL_|NARRATOR_)/.test(name))).toEqual([]);

    expect((await share(null)).tunnel).toBeNull();
    await expect.poll(() => edge.runs.map(({ isAlive }) => isAlive)).toEqual([false]);
    await expect(fetch(edge.latest.target)).rejects.toThrow();
    expect((await host.api.invite(host.campaign)).publicUrl).toBeNull();
  },
);

it('with neither program it says how to get one, and finds one that is installed later', async () => {
  const edge = await edgeWith();
  const { host, share, reachable } = await hostAt(edge);
  const { programs } = await host.api.sharing(host.campaign);
  expect(programs.map((one) => one.howToGet)).toEqual([
    howToGet('cloudflared'),
    howToGet('tailscale'),
  ]);
  expect(howToGet('cloudflared', 'darwin')).toContain('brew');
  expect(howToGet('cloudflared', 'win32')).toContain('winget');
  await expect(share('cloudflared')).rejects.toThrow(howToGet('cloudflared'));
  await expect(share('/bin/sh')).rejects.toMatchObject({ status: 400 });
  edge.install('cloudflared');
  await share('cloudflared');
  await reachable();
});

it('a new address is neither looked up nor handed out before it can be known', async () => {
  const edge = await edgeWith('cloudflared');
  const { services, share, status } = await hostAt(edge, { SHARE_WAIT: '300' });
  await share('cloudflared');
  await expect.poll(() => edge.latest?.isCarrying).toBe(true);
  const door = await edge.doorFor('203.0.113.5');
  for (let asked = 0; asked < 3; asked++)
    await expect.poll(async () => (await fetch(`${door}healthz`)).status).toBe(200);
  expect(status().state).toBe('opening');
  expect(services.sharing.address).toBeNull();
});

it('comes back when it exits, is forgotten by Cloudflare, carries nothing or loses its minder', async () => {
  const edge = await edgeWith('cloudflared');
  const { share, status } = await hostAt(edge);
  const isAt = (evening) =>
    expect.poll(status).toMatchObject({
      state: 'reachable',
      address: expect.stringContaining(`evening-${evening}.`),
    });
  await share('cloudflared');
  await isAt(1);
  edge.latest.print({ exit: 1 });
  await isAt(2);
  edge.latest.print(MISHAPS.forgotten);
  await isAt(3);
  edge.latest.isCarrying = false;
  await isAt(4);
  process.kill(edge.latest.minder, 'SIGKILL');
  await isAt(5);
  expect(edge.runs.filter(({ isAlive }) => isAlive)).toEqual([edge.latest]);
});

it('says when the address does not lead here, and keeps it if a restart would not help', async () => {
  const edge = await edgeWith('cloudflared');
  const { share, status, reachable } = await hostAt(edge);
  await share('cloudflared');
  await reachable();
  for (const [answer, words] of [
    [429, 'more requests'],
    [200, 'not with this table'],
  ]) {
    edge.answer = answer;
    await expect.poll(status).toMatchObject({
      state: 'unreachable',
      address: `https://${edge.latest.host}/`,
      problem: expect.stringContaining(words),
    });
  }
  edge.answer = undefined;
  await reachable();
  expect(edge.runs).toHaveLength(1);
});

it.for([
  ['cloudflared', { offline: 'Is this computer online?', askedTooOften: 'too many addresses' }],
  ['tailscale', { notOperator: '--operator', portTaken: 'port 443' }],
])('says why %s did not start, and tries again', async ([program, mishaps]) => {
  const edge = await edgeWith(program);
  const { services, share, reachable } = await hostAt(edge);
  edge.mishaps.push(...Object.keys(mishaps).map((name) => MISHAPS[name]));
  const problems = [];
  services.sharing.onChange = (status) => status?.problem && problems.push(status.problem);
  await share(program);
  await reachable();
  expect(problems).toEqual(Object.values(mishaps).map((words) => expect.stringContaining(words)));
});

it('gives up on a program that has an address and never connects', async () => {
  const edge = await edgeWith('cloudflared');
  const { share, status } = await hostAt(edge, {}, { connectMs: 1000 });
  edge.mishaps.push(...Array(20).fill(MISHAPS.firewalled));
  await share('cloudflared');
  await expect.poll(status).toMatchObject({
    state: 'restarting',
    address: null,
    problem: expect.stringContaining('Failed to dial'),
  });
});

it('waits for the host to allow Funnel, and shows that page to nobody else', async () => {
  const edge = await edgeWith('tailscale');
  const { home, host, share, reachable } = await hostAt(edge);
  edge.mishaps.push(MISHAPS.funnelNotAllowed);
  await share('tailscale');
  const consent = async () => (await host.api.sharing(host.campaign)).tunnel.consent;
  await expect.poll(consent, { interval: 100 }).toBe(CONSENT);
  const proxied = await host.api.fetch(`${home}api/campaigns/${host.campaign}/sharing`, {
    headers: { 'x-forwarded-for': '192.168.1.9' },
  });
  expect(await proxied.json()).toEqual({
    tunnel: { program: 'tailscale', state: 'opening', address: null },
    programs: null,
  });
  edge.latest.connect();
  await reachable();
  expect(await consent()).toBeUndefined();
});

async function riposte(edge, ...flags) {
  const program = new ServerProcess(await freePort(), { ...sqlite(), ...edge.settings });
  onTestFinished(() => program.kill());
  const [started, said] = [program.start(...flags), []];
  program.onOutput = () => {};
  program.child.stdout.on('data', (output) => said.push(output));
  await started;
  return { program, says: (words) => expect.poll(() => said.join('')).toContain(words) };
}

it.for([
  ['SIGKILL', 'cloudflared', []],
  ['SIGINT', 'tailscale', ['tailscale']],
])('riposte --share prints the address, and %s ends %s too', async ([signal, name, named]) => {
  const edge = await edgeWith('cloudflared', 'tailscale');
  const { program, says } = await riposte(edge, '--share', ...named);
  await says('For friends elsewhere:');
  await says(`https://${edge.latest.host}/`);
  expect(edge.latest).toMatchObject({ name, isAlive: true });
  await program.kill(signal);
  await expect.poll(() => edge.runs.map(({ isAlive }) => isAlive)).toEqual([false]);
});

it('riposte --share with neither program says how to get one, and serves all the same', async () => {
  const { program, says } = await riposte(await edgeWith(), '--share');
  await says(howToGet('cloudflared'));
  await says(howToGet('tailscale'));
  expect((await new Api(program.home).dashboard()).campaigns).toEqual([]);
});
