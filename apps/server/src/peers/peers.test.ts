import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '@riposte/protocol';
import { describe, expect, inject, it, onTestFinished, vi } from 'vitest';
import { systemNamed } from '../tables/systems.ts';
import { playOf, startBotFight, upToWindow } from '../testing/duel.ts';
import { NGINX, nginxBefore } from '../testing/nginx.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';
import { freshDatabase } from '../testing/postgres.ts';
import { freePort, ServerProcess } from '../testing/process.ts';
import { reportSkipped } from '../testing/skipping.ts';

const url = inject('postgresUrl');
if (!NGINX)
  reportSkipped('nginx test', 'Install nginx (apt-get install nginx-light, brew install nginx).');

async function sharedDatabase() {
  const database = await freshDatabase(url);
  onTestFinished(database.drop);
  return { DATABASE_URL: database.url };
}

/** Without heartbeats only signals can carry news, and without signals only the audit can. */
async function twoServers(carrier = 'signals') {
  if (carrier === 'signals') vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const settings = await sharedDatabase();
  const servers = [await serverWith(settings), await serverWith(settings)];
  if (carrier === 'the audit')
    for (const { services } of servers) vi.spyOn(services.tables.peers, 'send').mockReturnValue();
  return servers;
}

async function movedTo({ home }, person) {
  const there = await new Person(new Api(home, person.api.cookie), person.campaign).live();
  person.client.close();
  return there;
}

describe.skipIf(!url)('two processes', () => {
  it.each(['signals', 'the audit'])(
    'share moves, removals, sign-outs, replaced screens and deletions by %s',
    async (carrier) => {
      const [first, second] = await twoServers(carrier);
      const narrator = await narratorAt(first.home);
      const [wren, bram, ilse] = await Promise.all(
        ['Wren', 'Bram', 'Ilse'].map(async (name) =>
          movedTo(second, await playerOf(narrator, name)),
        ),
      );
      const { screen: key } = await narrator.api.invite(narrator.campaign);
      const screen = await new Person(
        new Api(second.home),
        narrator.campaign,
        second.home,
        key,
      ).live();

      await narrator.does({ type: 'removeSeat', seat: bram.seat });
      await new Api(first.home, ilse.api.cookie).signOut();
      await narrator.api.replaceInvite(narrator.campaign);
      await wren.does({ type: 'pause' });
      await expect.poll(() => narrator.view.campaign.paused).toBe(true);
      for (const { client } of [bram, ilse, screen])
        await expect.poll(() => client.status).toBe('unseated');
      expect(wren.client.status).toBe('live');

      await narrator.api.deleteCampaign(narrator.campaign);
      await expect.poll(() => wren.client.status).toBe('unseated');
    },
  );

  it('show who is present, at the table and on the dashboard, and signal no move that only one needs', async () => {
    const [first, second] = await twoServers();
    const narrator = await narratorAt(first.home);
    const elsewhere = new Api(second.home, (await playerOf(narrator, 'Bram')).api.cookie);
    await expect
      .poll(async () => (await elsewhere.dashboard()).campaigns[0].here)
      .toEqual(['Narrator']);
    const wren = await movedTo(second, await playerOf(narrator, 'Wren'));
    await expect.poll(() => wren.client.online).toContain(narrator.seat);
    await expect
      .poll(() => first.services.tables.peers.seatsAt(wren.campaign))
      .toEqual([wren.seat]);
    await expect.poll(() => narrator.client.online).toContain(wren.seat);
    wren.client.close();
    await expect.poll(() => narrator.client.online).not.toContain(wren.seat);

    const send = vi.spyOn(first.services.tables.peers, 'send');
    await narrator.does({ type: 'pause' });
    expect(send).not.toHaveBeenCalled();
  });

  it('keep the dashboard right when a change on one is taken back on the other', async () => {
    const [first, second] = await twoServers();
    const { api, campaign } = await narratorAt(first.home);
    await new Api(second.home, api.cookie).changeCampaign(campaign, { name: 'Pepper' });
    await api.changeCampaign(campaign, { name: 'Salt and Lantern' });
    expect((await api.dashboard()).campaigns[0].name).toBe('Salt and Lantern');
  });

  it('forget the people of a process that has fallen silent', async () => {
    const [first, second] = await twoServers();
    const narrator = await narratorAt(first.home);
    const wren = await movedTo(second, await playerOf(narrator, 'Wren'));
    await expect.poll(() => first.services.tables.peers.hold(wren.campaign)).toBe(true);
    vi.spyOn(second.services.tables.peers, 'send').mockReturnValue();
    const now = performance.now.bind(performance);
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 11_000);
    onTestFinished(() => later.mockRestore());
    await expect
      .poll(() => (first.services.tables.peers.forgetTheSilent(), narrator.client.online))
      .toEqual([narrator.seat]);

    second.services.tables.peers.send.mockRestore();
    second.services.tables.peers.announceVersion();
    await expect.poll(() => narrator.client.online).toContain(wren.seat);
  });

  it('say nothing of a table while nothing changes there, and all again after a broken connection', async () => {
    const [first, second] = await twoServers();
    const narrator = await narratorAt(first.home);
    const [wren, bram] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
    const leaving = await movedTo(second, wren);
    const { peers } = first.services.tables;
    await expect.poll(() => peers.seatsAt(wren.campaign)).toEqual([wren.seat]);
    const send = vi.spyOn(second.services.tables.peers, 'send');
    vi.advanceTimersByTime(3000);
    expect(send.mock.calls.map(([[kind]]) => kind)).toEqual(['version']);

    // Both signals are lost: that Wren has left, and that Bram is signed out.
    send.mockReturnValue();
    leaving.client.close();
    await new Api(second.home, bram.api.cookie).signOut();
    await expect
      .poll(() => send.mock.calls)
      .toContainEqual([['table', wren.campaign, expect.anything(), null]]);
    send.mockRestore();
    expect([peers.hold(wren.campaign), bram.client.status]).toEqual([true, 'live']);
    await second.services.tables.peers.relay.connection.close();
    await expect.poll(() => narrator.client.online).toEqual([narrator.seat]);
    await expect.poll(() => bram.client.status).toBe('unseated');
  });

  it('C20 do not restart a clock that the other is watching, and run it out once', async () => {
    const [first, second] = await twoServers();
    const { narrator, wren } = await upToWindow(first.home);
    await narrator.does({ type: 'setWindowSeconds', seconds: 60 });
    await expect.poll(() => second.services.tables.peers.hold(wren.campaign)).toBe(true);
    const there = await movedTo(second, wren);
    expect(there.view.clock).toEqual(narrator.view.clock);

    const { seq } = await narrator.does({ type: 'setWindowSeconds', seconds: 1 });
    for (const person of [narrator, there])
      await expect.poll(() => playOf(person).fight.chain?.resolved).toBe(true);
    for (const { services } of [first, second])
      expect(
        (await services.tables.get({ id: wren.campaign, system: 'contests' }).current()).seq,
      ).toBe(seq + 1);
  });

  it('C17 both run the autopilot, and each of its answers lands once', async () => {
    const servers = await twoServers();
    const narrator = await narratorAt(servers[0].home);
    const wren = await movedTo(servers[1], await playerOf(narrator, 'Wren'));
    const system = systemNamed('contests');
    const pace = vi.spyOn(system.autopilot, 'pace').mockReturnValue(50);
    onTestFinished(() => pace.mockRestore());
    const submits = servers.map(({ services }) =>
      vi.spyOn(services.tables.get({ id: wren.campaign, system: system.id }), 'submitOnce'),
    );
    // The first hears of each move at once. Holding its answer back lets the second race it.
    const { log } = servers[0].services.store;
    const append = log.append.bind(log);
    vi.spyOn(log, 'append').mockImplementation(
      async (...args) => (await sleep(100), append(...args)),
    );
    await startBotFight(narrator);

    await expect
      .poll(() => Math.min(...submits.map(({ mock }) => mock.calls.length)))
      .toBeGreaterThan(3);
    await narrator.does({ type: 'pause' });
    const sent = [];
    for (const { mock } of submits)
      for (const [at, [{ prompt }]] of mock.calls.entries())
        sent.push({ prompt, kind: (await mock.results[at].value).kind });
    const landed = sent.filter(({ kind }) => kind === 'stored').map(({ prompt }) => prompt);
    expect(landed).toEqual([...new Set(landed)]);
    expect(sent.filter(({ prompt }) => landed.includes(prompt)).length).toBeGreaterThan(
      landed.length,
    );
    await expect.poll(() => wren.view.play).toEqual(narrator.view.play);
  });

  it.skipIf(!NGINX)('play on through nginx while each is stopped and started in turn', async () => {
    const settings = { ...(await sharedDatabase()), TRUST_PROXY: 'true', RATE_LIMIT_FACTOR: '100' };
    const servers = [];
    for (let count = 0; count < 2; count++)
      servers.push(await new ServerProcess(await freePort(), settings).start());
    onTestFinished(() => Promise.all(servers.map((server) => server.kill())));
    const home = await nginxBefore(servers[0].port, servers[1].port);
    const narrator = await narratorAt(home);
    const wren = await playerOf(narrator, 'Wren');
    const browser = wren.bareSocket({ origin: new URL(home).origin });
    await expect.poll(() => browser.of('snapshot')).toHaveLength(1);

    let [isPlaying, said] = [true, 0];
    const { seq } = wren.view;
    const playing = (async () => {
      for (; isPlaying; said++) await wren.does({ type: 'say', text: `Line ${said}` });
    })();
    for (const server of servers) {
      await server.kill('SIGTERM');
      expect(server.child.exitCode).toBe(0);
      await wren.api.changeCampaign(wren.campaign, { archived: false });
      const before = said;
      await expect.poll(() => said).toBeGreaterThan(before + 2);
      await server.start();
    }
    isPlaying = false;
    await playing;
    await expect.poll(() => narrator.view.seq).toBe(seq + said);
    expect(narrator.view.campaign).toEqual(wren.view.campaign);
  });
});
