import { withoutSections } from '@riposte/engine';
import { Api } from '@riposte/protocol';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { playOf, upToBids, upToWindow } from '../testing/duel.ts';
import { loadedDice } from '../testing/loaded-dice.ts';
import { narratorAt, Person, playerOf, serverWith } from '../testing/people.ts';
import { freePort, ServerProcess } from '../testing/process.ts';

const lastContest = (person) => playOf(person).fight.chain.contests.at(-1);
const storyOf = async ({ client }) =>
  (await client.storyBefore(1e9)).passages.flatMap(({ lines }) => lines.map(({ text }) => text));

onBothDatabases('a live table', (fresh) => {
  it('carries on from a sealed bid after the server is killed', async () => {
    const server = await new ServerProcess(await freePort(), await fresh()).start();
    onTestFinished(() => server.kill());
    const { narrator, wren } = await upToBids(server.home);
    await wren.answers('bid', { type: 'sealBid', amount: 7 });
    await server.kill();
    const sentWhileDown = narrator.answers('bid', { type: 'sealBid', amount: 2 });
    await server.start();
    await sentWhileDown;
    await expect
      .poll(() => lastContest(wren))
      .toMatchObject({ actor: { bid: 2 }, contester: { bid: 7 } });
  });

  it('counts two bids sent at once, and one of them sent twice, once each', async () => {
    const { home } = await serverWith(await fresh());
    const { narrator, wren, bram, hero } = await upToBids(home);
    const { socket, of } = wren.bareSocket();
    await expect.poll(() => of('snapshot')).toHaveLength(1);
    const { seq } = wren.view;
    for (let times = 0; times < 2; times++)
      socket.emit('command', 'the-same-command', {
        type: 'sealBid',
        prompt: wren.prompt.id,
        amount: 3,
      });
    await narrator.answers('bid', { type: 'sealBid', amount: 1 });
    await expect.poll(() => of('repeated')).toHaveLength(1);
    await expect.poll(() => bram.view.seq).toBe(seq + 2);
    expect(playOf(bram).fight.fighters[hero].energy).toBe(9);
    expect(of('refused')).toEqual([]);
  });

  it('G3 never rolls again for a command that is sent again', async () => {
    const { home } = await serverWith(await fresh());
    const narrator = await narratorAt(home);
    const { socket, of } = narrator.bareSocket();
    await expect.poll(() => of('snapshot')).toHaveLength(1);
    for (let times = 0; times < 3; times++)
      socket.emit('command', 'the-same-command', { type: 'rollTotals' });
    await expect.poll(() => of('repeated')).toHaveLength(2);
    expect(of('commit')).toHaveLength(1);
  });

  it('decides again when another writer got there first', async () => {
    const settings = await fresh();
    const [first, second] = [await serverWith(settings), await serverWith(settings)];
    const here = await narratorAt(first.home);
    const there = await new Person(here.api, here.campaign, second.home).live();
    await here.does({ type: 'pause' });
    await there.does({ type: 'resume' });
    await here.does({ type: 'say', text: 'Onward' });
    expect(here.view).toMatchObject({ seq: 5, campaign: { paused: false } });
  });

  it('saves a snapshot when its last person leaves', async () => {
    const { home, services } = await serverWith({ ...(await fresh()), RATE_LIMIT_FACTOR: '100' });
    const narrator = await narratorAt(home);
    for (let line = 0; line < 30; line++) await narrator.does({ type: 'say', text: 'Onward' });
    const saved = async () => (await services.store.snapshots.load(narrator.campaign))?.seq;
    const [before, { seq }] = [await saved(), narrator.view];
    narrator.client.close();
    expect(before).toBeUndefined();
    await expect.poll(saved).toBe(seq);
  });

  it('opens from a snapshot to the same state as from the log, and pages the whole story', async () => {
    const settings = { ...(await fresh()), RATE_LIMIT_FACTOR: '100' };
    const first = await serverWith(settings);
    const { narrator } = await upToWindow(first.home);
    for (let line = 0; line < 1030; line++)
      await narrator.does({ type: 'say', text: `Line ${line}` });
    const { db } = first.services.store;
    const viewOnNewServer = async () =>
      (await new Person(narrator.api, narrator.campaign, (await serverWith(settings)).home).live())
        .view;
    expect(await db.selectFrom('snapshots').select('seq').execute()).toEqual([{ seq: 1000 }]);
    expect(await viewOnNewServer()).toEqual(withoutSections(narrator.view));
    await db.deleteFrom('snapshots').execute();
    expect(await viewOnNewServer()).toEqual(withoutSections(narrator.view));

    const pages = [await narrator.client.storyBefore(narrator.view.seq + 1)];
    while (pages[0].from > 1) pages.unshift(await narrator.client.storyBefore(pages[0].from));
    const lines = pages
      .flatMap(({ passages }) => passages)
      .flatMap(({ lines }) => lines)
      .filter(({ kind }) => kind === 'speech');
    expect([pages.length, lines.map(({ text }) => text)]).toEqual([
      6,
      Array.from({ length: 1030 }, (_, line) => `Line ${line}`),
    ]);
  });
});

describe('storing first', () => {
  it('tells nobody of a move until it is stored', async () => {
    const { home, services } = await serverWith();
    const narrator = await narratorAt(home);
    const { log } = services.store;
    const append = log.append.bind(log);
    let release;
    vi.spyOn(log, 'append').mockImplementationOnce(
      async (...args) => (await new Promise((resolve) => (release = resolve)), append(...args)),
    );
    const sent = narrator.does({ type: 'pause' });
    await expect.poll(() => release).toBeDefined();
    // A reply on the same socket shows that nothing was sent before it.
    await narrator.client.storyBefore(9);
    expect(narrator.view.campaign.paused).toBe(false);
    release();
    await sent;
    expect(narrator.view.campaign.paused).toBe(true);
  });

  it.each(['before', 'after'])(
    'stores a move once when the write fails %s going through',
    async (when) => {
      const { home, services } = await serverWith();
      const narrator = await narratorAt(home);
      const { log } = services.store;
      const append = log.append.bind(log);
      vi.spyOn(log, 'append').mockImplementationOnce(async (...args) => {
        if (when === 'after') await append(...args);
        throw new Error('The connection dropped.');
      });
      const sent = narrator.does({ type: 'say', text: 'Once' });
      await expect.poll(() => narrator.client.status).toBe('stalled');
      await sent;
      expect((await storyOf(narrator)).filter((text) => text === 'Once')).toHaveLength(1);
      expect(narrator.client.status).toBe('live');
    },
  );

  it('lets other tables in between the refusals that have queued up at one', async () => {
    const { home, services } = await serverWith();
    const { campaign } = await narratorAt(home);
    const table = services.tables.get({ id: campaign, system: 'contests' });
    let refusals = 0;
    const queued = Array.from({ length: 20 }, () =>
      table.submitOnce({ type: 'noSuchMove' }).then(() => refusals++),
    );
    await queued[0];
    await new Promise((resolve) => setImmediate(resolve));
    expect(refusals).toBeLessThan(3);
    await Promise.all(queued);
  });

  it('survives a rule that throws', async () => {
    const roll = vi.fn(() => [3, 4]).mockImplementationOnce(() => JSON.parse('broken'));
    const narrator = await narratorAt((await serverWith({}, loadedDice({ roll }))).home);
    expect(await narrator.client.send({ type: 'rollTotals' })).toMatchObject({
      ok: false,
      code: 'broken',
    });
    await narrator.does({ type: 'rollTotals' });
  });
});

describe('secrets on the wire', () => {
  it('sends everyone the same for a bid of 0 as for 12', async () => {
    const heard = [];
    for (const amount of [0, 12]) {
      const { home } = await serverWith({}, loadedDice({ roll: (sides) => sides.map(() => 2) }));
      const { narrator, wren, bram } = await upToBids(home);
      const { seq } = await wren.answers('bid', { type: 'sealBid', amount });
      const everything = [];
      for (const person of [narrator, bram, wren]) {
        await expect.poll(() => person.view.seq).toBe(seq);
        const again = await new Person(person.api, person.campaign).live();
        everything.push(person.heard, again.heard, await again.client.storyBefore(seq + 1));
      }
      // Command ids, seat ids and the dice's keys are random.
      heard.push(
        JSON.stringify(everything).replace(
          /"id":"[\w-]{14}"|"(key|next|hash)":"[\w+/]{24,}"|s1\w{6}/g,
          '',
        ),
      );
    }
    expect(heard[0]).toContain('bidSealed');
    expect(heard[0]).toBe(heard[1]);
  });

  it('G9 stores the same row whoever pauses', async () => {
    const { home, services } = await serverWith();
    const narrator = await narratorAt(home);
    const wren = await playerOf(narrator, 'Wren');
    const rows = [];
    for (const person of [wren, narrator]) {
      const { seq } = await person.does({ type: 'pause' });
      await narrator.does({ type: 'resume' });
      const { at, command_id, ...row } = await services.store.db
        .selectFrom('commits')
        .selectAll()
        .where('seq', '=', seq)
        .executeTakeFirst();
      rows.push({ ...row, seq: 0 });
    }
    expect(rows[0]).toEqual(rows[1]);
  });
});

describe('C20 the clock', () => {
  it("runs out on the server, with the narrator's tab closed", async () => {
    const { narrator, wren } = await upToWindow((await serverWith()).home);
    await narrator.does({ type: 'setWindowSeconds', seconds: 1 });
    narrator.client.close();
    await expect.poll(() => playOf(wren).fight.chain?.resolved).toBe(true);
    expect(await storyOf(wren)).toContain('Time runs out for Wren.');
  });

  it('stands still while nobody is connected, and starts again for the first to return', async () => {
    const { home, services } = await serverWith();
    const { narrator, wren, bram } = await upToWindow(home);
    await narrator.does({ type: 'setWindowSeconds', seconds: 60 });
    for (const { client } of [narrator, wren, bram]) client.close();
    await expect
      .poll(() => services.tables.get({ id: wren.campaign, system: 'contests' }).isIdle)
      .toBe(true);
    const anHourLater = Date.now() + 3_600_000;
    vi.useFakeTimers({ toFake: ['Date'], now: anHourLater });
    onTestFinished(() => vi.useRealTimers());
    const back = await new Person(wren.api, wren.campaign).live();
    expect(back.prompt.kind).toBe('window');
    expect(back.view.clock.deadline).toBeGreaterThanOrEqual(anHourLater + 60_000);
  });
});

describe('seats', () => {
  it('are the same from a second socket while the first is still open', async () => {
    const { wren, narrator } = await upToBids((await serverWith()).home);
    const again = await new Person(wren.api, wren.campaign).live();
    expect([again.seat, again.prompt, again.view]).toEqual([
      wren.seat,
      wren.prompt,
      withoutSections(wren.view),
    ]);
    wren.client.close();
    await again.answers('bid', { type: 'sealBid', amount: 1 });
    expect(narrator.client.online).toContain(again.seat);
    again.client.close();
    await expect.poll(() => narrator.client.online).not.toContain(again.seat);
  });

  it('go back to their owner when the narrator says so, and the old device is shut out', async () => {
    const { wren, narrator } = await upToBids((await serverWith()).home);
    const returning = await playerOf(narrator, 'Wren', wren.seat);
    expect(returning.prompt).toBeUndefined();
    await narrator.does({ type: 'answerSeatClaim', seat: returning.seat, accept: true });
    await returning.asked('bid');
    await expect.poll(() => wren.client.status).toBe('unseated');
    await expect.poll(async () => (await wren.api.dashboard()).campaigns).toEqual([]);
  });

  it('are not given to a stranger, or to a member of another campaign', async () => {
    const { home } = await serverWith();
    const [narrator, other] = [await narratorAt(home), await narratorAt(home)];
    for (const api of [new Api(home), new Api(home, 'riposte=made-up'), other.api]) {
      const stranger = new Person(api, narrator.campaign);
      await expect.poll(() => stranger.client.status).toBe('unseated');
      expect(stranger.heard).toEqual([]);
    }
  });
});

describe('the socket', () => {
  it("refuses another site's page", async () => {
    const { home } = await serverWith();
    const narrator = await narratorAt(home);
    const [foreign, own] = ['http://elsewhere.test', new URL(home).origin].map((origin) =>
      narrator.bareSocket({ origin }),
    );
    await new Promise((resolve) => foreign.socket.on('connect_error', resolve));
    await expect.poll(() => own.of('snapshot')).toHaveLength(1);
    expect(foreign.heard).toEqual([]);
  });

  it('refuses malformed messages and floods, and changes nothing', async () => {
    const narrator = await narratorAt((await serverWith()).home);
    const { socket, of } = narrator.bareSocket();
    await expect.poll(() => of('snapshot')).toHaveLength(1);
    const malformed = [
      [],
      [7, null],
      ['a-fine-command-id', 'pause'],
      ['a-fine-command-id', { type: 'fly' }],
    ];
    for (const message of malformed) socket.emit('command', ...message);
    socket.emit('story', 'start');
    await expect
      .poll(() => of('refused').map(([, , { code }]) => code))
      .toEqual(malformed.map(() => 'malformed'));
    for (let sent = 0; sent < 500; sent++)
      socket.emit('command', 'a-fine-command-id', { type: 'fly' });
    await expect.poll(() => of('refused').some(([, , { code }]) => code === 'limit')).toBe(true);
    expect(narrator.view.seq).toBe(2);
  });

  it('refuses an oversized command before sending it, so that it cannot be resent for ever', async () => {
    const narrator = await narratorAt((await serverWith()).home);
    expect(await narrator.client.send({ type: 'say', text: 'x'.repeat(100_000) })).toMatchObject({
      ok: false,
      message: expect.stringMatching(/too long/),
    });
    await narrator.does({ type: 'say', text: 'Still here' });
  });
});
