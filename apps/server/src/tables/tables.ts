import type { SeatId } from '@riposte/engine';
import type { CampaignRef } from '../storage/campaigns.ts';
import { LiveTable, type TableServices } from './live-table.ts';
import { Room, type TableServer } from './room.ts';
import { systemNamed } from './systems.ts';

const SWEEP_MS = 60_000;

/** The tables in memory. One that nobody is using is dropped, and loads again from the log. */
export class Tables {
  private readonly tables = new Map<string, LiveTable>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(
    private readonly io: TableServer,
    private readonly services: TableServices,
  ) {}

  /** Use the table at once, without awaiting anything first: an idle one may be swept. */
  get({ id, system }: CampaignRef): LiveTable {
    const table =
      this.tables.get(id) ??
      new LiveTable(id, systemNamed(system), new Room(this.io, system), this.services);
    this.tables.set(id, table);
    return table;
  }

  /** Who is at a table now, apart from the one who asks. */
  namesPresent(id: string, asker: SeatId): string[] {
    const table = this.tables.get(id);
    return (
      table?.room.present
        .filter((seat) => seat !== asker)
        .flatMap((seat) => table.state.campaign.seats[seat]?.name ?? []) ?? []
    );
  }

  /** Drops a person's sockets, so that each must show its cookie again. */
  recheck(user: string): void {
    for (const socket of this.io.sockets.sockets.values())
      if (socket.data.user === user) socket.conn.close();
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await Promise.all([...this.tables.values()].map((table) => table.drained()));
  }

  private sweep(): void {
    for (const [id, table] of this.tables) if (table.isIdle) this.tables.delete(id);
  }
}
