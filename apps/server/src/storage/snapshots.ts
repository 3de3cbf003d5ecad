import { KERNEL_STATE_VERSION, type State, type System } from '@riposte/engine';
import type { Database } from '../database/schema.ts';

export const versionOf = (system: System) => `${KERNEL_STATE_VERSION}.${system.stateVersion}`;

/** A cache of each campaign's state. The log alone is the record, so any of it may be thrown away. */
export class Snapshots {
  constructor(private readonly db: Database) {}

  /** In bytes, and 0 if there is none. */
  async sizeOf(campaign: string): Promise<number> {
    const row = await this.of(campaign)
      .select(({ fn }) => fn<number>('octet_length', ['state']).as('size'))
      .executeTakeFirst();
    return row?.size ?? 0;
  }

  async load(campaign: string, system: System): Promise<State | undefined> {
    const row = await this.of(campaign)
      .select('state')
      .where('version', '=', versionOf(system))
      .executeTakeFirst();
    return row && (JSON.parse(row.state) as State);
  }

  /** Resolves to its size. */
  async save(campaign: string, system: System, state: State): Promise<number> {
    const fields = { seq: state.seq, version: versionOf(system), state: JSON.stringify(state) };
    await this.db
      .insertInto('snapshots')
      .values({ campaign_id: campaign, ...fields })
      .onConflict((conflict) =>
        conflict.column('campaign_id').doUpdateSet((row) => ({
          seq: row.ref('excluded.seq'),
          version: row.ref('excluded.version'),
          state: row.ref('excluded.state'),
        })),
      )
      .execute();
    return Buffer.byteLength(fields.state);
  }

  private of(campaign: string) {
    return this.db.selectFrom('snapshots').where('campaign_id', '=', campaign);
  }
}
