import { statfsSync } from 'node:fs';
import { sql } from 'kysely';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { factIn } from '../database/facts.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { serverWith } from '../testing/people.ts';

// Test files share their modules, and these must be loaded anew over the mock.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());
vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

/** A server whose clock stands still until `later` is called. */
async function watched(storage) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { home, services } = await serverWith(storage);
  return {
    ...services.store,
    health: async () => (await fetch(`${home}healthz`)).status,
    later: (ms = 60_000) => vi.setSystemTime(Date.now() + ms),
  };
}

onBothDatabases('/healthz', (fresh) => {
  it('fails while the database can be read but not written', async () => {
    const storage = await fresh();
    const { db, health, later } = await watched(storage);
    expect(await health()).toBe(200);
    if (storage.DATABASE_URL) {
      const name = sql.id(new URL(storage.DATABASE_URL).pathname.slice(1));
      await sql`alter database ${name} set default_transaction_read_only = on`.execute(db);
      await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()`.execute(db);
      await sql`set default_transaction_read_only = on`.execute(db);
    } else await sql`pragma query_only = on`.execute(db);
    later();
    expect(await health()).toBe(503);
  });

  it('writes once for a crowd', async () => {
    const { db, health, later } = await watched(await fresh());
    await health();
    const first = await factIn(db, 'checked');
    later(100);
    expect(new Set(await Promise.all(Array.from({ length: 20 }, health)))).toEqual(new Set([200]));
    expect(await factIn(db, 'checked')).toBe(first);
    later();
    await health();
    expect(await factIn(db, 'checked')).not.toBe(first);
  });
});

it('a low disk is healthy, and a full one is not though a small write still fits', async () => {
  const { disk, health } = await watched();
  onTestFinished(() => void statfsSync.mockReset());
  const withFree = async (megabytes) => {
    statfsSync.mockReturnValue({ blocks: 1e6, bsize: 2 ** 20, bavail: megabytes });
    return [await disk.isLow(), await health()];
  };
  expect(await withFree(250)).toEqual([false, 200]);
  expect(await withFree(150)).toEqual([true, 200]);
  expect(await withFree(0)).toEqual([true, 503]);
});

it('/healthz fails for a while after a move has found no room, as under a quota', async () => {
  const { db, log, health, later } = await watched();
  await sql`pragma max_page_count = 1`.execute(db);
  const long = { id: 'a', at: 0, seq: 1, events: [['server', { text: 'x'.repeat(99_999) }]] };
  await expect(log.append('docks', long)).rejects.toThrow('full');
  expect(await health()).toBe(503);
  later();
  expect(await health()).toBe(200);
  await sql`pragma max_page_count = 9999`.execute(db);
  expect(await log.append('docks', long)).toBeGreaterThan(0);
});
