import type { SeatId, State } from '@riposte/engine';
import { HEARTBEAT_MS, Peers, type News } from '../peers/peers.ts';
import type { CampaignRef } from '../storage/campaigns.ts';
import { isWorthLogging } from '../database/database-down.ts';
import { sweepStore } from '../storage/sweep.ts';
import { BackgroundIndexing } from '../story/indexing.ts';
import { Audit, auditTables } from './audit.ts';
import { LiveTable, type TableServices } from './live-table.ts';
import { Memory } from './memory.ts';
import { drop, Room, type TableServer } from './room.ts';
import { systemNamed } from './systems.ts';
import { Waker } from './waker.ts';

const SWEEP_MS = 60_000;
const DEEP_SWEEP_MS = 3_600_000;

const newsOf = ({ id, state, room }: LiveTable): News => [
  id,
  state.seq,
  room.isEmpty ? null : room.present,
];

/** The tables in memory. One that nobody is using is dropped, and loads again from the log. */
export class Tables {
  private readonly tables = new Map<string, LiveTable>();
  private readonly sweeper = setInterval(
    () => (this.sweeping ??= this.sweep().finally(() => (this.sweeping = undefined))),
    SWEEP_MS,
  ).unref();
  private readonly heart = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private readonly audit: Audit;
  private readonly indexing: BackgroundIndexing;
  private sweeping?: Promise<void>;
  private deepSweepAt = 0;
  private hasDeleted = false;
  readonly peers: Peers;
  readonly waker: Waker;
  readonly memory = new Memory<LiveTable>((table) => this.dropIfIdle(table));
  /** The process is stopping, and takes in no more moves. */
  isDraining = false;
  /** As of the last heartbeat. */
  isDiskLow = false;

  constructor(
    private readonly io: TableServer,
    private readonly services: TableServices,
    databaseUrl?: string,
  ) {
    const wake = (campaign: CampaignRef) => this.get(campaign).wake();
    this.waker = new Waker(services.store.posts, wake, this.auditFailed);
    this.audit = new Audit(services.store.db, this.tables, this.auditFailed);
    this.indexing = new BackgroundIndexing(services.store);
    this.peers = new Peers(databaseUrl, {
      allNews: () => [...this.tables.values()].filter(({ room }) => !room.isEmpty).map(newsOf),
      missed: () => (this.audit.doubtAll(), this.audit.run()),
      reached: (id, seq) => this.occupied(id)?.follow(seq),
      presenceChanged: (id) => {
        this.tables.get(id)?.room.sendPresence();
        // A newcomer may have read the log just before this process wrote to it.
        if (this.peers.hold(id)) this.announce(id);
      },
      accessChanged: (id) => this.checkAccess(id).catch(this.auditFailed),
      signedOut: (user) => this.dropSocketsOf(user),
      gestured: (id, from, signal) => {
        const table = this.occupied(id);
        table?.room.signal(table.state, from, signal);
      },
    });
  }

  get size(): number {
    return this.tables.size;
  }

  /** How far each table in memory has got. */
  heads(): Map<string, number> {
    return new Map([...this.tables].map(([id, { state }]) => [id, state.seq]));
  }

  /** Use the table at once, without awaiting anything first: an idle one may be swept. */
  get({ id, system }: CampaignRef): LiveTable {
    const table =
      this.tables.get(id) ??
      new LiveTable(id, systemNamed(system), this.roomFor(id, system), this.services, this.memory);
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
  accessChanged(id: string): Promise<void> {
    this.peers.send(['access', id]);
    return this.checkAccess(id);
  }

  /** Drops people's sockets in every process, so that each must show its cookie again. */
  recheck(...users: string[]): void {
    for (const user of users) {
      this.peers.send(['signOut', user]);
      this.dropSocketsOf(user);
    }
  }

  /** Resolves once every move that has been taken in is stored and answered. */
  async drain(): Promise<void> {
    this.isDraining = true;
    await this.waker.stop();
    await Promise.all([...this.tables.values()].map((table) => table.drain()));
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    clearInterval(this.heart);
    await Promise.all([this.audit.running, this.indexing.stop()]);
    await this.drain();
    await this.sweeping;
    await this.peers.close();
  }

  private roomFor(id: string, system: string): Room {
    return new Room(
      this.io,
      system,
      {
        seats: () => this.peers.seatsAt(id),
        announcePresence: () => {
          this.announce(id);
          // Whoever has come may have been signed out while they were let in.
          const table = this.tables.get(id);
          if (table) this.audit.doubt(table);
        },
        announceCommit: () => this.peers.hold(id) && this.announce(id),
      },
      this.services.build,
    );
  }

  private occupied(id: string): LiveTable | undefined {
    const table = this.tables.get(id);
    return table?.room.isEmpty ? undefined : table;
  }

  private announce(id: string): void {
    const table = this.tables.get(id);
    if (table) this.peers.send(['table', ...newsOf(table)]);
  }

  private beat(): void {
    if (this.peers.areUnheard) this.audit.doubtAll();
    this.audit.run();
    this.peers.announceVersion();
    this.peers.forgetTheSilent();
    void this.waker.wakeDue();
    this.indexing.look(this.tables.values());
    this.services.store.disk.isLow().then((isLow) => (this.isDiskLow = isLow), this.auditFailed);
  }

  private async checkAccess(id: string): Promise<void> {
    const table = this.occupied(id);
    if (table) await auditTables(this.services.store.db, [table]);
  }

  private readonly auditFailed = (error: unknown) => {
    if (isWorthLogging(error))
      this.services.logger.warn({ err: error }, 'The tables could not be checked');
  };

  private dropSocketsOf(user: string): void {
    for (const socket of this.io.sockets.sockets.values())
      if (socket.data.user === user) drop(socket);
  }

  /** Drops idle tables from memory, and clears away those whose time is up. Once an hour it sweeps the rest of the store. */
  async sweep(now = Date.now()): Promise<void> {
    const { store, logger } = this.services;
    for (const table of this.tables.values()) this.dropIfIdle(table);
    try {
      for (const ended of await store.campaigns.practicesEndingBy(now)) {
        await this.get(ended).destroy();
        this.hasDeleted = true;
      }
      if (now < this.deepSweepAt) return;
      this.deepSweepAt = now + DEEP_SWEEP_MS;
      // Erasing reads the whole database, so it is not done for each practice table.
      if ((await sweepStore(store, (campaign) => this.peek(campaign), now)) || this.hasDeleted)
        void store.disk.erase();
      this.hasDeleted = false;
    } catch (error) {
      if (!this.isDraining)
        logger.warn({ err: error }, 'What nobody can reach could not be cleared away');
    }
  }

  /** Reads a campaign without keeping it in memory. */
  private async peek(campaign: CampaignRef): Promise<State | undefined> {
    if (this.isDraining) throw new Error('The server is stopping.');
    const table = this.get(campaign);
    const state = await table.current().catch(() => undefined);
    this.dropIfIdle(table);
    return state;
  }

  private dropIfIdle(table: LiveTable): void {
    if (!table.isIdle) return;
    this.tables.delete(table.id);
    this.memory.forget(table);
  }
}
