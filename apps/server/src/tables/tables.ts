import type { SeatId } from '@riposte/engine';
import { Peers } from '../peers/peers.ts';
import type { CampaignRef } from '../storage/campaigns.ts';
import { auditSessions, auditTables } from './audit.ts';
import { LiveTable, type TableServices } from './live-table.ts';
import { Room, type TableServer } from './room.ts';
import { systemNamed } from './systems.ts';

const SWEEP_MS = 60_000;
const HEARTBEAT_MS = 3000;

/** The tables in memory. One that nobody is using is dropped, and loads again from the log. */
export class Tables {
  private readonly tables = new Map<string, LiveTable>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();
  private readonly heart = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private auditing?: Promise<void>;
  readonly peers: Peers;
  /** The process is stopping, and takes in no more moves. */
  isDraining = false;

  constructor(
    private readonly io: TableServer,
    private readonly services: TableServices,
    databaseUrl?: string,
  ) {
    this.peers = new Peers(databaseUrl, {
      resync: () => this.beat(),
      reached: (id, seq) => this.occupied(id)?.follow(seq),
      presenceChanged: (id) => {
        this.tables.get(id)?.room.sendPresence();
        // A newcomer may have read the log just before this process wrote to it.
        if (this.peers.hold(id)) this.tell(id);
      },
      doorsChanged: (id) => this.checkDoors(id).catch(this.auditFailed),
      signedOut: (user) => this.dropSocketsOf(user),
    });
  }

  get size(): number {
    return this.tables.size;
  }

  /** Use the table at once, without awaiting anything first: an idle one may be swept. */
  get({ id, system }: CampaignRef): LiveTable {
    const table =
      this.tables.get(id) ??
      new LiveTable(id, systemNamed(system), this.roomFor(id, system), this.services);
    this.tables.set(id, table);
    return table;
  }

  /** Who is at a table now, apart from the one who asks. */
  async namesPresent(campaign: CampaignRef, asker: SeatId): Promise<string[]> {
    if (!this.occupied(campaign.id) && !this.peers.hold(campaign.id)) return [];
    const table = this.get(campaign);
    // A table that cannot be read must not take the dashboard with it.
    if (table.room.isEmpty) await table.current().catch(this.auditFailed);
    return table.room.everyone
      .filter((seat) => seat !== asker)
      .flatMap((seat) => table.state.campaign.seats[seat]?.name ?? []);
  }

  /** The campaign was deleted or its shared screen replaced. Every process turns away whom it must. */
  doorsChanged(id: string): Promise<void> {
    this.peers.send(['doors', id]);
    return this.checkDoors(id);
  }

  /** Drops a person's sockets in every process, so that each must show its cookie again. */
  recheck(user: string): void {
    this.peers.send(['signOut', user]);
    this.dropSocketsOf(user);
  }

  /** Resolves once every move that has been taken in is stored and answered. */
  async drain(): Promise<void> {
    this.isDraining = true;
    await Promise.all([...this.tables.values()].map((table) => table.drained()));
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    clearInterval(this.heart);
    await this.auditing;
    await this.drain();
    await this.peers.close();
  }

  private roomFor(id: string, system: string): Room {
    return new Room(
      this.io,
      system,
      {
        seats: () => this.peers.seatsAt(id),
        tellPresence: () => this.tell(id),
        tellCommit: () => this.peers.hold(id) && this.tell(id),
      },
      this.services.build,
    );
  }

  private occupied(id: string): LiveTable | undefined {
    const table = this.tables.get(id);
    return table?.room.isEmpty ? undefined : table;
  }

  private tell(id: string): void {
    const table = this.tables.get(id);
    if (table)
      this.peers.send([
        'table',
        id,
        table.state.seq,
        table.room.isEmpty ? null : table.room.present,
      ]);
  }

  /** Says again who is here, and asks the database about anything that no signal brought. */
  private beat(): void {
    const { db } = this.services.store;
    const occupied = [...this.tables.values()].filter(({ room }) => !room.isEmpty);
    for (const { id } of occupied) this.tell(id);
    this.peers.forgetTheSilent();
    this.auditing ??= auditTables(db, occupied)
      .then(() => auditSessions(db, [...this.io.sockets.sockets.values()]))
      .catch(this.auditFailed)
      .finally(() => (this.auditing = undefined));
  }

  private async checkDoors(id: string): Promise<void> {
    const table = this.occupied(id);
    if (table) await auditTables(this.services.store.db, [table]);
  }

  private readonly auditFailed = (error: unknown) =>
    this.services.logger.warn({ err: error }, 'The tables could not be checked');

  private dropSocketsOf(user: string): void {
    for (const socket of this.io.sockets.sockets.values())
      if (socket.data.user === user) socket.conn.close();
  }

  /** Also clears away the practice tables whose time is up. */
  async sweep(now = Date.now()): Promise<void> {
    for (const [id, table] of this.tables) if (table.isIdle) this.tables.delete(id);
    try {
      for (const practice of await this.services.store.campaigns.practicesEndingBy(now))
        await this.get(practice).destroy();
    } catch (error) {
      this.services.logger.warn({ err: error }, 'Practice tables could not be cleared away');
    }
  }
}
