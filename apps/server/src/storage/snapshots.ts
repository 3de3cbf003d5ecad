import { STATE_VERSION, stateFromJson, stateToJson, type State } from '@riposte/engine';
import type { Database } from '../database/schema.ts';

export const snapshotRowOf = (state: State) => ({
  seq: state.seq,
  version: STATE_VERSION,
  state: stateToJson(state),
});

export type SnapshotRow = ReturnType<typeof snapshotRowOf>;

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

  async load(campaign: string): Promise<State | undefined> {
    const row = await this.of(campaign)
      .select('state')
      .where('version', '=', STATE_VERSION)
      .executeTakeFirst();
    return row && stateFromJson(row.state);
  }

  /** Resolves to its size. */
  async save(campaign: string, state: State): Promise<number> {
    const fields = snapshotRowOf(state);
    await this.db
      .insertInto('snapshots')
      .values({ campaign_id: campaign, ...fields })
      .onConflict((conflict) =>
        // Not `fields` again, which would send the whole state twice.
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
