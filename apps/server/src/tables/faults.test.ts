import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { postgresRig } from '../testing/chaos/postgres-rig.ts';
import { chaosRun } from '../testing/chaos/run.ts';
import { sqliteRig } from '../testing/chaos/sqlite-rig.ts';
import { startBotFight } from '../testing/duel.ts';
import { narratorAt, Person, serverWith } from '../testing/people.ts';
import { startPostgres } from '../testing/postgres.ts';
import { reportSkipped } from '../testing/skipping.ts';
import { canFillDisk } from '../testing/sqlite-faults.ts';
import { systemNamed } from './systems.ts';

const postgres = await startPostgres();
if (!postgres) reportSkipped('tests that crash Postgres', 'Install PostgreSQL.');

describe.skipIf(!postgres)('with a Postgres of its own', () => {
  afterAll(() => postgres.remove());

  it('players are told while the database is down, and their move counts once it is back', async () => {
    const { home } = await serverWith({ DATABASE_URL: postgres.url });
    const narrator = await narratorAt(home);
    const { seq } = narrator.view;
    postgres.crash();
    const sent = narrator.does({ type: 'pause' });
    const arriving = new Person(narrator.api, narrator.campaign);
    for (const { client } of [narrator, arriving])
      await expect
        .poll(() => [client.status, client.trouble])
        .toEqual(['stalled', 'The server cannot save moves just now.']);
    await expect(narrator.api.dashboard()).rejects.toMatchObject({
      status: 503,
      message: expect.stringContaining('database'),
    });
    expect((await fetch(`${home}healthz`)).status).toBe(503);
    expect(narrator.view.seq).toBe(seq);

    postgres.start();
    expect(await sent).toEqual({ ok: true, seq: seq + 1 });
    await arriving.live();
    await expect.poll(() => arriving.view.campaign.paused).toBe(true);
  });

  it('a short chaos run loses nothing, doubles nothing, and ends in agreement', async () => {
    const report = await chaosRun(await postgresRig(postgres, 3), {
      seed: 1,
      tables: 6,
      kills: 4,
      commands: 1000,
      oneMessageFaultIn: 100,
    });
    expect(report.problems).toEqual([]);
    for (const count of ['rolls', 'postgresRestarts', 'delayed', 'repeated'])
      expect(report[count], count).toBeGreaterThan(0);
  }, 300_000);
});

it('a short chaos run on SQLite loses nothing to kills, a held lock or a full disk', async () => {
  const plan = { seed: 1, tables: 6, kills: 4, commands: 1000, oneMessageFaultIn: 100 };
  const report = await chaosRun(await sqliteRig(Infinity), plan);
  expect(report.problems).toEqual([]);
  for (const count of [
    'rolls',
    'killsAfterStoring',
    'heldLocks',
    ...(canFillDisk ? ['fullDisks'] : []),
  ])
    expect(report[count], count).toBeGreaterThan(0);
}, 300_000);

it('a table whose log cannot be read stops no other', async () => {
  const { home, services } = await serverWith();
  const [broken, sound] = [await narratorAt(home), await narratorAt(home)];
  await services.store.log.append(broken.campaign, {
    id: 'a-damaged-commit',
    at: 0,
    seq: broken.view.seq + 1,
    events: [['everyone', { type: 'neverHeardOf' }]],
  });
  void broken.client.send({ type: 'pause' });
  await expect.poll(() => broken.client.status).toBe('stalled');
  await sound.does({ type: 'pause' });
  expect((await broken.api.dashboard()).campaigns).toHaveLength(1);
});

it.each(['isEngaged', 'answer'])('an autopilot whose %s throws stops no table', async (step) => {
  const { home, services } = await serverWith();
  const [narrator, other] = [await narratorAt(home), await narratorAt(home)];
  const logged = vi.spyOn(services.logger, 'error');
  const bug = vi
    .spyOn(systemNamed('contests').autopilot, step)
    .mockImplementation(() => JSON.parse('bug'));
  onTestFinished(() => bug.mockRestore());
  await startBotFight(narrator);
  await expect.poll(() => logged.mock.lastCall?.[1]).toBe('The autopilot failed');
  for (const person of [narrator, other]) await person.does({ type: 'pause' });
});

it('a stopping server first answers the move and the request that it has taken in', async () => {
  const { home, services, close } = await serverWith();
  const narrator = await narratorAt(home);
  const gates = [];
  for (const [part, step] of [
    [services.store.log, 'append'],
    [services.store.members, 'campaignsOf'],
  ]) {
    const original = part[step].bind(part);
    vi.spyOn(part, step).mockImplementationOnce(async (...args) => {
      await new Promise((resolve) => gates.push(resolve));
      return original(...args);
    });
  }
  const [request, move] = [narrator.api.dashboard(), narrator.does({ type: 'pause' })];
  await expect.poll(() => gates).toHaveLength(2);
  const closing = close();
  await expect(fetch(`${home}healthz`)).rejects.toThrow();
  for (const open of gates) open();
  await Promise.all([closing, move]);
  expect((await request).campaigns).toHaveLength(1);
});

it('an idle table leaves memory, and comes back as it was', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { home, services } = await serverWith();
  const [leaving, staying] = [await narratorAt(home), await narratorAt(home)];
  await leaving.does({ type: 'pause' });
  leaving.client.close();
  await expect.poll(() => (vi.advanceTimersByTime(60_000), services.tables.size)).toBe(1);
  await staying.does({ type: 'pause' });
  expect((await new Person(leaving.api, leaving.campaign).live()).view).toEqual(leaving.view);
});
