import { KERNEL_STATE_VERSION, type State, type System } from '@riposte/engine';
import type { Database } from './schema.ts';

export const versionOf = (system: System) => `${KERNEL_STATE_VERSION}.${system.stateVersion}`;

/** A cache of each campaign's state. The log alone is the record, so any of it may be thrown away. */
export class Snapshots {
  constructor(private readonly db: Database) {}

  async load(
    campaign: string,
    system: System,
  ): Promise<{ state: State; size: number } | undefined> {
    const row = await this.db
      .selectFrom('snapshots')
      .select('state')
      .where('campaign_id', '=', campaign)
      .where('version', '=', versionOf(system))
      .executeTakeFirst();
    return row && { state: JSON.parse(row.state) as State, size: row.state.length };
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
    return fields.state.length;
  }
}
