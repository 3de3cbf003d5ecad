// A server with 10,000 tables that play by post, each in a fight and waiting for a deadline.
import { setTimeout as sleep } from 'node:timers/promises';
import { known } from '@riposte/engine';
import { openDatabase } from '../../apps/server/src/database/open.ts';
import type { Database } from '../../apps/server/src/database/schema.ts';
import { beside } from './aged.ts';
import { cpuSeconds } from './cores.ts';
import { FightTable } from './fight-table.ts';
import { medianOf, millisecondsOf } from './load.ts';
import { seatedClient } from './seated.ts';
import { SUBJECTS, withSubject } from './subjects.ts';

const TABLES = 10_000;
const DUE_AT_ONCE = 1000;
const IDLE_SECONDS = 9;
const ROWS_AT_ONCE = 1000;

const nameOf = (copy: number) => `copy${String(copy).padStart(8, '0')}`;

/** Copies a campaign's rows, since starting so many through the API would take minutes. */
async function multiply(db: Database, campaign: string, deadline: number): Promise<void> {
  for (const table of ['campaigns', 'members', 'commits', 'posts'] as const) {
    const key = table === 'campaigns' ? 'id' : 'campaign_id';
    const rows = await db.selectFrom(table).selectAll().where(key, '=', campaign).execute();
    const copies = Array.from({ length: TABLES }, (_, copy) =>
      rows.map((row) => ({
        ...row,
        [key]: nameOf(copy),
        ...('invite' in row && { invite: nameOf(copy) }),
        // These have a deadline that is past, but are not woken until `posts` says so.
        ...('body' in row && copy < DUE_AT_ONCE && { body: row.body.replace(`${deadline}`, '1') }),
      })),
    ).flat();
    for (let at = 0; at < copies.length; at += ROWS_AT_ONCE)
      await db
        .insertInto(table)
        .values(copies.slice(at, at + ROWS_AT_ONCE) as never)
        .execute();
  }
}

/** From the moment that they fall due until each has had its move made. */
async function meetDeadlines(db: Database, seq: number): Promise<void> {
  const end = nameOf(DUE_AT_ONCE);
  const due = db
    .selectFrom('posts')
    .where('campaign_id', 'like', 'copy%')
    .where('campaign_id', '<', end);
  await db
    .updateTable('posts')
    .set({ due_at: 1 })
    .where('campaign_id', 'in', due.select('campaign_id'))
    .execute();
  while (await due.select('seq').where('seq', '=', seq).limit(1).executeTakeFirst())
    await sleep(100);
}

export function measurePosts() {
  return withSubject(SUBJECTS.postgres, async ({ server, storage }) => {
    const first = await FightTable.open(server.home, 1);
    const { narrator, campaign } = first;
    await first.play();
    await first.play([first.view.campaign.narrator, { type: 'setPost', hours: 24 }]);
    const { seq, clock } = first.view;
    first.close();
    await server.kill('SIGTERM');
    const db = await openDatabase(storage);
    await multiply(db, campaign, known(clock?.deadline));

    const startMs = await millisecondsOf(() => server.start());
    await sleep(4000);
    const before = cpuSeconds(server.child?.pid);
    await sleep(IDLE_SECONDS * 1000);
    const idleBusy = (cpuSeconds(server.child?.pid) - before) / IDLE_SECONDS;

    let copy = TABLES;
    const catchUpMs = await medianOf(11, () =>
      millisecondsOf(async () => {
        const client = await seatedClient(narrator, nameOf(--copy));
        await client.storyBefore(seq + 1);
        client.close();
      }),
    );
    const neighbour = await FightTable.open(server.home, 2);
    const deadlines = await beside(neighbour, () => meetDeadlines(db, seq));
    neighbour.close();
    await db.destroy();
    return { startMs, idleBusy, catchUpMs, deadlines };
  });
}
