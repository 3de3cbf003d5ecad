// A database that has gone back in time would roll with keys that players have already seen.
import { newSecret } from '../dice.ts';
import { toRow } from '../storage/commit-log.ts';
import { diskOf } from '../database/disk.ts';
import { factIn, setFact } from '../database/facts.ts';
import type { Database } from '../database/schema.ts';

const PLACE_FACT = 'place';

/** The last commit of each real campaign, or of one. */
export async function headsIn(db: Database, only?: string) {
  const rows = await db
    .selectFrom('campaigns')
    .innerJoin('commits', 'commits.campaign_id', 'campaigns.id')
    .select(['id', 'seq', 'at'])
    .where('ends_at', 'is', null)
    .where('seq', '=', (query) =>
      query
        .selectFrom('commits as own')
        .select(({ fn }) => fn.max('own.seq').as('seq'))
        .whereRef('own.campaign_id', '=', 'campaigns.id'),
    )
    .$if(only !== undefined, (query) => query.where('id', '=', only ?? ''))
    .execute();
  return rows.map(({ id, seq, at }) => ({ id, seq, at: Number(at) }));
}

async function giveNewKeys(db: Database, id: string): Promise<void> {
  // Another process may be playing, and take the sequence number first.
  for (let head; ([head] = await headsIn(db, id)), head;) {
    const { secret, commit } = newSecret(head, { restored: true });
    const stored = await db
      .insertInto('commits')
      .values(toRow(id, commit))
      .onConflict((conflict) => conflict.doNothing())
      .returning('seq')
      .executeTakeFirst();
    if (!stored) continue;
    await db.updateTable('campaigns').set({ dice_secret: secret }).where('id', '=', id).execute();
    return;
  }
}

/** Takes the database as belonging where it now is. */
export async function settle(db: Database): Promise<void> {
  await setFact(db, PLACE_FACT, await diskOf(db).place());
  await diskOf(db).countWrites();
}

/** To be called before serving. Resolves to the number of campaigns that got new keys. */
export async function renewKeysIfCopied(db: Database): Promise<number> {
  const disk = diskOf(db);
  const [place, isBehind] = [await disk.place(), await disk.isBehind()];
  let renewed = 0;
  if (isBehind || place !== (await factIn(db, PLACE_FACT)))
    await db.transaction().execute(async (db) => {
      // Of processes that start together, the others wait here and then find the work done.
      const { value: before } = await db
        .insertInto('facts')
        .values({ name: PLACE_FACT, value: place })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: PLACE_FACT }))
        .returning('value')
        .executeTakeFirstOrThrow();
      if (before === place && !isBehind) return;
      await setFact(db, PLACE_FACT, place);
      // In the order that play takes its locks in.
      const ids = (await headsIn(db)).map(({ id }) => id).sort();
      for (const id of ids) await giveNewKeys(db, id);
      // As in a restore, one that has been used must not come back.
      for (const table of ['codes', 'links'] as const) await db.deleteFrom(table).execute();
      renewed = ids.length;
    });
  await disk.countWrites();
  return renewed;
}
