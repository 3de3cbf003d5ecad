import { commitFor, decide, evolveState, initialState, tell, viewFor } from '@riposte/engine';
import type {
  Command,
  Decision,
  Dice,
  SeatId,
  SharedCommand,
  State,
  System,
} from '@riposte/engine';
import { WIRE_LIMITS, type Problem, type StoryPage } from '@riposte/protocol';
import type { FastifyBaseLogger } from 'fastify';
import { newCommandId } from '../storage/campaigns.ts';
import type { StoredCommit } from '../storage/commit-log.ts';
import type { Store } from '../storage/store.ts';
import { turnAway, type Room, type TableSocket } from './room.ts';

const COMMITS_PER_SNAPSHOT = 200;
const COMMITS_PER_READ = 1000;
const TIMER_RETRY_MS = 1000;

export interface TableServices {
  store: Store;
  dice: Dice;
  logger: FastifyBaseLogger;
}

export type Verdict =
  { kind: 'stored' | 'repeated'; seq: number } | { kind: 'refused'; problem: Problem };

const refused = (code: Problem['code'], message: string): Verdict => ({
  kind: 'refused',
  problem: { code, message },
});

/** One campaign in memory. It does one thing at a time, and tells nobody of a move until it is stored. */
export class LiveTable {
  private state: State;
  private snapshotSeq = 0;
  /** False until loaded, and after a write that may or may not have gone through. */
  private isCurrent = false;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private timer?: { deadline: number; handle: NodeJS.Timeout };

  constructor(
    private readonly id: string,
    private readonly system: System,
    private readonly room: Room,
    private readonly services: TableServices,
  ) {
    this.state = initialState(system);
  }

  get isIdle(): boolean {
    return this.room.isEmpty && this.queued === 0;
  }

  /** Resolves once everything queued so far is done. */
  drained(): Promise<unknown> {
    return this.queue;
  }

  current(): Promise<State> {
    return this.inTurn(async () => {
      await this.catchUp();
      return this.state;
    });
  }

  admit(socket: TableSocket, seat: SeatId): Promise<void> {
    return this.inTurn(async () => {
      await this.catchUp();
      if (!this.state.campaign.seats[seat]) return turnAway(socket);
      const { clock } = this.state;
      if (this.room.isEmpty && clock?.deadline) {
        const restart: SharedCommand = { type: 'restartClock', key: clock.key };
        await this.run(newCommandId(), restart, null);
      }
      if (!socket.connected) return;
      socket.emit('snapshot', {
        seat,
        system: this.system.id,
        view: viewFor(this.state, seat),
        now: Date.now(),
      });
      this.room.add(socket, seat);
      this.setTimer();
    });
  }

  dismiss(socket: TableSocket): void {
    this.room.remove(socket);
    this.setTimer();
  }

  submit(commandId: string, command: Command, actor: SeatId | null): Promise<Verdict> {
    return this.inTurn(() => this.run(commandId, command, actor)).catch((error: unknown) => {
      this.isCurrent = false;
      this.services.logger.error({ err: error, campaign: this.id }, 'A move could not be stored');
      return refused('unavailable', 'The server cannot save moves just now.');
    });
  }

  submitAsServer(command: SharedCommand): Promise<Verdict> {
    return this.submit(newCommandId(), command, null);
  }

  async storyBefore(seq: number, seat: SeatId): Promise<StoryPage | null> {
    const { campaign, seq: latest } = this.state;
    if (!campaign.seats[seat]) return null;
    const last = Math.min(seq - 1, latest);
    const after = Math.max(0, last - WIRE_LIMITS.commitsPerStoryPage);
    const commits = await this.services.store.log.after(this.id, after, last - after);
    const passages = commits.map((commit) => tell(this.system, commitFor(campaign, seat, commit)));
    return { passages: passages.filter(({ lines }) => lines.length), from: after + 1 };
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    const done = () => void this.queued--;
    this.queued++;
    this.queue = result.then(done, done);
    return result;
  }

  private async run(id: string, command: Command, actor: SeatId | null): Promise<Verdict> {
    const { log } = this.services.store;
    if (!this.isCurrent) await this.catchUp();
    for (;;) {
      const now = Date.now();
      const decision = this.decide(command, actor, now);
      if (decision?.ok) {
        const commit = { id, ...decision.commit };
        if (await log.append(this.id, commit, now)) {
          this.advance(decision.state, commit);
          return { kind: 'stored', seq: commit.seq };
        }
      }
      // A refusal stands only if the state was current and this is not a command that already counted.
      const wasBehind = await this.catchUp();
      const seq = await log.seqOf(this.id, id);
      if (seq !== undefined) return { kind: 'repeated', seq };
      if (!decision)
        return refused('broken', 'Something went wrong on the server. Nothing was changed.');
      if (!decision.ok && !wasBehind)
        return refused(decision.refusal.code, decision.refusal.message);
    }
  }

  private decide(command: Command, actor: SeatId | null, now: number): Decision | null {
    try {
      return decide(this.system, this.state, command, { actor, now, dice: this.services.dice });
    } catch (error) {
      // Neither the sender nor the fields are logged: they could hold a bid, or say who paused.
      this.services.logger.error(
        { err: error, campaign: this.id, command: command.type },
        'A rule failed',
      );
      return null;
    }
  }

  /** Reads what the log has that this table has not. Returns whether there was anything. */
  private async catchUp(): Promise<boolean> {
    const { log, snapshots } = this.services.store;
    const before = this.state.seq;
    if (before === 0) {
      this.state = (await snapshots.load(this.id, this.system)) ?? this.state;
      this.snapshotSeq = this.state.seq;
    }
    let commits: StoredCommit[];
    do {
      commits = await log.after(this.id, this.state.seq, COMMITS_PER_READ);
      for (const commit of commits)
        this.advance(
          evolveState(this.system, this.state, commit),
          commit,
          commit === commits.at(-1),
        );
    } while (commits.length === COMMITS_PER_READ);
    this.isCurrent = true;
    return this.state.seq > before;
  }

  private advance(state: State, commit: StoredCommit, isLatest = true): void {
    const { store } = this.services;
    const { seats } = this.state.campaign;
    const isLive = this.isCurrent;
    this.state = state;
    this.room.publish(state.campaign, commit);
    this.setTimer();

    if (isLive && seats !== state.campaign.seats) {
      for (const seat of Object.keys(seats))
        if (!state.campaign.seats[seat])
          this.inBackground(store.campaigns.markRemoved(this.id, seat));
    }
    if (isLatest && state.seq - this.snapshotSeq >= COMMITS_PER_SNAPSHOT) {
      this.snapshotSeq = state.seq;
      this.inBackground(store.snapshots.save(this.id, this.system, state));
    }
  }

  private inBackground(work: Promise<void>): void {
    work.catch((error: unknown) =>
      this.services.logger.warn({ err: error, campaign: this.id }, 'A cache could not be written'),
    );
  }

  /** C20: the clock stands still while nobody is connected. */
  private setTimer(leastDelay = 0): void {
    const { clock } = this.state;
    const deadline = this.room.isEmpty ? undefined : (clock?.deadline ?? undefined);
    if (deadline === this.timer?.deadline) return;
    clearTimeout(this.timer?.handle);
    this.timer = undefined;
    if (!clock || deadline === undefined) return;

    const fire = async () => {
      const verdict = await this.submitAsServer({ type: 'timeUp', key: clock.key });
      if (this.timer?.handle === handle) this.timer = undefined;
      // A timer can fire a moment early, and the database can be down.
      this.setTimer(
        verdict.kind === 'refused' && verdict.problem.code !== 'expired' ? TIMER_RETRY_MS : 0,
      );
    };
    const handle = setTimeout(fire, Math.max(leastDelay, deadline - Date.now()));
    this.timer = { deadline, handle };
  }
}
