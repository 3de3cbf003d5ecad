import { loadSqlite } from '../database/sqlite/library.ts';

const IS_SAME =
  'later_row.user_id = members.user_id and later_row.campaign_id = members.campaign_id';

/** A person or campaign that the later database no longer has stays as the copy has it. */
const CARRY = `
  insert or ignore into users select * from later.users;
  update users set seat_key = now.seat_key from later.users now where now.id = users.id;
  insert or ignore into accounts select * from later.accounts;
  update accounts set password = now.password from later.accounts now where now.user_id = accounts.user_id;
  delete from sessions where user_id in (select id from later.users);
  insert or ignore into sessions select * from later.sessions;

  update members set seat = 's1' || lower(hex(randomblob(4))), seated = 0, must_ask = 1, joined_at = 0
    where seated = 1 and exists (select 1 from later.members later_row where ${IS_SAME} and later_row.seated = 0);
  insert or replace into members
    select * from later.members where seated = 1 and campaign_id in (select id from main.campaigns);

  update campaigns set invite = now.invite, screen = now.screen from later.campaigns now where now.id = campaigns.id;
  delete from links;
  delete from codes`;

/** Whatever was turned off since stays off, and nothing old is told again. */
const CARRY_NOTICES = `
  delete from deliveries;
  delete from push_devices;
  delete from webhooks;
  insert or replace into push_keys select * from later.push_keys;
  insert into push_devices select * from later.push_devices where session_id in (select id from main.sessions);
  update push_devices set created_at = 1000 * unixepoch();
  insert into webhooks select * from later.webhooks where campaign_id in (select id from main.campaigns)`;

/**
 * Going back in play must not let back in whoever was shut out since. This gives a copy the later
 * database's passwords, seat keys, devices and invites. It is false, and changes nothing, if that one is damaged
 * or has other tables.
 */
export async function carryAccess(laterPath: string, copyPath: string): Promise<boolean> {
  const copy = new (await loadSqlite())(copyPath);
  try {
    // Only `exec`, since libsql keeps a file open for as long as any prepared statement lives.
    copy.exec(`attach '${laterPath.replaceAll("'", "''")}' as later; begin; ${CARRY}; commit`);
    try {
      copy.exec(`begin; ${CARRY_NOTICES}; commit`);
    } catch {
      // A copy from before there were notices has none to turn off.
    }
    return true;
  } catch {
    return false;
  } finally {
    copy.close();
  }
}
