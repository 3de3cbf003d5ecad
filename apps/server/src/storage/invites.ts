import type { SeatId } from '@riposte/engine';
import { hashed, newCode, newToken } from '../ids.ts';
import type { CampaignRef } from './campaigns.ts';
import type { Membership } from './members.ts';
import type { Database } from '../database/schema.ts';

const HOUR = 3_600_000;

/** The ways into a campaign: its invite, a spoken code, its shared screen, and one-time links to a seat. */
export class Invites {
  constructor(private readonly db: Database) {}

  async of(campaign: string) {
    const tokens = await this.db
      .selectFrom('campaigns')
      .select(['invite', 'screen'])
      .where('id', '=', campaign)
      .executeTakeFirstOrThrow();
    const spoken = await this.liveCodes()
      .select(['code', 'expires_at'])
      .where('campaign_id', '=', campaign)
      .executeTakeFirst();
    return {
      ...tokens,
      code: spoken ? { text: spoken.code, expires: Number(spoken.expires_at) } : null,
    };
  }

  byInvite(invite: string): Promise<(CampaignRef & { name: string }) | undefined> {
    return this.db
      .selectFrom('campaigns')
      .select(['id', 'system', 'name'])
      .where('invite', '=', invite)
      .executeTakeFirst();
  }

  byScreen(campaign: string, screen: string): Promise<CampaignRef | undefined> {
    return this.db
      .selectFrom('campaigns')
      .select(['id', 'system'])
      .where('id', '=', campaign)
      .where('screen', '=', screen)
      .executeTakeFirst();
  }

  async inviteForCode(code: string): Promise<string | undefined> {
    return (
      await this.liveCodes()
        .innerJoin('campaigns', 'campaigns.id', 'codes.campaign_id')
        .select('invite')
        .where('code', '=', code)
        .executeTakeFirst()
    )?.invite;
  }

  /** The old invite, code and shared screen link all stop working. */
  async replace(campaign: string): Promise<void> {
    await this.dropCodes(campaign);
    await this.db
      .updateTable('campaigns')
      .set({ invite: newToken(), screen: newToken() })
      .where('id', '=', campaign)
      .execute();
  }

  async issueCode(campaign: string): Promise<void> {
    await this.dropCodes(campaign);
    const insert = () =>
      this.db
        .insertInto('codes')
        .values({ code: newCode(), campaign_id: campaign, expires_at: Date.now() + HOUR })
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .executeTakeFirst();
    while (!(await insert()));
  }

  /** Resolves to the link's token, which works once, within an hour. */
  async issueLink(campaign: string, seat: SeatId): Promise<string> {
    const token = newToken();
    await this.db.deleteFrom('links').where('expires_at', '<=', Date.now()).execute();
    await this.db
      .insertInto('links')
      .values({ id: hashed(token), campaign_id: campaign, seat, expires_at: Date.now() + HOUR })
      .execute();
    return token;
  }

  byLink(token: string): Promise<Membership | undefined> {
    return this.db
      .selectFrom('links')
      .innerJoin('campaigns', 'campaigns.id', 'links.campaign_id')
      .select(['campaigns.id', 'system', 'seat'])
      .where('links.id', '=', hashed(token))
      .where('expires_at', '>', Date.now())
      .executeTakeFirst();
  }

  /** Resolves to whether this call was the one that used it up. */
  async spendLink(token: string): Promise<boolean> {
    return Boolean(
      await this.db
        .deleteFrom('links')
        .where('id', '=', hashed(token))
        .returning('id')
        .executeTakeFirst(),
    );
  }

  private liveCodes() {
    return this.db.selectFrom('codes').where('expires_at', '>', Date.now());
  }

  private async dropCodes(campaign: string): Promise<void> {
    await this.db
      .deleteFrom('codes')
      .where((row) =>
        row.or([row('campaign_id', '=', campaign), row('expires_at', '<=', Date.now())]),
      )
      .execute();
  }
}
