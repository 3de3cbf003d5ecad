import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, inject, it, onTestFinished, vi } from 'vitest';
import { wireTo } from '../../testing/chaos/wire.ts';
import { serverWith } from '../../testing/people.ts';
import { freshDatabase } from '../../testing/postgres.ts';
import { onNotice } from '../notices.ts';

it.skipIf(!inject('postgresUrl'))(
  'behind a proxy that accepts and closes, the pool and the relay wait between tries, and say so once',
  async () => {
    const { url, drop } = await freshDatabase(inject('postgresUrl'));
    onTestFinished(drop);
    let [isBroken, sockets] = [false, []];
    const proxy = await wireTo(
      () => Number(new URL(url).port),
      (near, far) => (sockets.push(near), isBroken ? near.destroy() : near.pipe(far).pipe(near)),
    );
    onTestFinished(proxy.close);
    const address = Object.assign(new URL(url), { port: proxy.port, search: 'sslmode=disable' });
    const { db } = (await serverWith({ DATABASE_URL: address.href })).services.store;
    const said = [];
    onTestFinished(onNotice((words) => said.push(words)));
    const asks = () =>
      sql`select 1`.execute(db).then(
        () => true,
        () => false,
      );

    // With the clock stopped no wait ever ends, so each may try once.
    const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => now.mockRestore());
    isBroken = true;
    for (const socket of sockets) socket.destroy();
    sockets = [];
    while (said.length < 2) await Promise.all([asks(), asks(), asks(), sleep(10)]);
    await sleep(1200);
    expect([await asks(), sockets.length]).toEqual([false, 2]);

    now.mockRestore();
    await expect.poll(async () => (await asks(), sockets.length)).toBeGreaterThan(5);
    isBroken = false;
    await expect
      .poll(async () => (await asks(), said.toSorted()))
      .toEqual([
        'Other processes can be heard again.',
        expect.stringMatching(/^Other processes cannot be heard/),
        'Postgres answers again.',
        expect.stringMatching(/^Postgres cannot be reached/),
      ]);
  },
);
