// Clears away what nobody can reach any more.
import { picturesIn, type State } from '@riposte/engine';
import { sql } from 'kysely';
import type { CampaignRef } from './campaigns.ts';
import { factIn, setFact } from '../database/facts.ts';
import { PICTURE_GRACE_MS } from './pictures.ts';
import { yieldToSockets } from './pieces.ts';
import type { Database } from '../database/schema.ts';
import type { Store } from './store.ts';

/** How long a guest who has nothing yet is kept. */
const IDLE_GUEST_MS = 24 * 3_600_000;
const GUESTS_AT_ONCE = 500;
const PICTURES_SWEPT = 'picturesSwept';

/** Resolves to nothing for a campaign that cannot be read, which is then left alone. */
type StateOf = (campaign: CampaignRef) => Promise<State | undefined>;

/** A campaign whose people are all gone stays, since `riposte recover` still reaches it. */
async function sweepPeople(db: Database, now: number): Promise<void> {
  for (const table of ['sessions', 'links', 'codes'] as const)
    await db.deleteFrom(table).where('expires_at', '<=', now).execute();

  const has = (table: string, also = sql`1 = 1`) =>
    sql`exists (select 1 from ${sql.table(table)} where user_id = users.id and ${also})`;
  const since = now - IDLE_GUEST_MS;
  const abandoned = db
    .selectFrom('users')
    .select('id')
    .where('created_at', '<', since)
    .where(
      sql<boolean>`not ${has('accounts')} and not ${has('sessions', sql`seen_at >= ${since}`)}
        and not ((${has('sessions')} or seat_key is not null) and (${has('members')} or ${has('saved')}))`,
    )
    .limit(GUESTS_AT_ONCE);
  while (
    (await db.deleteFrom('users').where('id', 'in', abandoned).returning('id').execute()).length
  )
    await yieldToSockets();
}

/** Only a campaign that has had a move or a picture since the last sweep is opened. */
async function sweepPictures(
  { db, pictures }: Store,
  stateOf: StateOf,
  now: number,
): Promise<number> {
  const since = Number((await factIn(db, PICTURES_SWEPT)) ?? 0);
  const its = sql`where campaign_id = campaigns.id`;
  const { rows } = await sql<CampaignRef>`
    select id, system from campaigns
    where ends_at is null and exists (select 1 from pictures ${its}) and (
      (select max(created_at) from pictures ${its}) >= ${since - PICTURE_GRACE_MS}
      or (select at from commits ${its} order by seq desc limit 1) >= ${since}
    )`.execute(db);
  let dropped = 0;
  for (const campaign of rows) {
    const state = await stateOf(campaign);
    if (state) dropped += await pictures.dropUnused(campaign.id, picturesIn(state), now);
  }
  if (rows.length) await setFact(db, PICTURES_SWEPT, String(now));
  return dropped;
}

/** Resolves to whether any picture was deleted. */
export async function sweepStore(store: Store, stateOf: StateOf, now: number): Promise<boolean> {
  await sweepPeople(store.db, now);
  return (await sweepPictures(store, stateOf, now)) > 0;
}
