// Of the people who hold one seat, the one who came strictly first is its owner. The others came by a link.
import { sql } from 'kysely';
import type { Database } from '../database/schema.ts';

/** For a row of `members` under this name. */
export const ownsSeat = (member: string) => sql<number>`case when exists (
  select 1 from members rival
  where rival.campaign_id = ${sql.ref(`${member}.campaign_id`)} and rival.seat = ${sql.ref(`${member}.seat`)}
    and rival.user_id <> ${sql.ref(`${member}.user_id`)} and rival.joined_at <= ${sql.ref(`${member}.joined_at`)}
) then 0 else 1 end`;

/**
 * 0.2.0 did not note who came first. A guest who is younger than their seat cannot have been, and
 * where that does not settle it, the seat has no owner.
 */
export async function orderUndatedHolders(db: Database): Promise<void> {
  const born = sql`(select created_at from users where id = members.user_id)`;
  await sql`
    update members set joined_at = ${born}
    where joined_at = 0 and ${ownsSeat('members')} = 0
      and user_id not in (select user_id from accounts)
      and ${born} > (select created_at from campaigns where id = members.campaign_id)
      and ${born} > coalesce((
        select at from commits
        where campaign_id = members.campaign_id
          and body like '{"events":[["everyone",{"type":"seatTaken","seat":{"id":"' || members.seat || '"%'
        order by seq limit 1
      ), 0)`.execute(db);
}
