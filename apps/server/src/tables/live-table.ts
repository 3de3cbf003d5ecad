import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  decide,
  evolveState,
  initialState,
  known,
  liveCommit,
  messageNamedBy,
  rewritten,
  SHARED_SCREEN,
} from '@riposte/engine';
import type {
  Command,
  Context,
  Decision,
  Dice,
  SeatId,
  SharedCommand,
  State,
  System,
} from '@riposte/engine';
import { WIRE_LIMITS, type Problem } from '@riposte/protocol';
import type { FastifyBaseLogger } from 'fastify';
import { newCommandId } from '../ids.ts';
import type { StoredCommit } from '../storage/commit-log.ts';
import { isWorthLogging } from '../database/database-down.ts';
import { sharedJson } from '../storage/shared-json.ts';
import type { Store } from '../storage/store.ts';
import { Alarm } from './alarm.ts';
import { Autopilot } from './autopilot.ts';
import { TableCache } from './table-cache.ts';
import { EVENTS_AT_ONCE, evolveInSlices } from './long-commit.ts';
import { SHORT_OF_MEMORY, type Memory } from './memory.ts';
import { Quota } from './quota.ts';
import { mayLook, stall, turnAway, type Room, type TableSocket } from './room.ts';

/** Bounds what piles up while the database hangs. */
const MOST_QUEUED = 1000;
/** The commands that can make a table much larger. */
const WRITING = [
  'addNote',
  'editNote',
  'addEntry',
  'editEntry',
  'giveHandout',
  'prepareScene',
  'editScene',
  'addPiece',
  'editPiece',
  'givePiece',
  'importAdventure',
  'holdInReserve',
];
export const UNAVAILABLE = 'The server cannot save moves just now.';

export interface TableServices {
  store: Store;
  /** The dice of one move, from the campaign's secret, the number of its next key and the command's id. */
  diceFor(secret: string, keyNumber: number, commandId: string): Dice;
  logger: FastifyBaseLogger;
  /** The version of the pages. */
  build?: string;
  /** A table's log could not be read or understood. */
  couldNotRead?(error: unknown): void;
}

export type Verdict =
  { kind: 'stored' | 'repeated'; seq: number } | { kind: 'refused'; problem: Problem };

const refused = (code: Problem['code'], message: string): Verdict => ({
  kind: 'refused',
  problem: { code, message },
});

/** One campaign in memory. It does one thing at a time, and tells nobody of a move until it is stored. */
export class LiveTable {
  /** As of the last commit that this process has seen. `current` catches up first. */
  state: State;
  private diceSecret?: string;
  /** False until loaded, and after a write that may or may not have gone through. */
  private isCurrent = false;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private isFollowing = false;
  private readonly cache: TableCache;
  private readonly quota: Quota;
  private readonly alarm = new Alarm(this);
  private readonly autopilot = new Autopilot(this, (err) =>
    this.services.logger.error({ err, campaign: this.id }, 'The autopilot failed'),
  );

  constructor(
    readonly id: string,
    readonly system: System,
    readonly room: Room,
    private readonly services: TableServices,
    private readonly memory: Memory<LiveTable>,
  ) {
    this.state = initialState(system);
    this.cache = new TableCache(id, services.store, this.cacheFailed);
    this.quota = new Quota(id, services.store.usage);
  }

  get isIdle(): boolean {
    return this.room.isEmpty && this.queued === 0 && !this.autopilot.isBusy;
  }

  get size(): number {
    return this.cache.size;
  }

  get isAttended(): boolean {
    return this.room.present.length > 0;
  }

  get present(): SeatId[] {
    return this.room.everyone;
  }

  get attentive(): SeatId[] {
    return this.room.attentive;
  }

  /** Makes no more moves of its own, and resolves once everything queued so far is done. */
  drain(): Promise<unknown> {
    this.autopilot.stop();
    return this.queue;
  }

  current(): Promise<State> {
    return this.inTurn(async () => {
      await this.catchUp();
      return this.state;
    });
  }

  /** A move by post is due. */
  wake(): Promise<void> {
    return this.inTurn(async () => {
      await this.catchUp();
      await this.cache.keepPost(this.system, this.state);
      this.autopilot.follow();
    });
  }

  /** Another process has stored commits up to `seq`. */
  follow(seq: number): void {
    if (seq <= this.state.seq || this.isFollowing) return;
    this.isFollowing = true;
    this.inTurn(() => {
      this.isFollowing = false;
      return this.catchUp();
    }).catch((error: unknown) =>
      this.services.logger.warn({ err: error, campaign: this.id }, 'The log could not be read'),
    );
  }

  admit(socket: TableSocket, seat: SeatId): Promise<void> {
    return this.inTurn(async () => {
      await this.catchUp();
      if (!mayLook(this.state, seat)) return turnAway(socket);
      if (this.room.socketsOf(seat) >= WIRE_LIMITS.socketsPerSeat)
        return stall(socket, `This seat is open in ${WIRE_LIMITS.socketsPerSeat} tabs. Close one.`);
      const [{ clock }, { post }] = [this.state, this.state.campaign];
      if (!this.room.everyone.length && seat !== SHARED_SCREEN && clock?.deadline && !post) {
        const restart: SharedCommand = { type: 'restartClock', key: clock.key };
        await this.run(newCommandId(), restart, null);
      }
      if (!socket.connected) return;
      this.room.add(socket, seat, this.state);
      if (post) this.room.heardFrom(seat);
      this.setTimers();
      await this.cache.summarise(this.state);
      if (post) await this.cache.keepPost(this.system, this.state);
    });
  }

  dismiss(socket: TableSocket): void {
    this.room.remove(socket);
    this.setTimers();
    if (!this.isCurrent) return;
    void this.inTurn(() => this.cache.summarise(this.state));
    if (!this.room.isEmpty) return;
    void this.inTurn(async () => this.cache.keepSnapshotAtRest(this.state));
    if (this.quota.hasUncounted) void this.inTurn(() => this.count());
  }

  submit(commandId: string, command: Command, actor: SeatId | null): Promise<Verdict> {
    if (actor && this.state.campaign.post) this.room.heardFrom(actor);
    if (this.queued >= MOST_QUEUED) return Promise.resolve(refused('unavailable', UNAVAILABLE));
    return this.inTurn(() => this.run(commandId, command, actor)).catch((error: unknown) => {
      this.isCurrent = false;
      if (isWorthLogging(error))
        this.services.logger.error({ err: error, campaign: this.id }, 'A move could not be stored');
      return refused('unavailable', UNAVAILABLE);
    });
  }

  /** For a command that no client will send again. */
  submitOnce(command: SharedCommand | Command, actor: SeatId | null = null): Promise<Verdict> {
    return this.submit(newCommandId(), command, actor);
  }

  /** Deletes the campaign for good. */
  destroy(): Promise<void> {
    return this.inTurn(async () => {
      await this.services.store.campaigns.remove(this.id);
      this.state = initialState(this.system);
      this.room.turnAway(() => true, 'gone');
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    const done = () => void this.queued--;
    this.queued++;
    this.queue = result.then(done, done);
    return result;
  }

  private async run(id: string, command: Command, actor: SeatId | null): Promise<Verdict> {
    const { log, messageChanges } = this.services.store;
    // SQLite answers at once, so a queue of refusals would never let the sockets in by itself.
    if (this.queued > 1) await nextTurn();
    if (!this.isCurrent) await this.catchUp();
    if (this.state.seq === 0) return refused('expired', 'This campaign has been deleted.');
    let objection = actor && this.quota.objection(this.state, command, actor);
    // Also before any refusal, since room may have been made.
    if (actor && (objection || this.quota.needsCount)) {
      await this.count();
      objection = this.quota.objection(this.state, command, actor);
    }
    if (WRITING.includes(command.type) && !objection && !this.memory.hasRoomFor(this))
      objection = SHORT_OF_MEMORY;
    if (objection && !(await log.seqOf(this.id, id))) return refused('limit', objection);
    const named = messageNamedBy(command);
    for (;;) {
      const recalled = named ? (await log.at(this.id, [named]))[0] : undefined;
      const [at, { campaign }] = [Date.now(), this.state];
      const decision = this.decide(id, command, { actor, now: at, recalled });
      if (decision?.ok) {
        const commit = { id, at, ...decision.commit };
        const toJson = sharedJson();
        const bytes = await (recalled && rewritten(recalled, commit) !== recalled
          ? messageChanges.append(this.id, commit, recalled)
          : log.append(this.id, commit, toJson));
        if (bytes) {
          this.quota.note(this.state, command, actor, bytes);
          this.advance(decision.state, commit, toJson);
          this.room.others.announceCommit();
          this.cache.keepSnapshot(this.state, bytes);
          if (this.state.campaign !== campaign) await this.cache.summarise(this.state);
          if (campaign.post || this.state.campaign.post)
            await this.cache.keepPost(this.system, this.state);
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

  private async count(): Promise<void> {
    if (this.state.seq > 0) await this.quota.count(this.state.seq).catch(this.cacheFailed);
  }

  private readonly cacheFailed = (err: unknown) =>
    void this.services.logger.warn({ err, campaign: this.id }, 'A cache could not be written');

  private decide(
    id: string,
    command: Command,
    { actor, now, recalled }: Omit<Context, 'dice'>,
  ): Decision | null {
    try {
      const dice = this.services.diceFor(known(this.diceSecret), known(this.state.seal).number, id);
      return decide(this.system, this.state, command, { actor, now, dice, recalled });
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
    const { log } = this.services.store;
    const before = this.state.seq;
    if (before === 0)
      this.state =
        (await this.cache.loadSnapshot(() => this.memory.hasRoomFor(this))) ?? this.state;
    try {
      for await (const commits of log.pages(this.id, this.state.seq)) {
        for (const commit of commits) {
          if (commit.events.length > EVENTS_AT_ONCE) {
            this.advance(await evolveInSlices(this.system, this.state, commit), commit);
            this.cache.keepSnapshot(this.state, JSON.stringify(commit).length);
          } else this.advance(evolveState(this.system, this.state, commit), commit);
          if (commit.events[0]?.[1].type === 'diceSealed') this.diceSecret = undefined;
        }
      }
    } catch (error) {
      this.services.couldNotRead?.(error);
      throw error;
    }
    this.diceSecret ??= await this.services.store.campaigns.diceSecretOf(this.id);
    this.isCurrent = true;
    if (this.state.seq > before) this.cache.forgetSummary();
    this.cache.keepSnapshot(this.state);
    return this.state.seq > before;
  }

  private advance(state: State, commit: StoredCommit, toJson = sharedJson()): void {
    const before = this.state;
    this.state = state;
    this.room.publish(before, state, liveCommit(this.system, before, commit), toJson);
    this.setTimers();
  }

  private setTimers(): void {
    this.alarm.follow();
    this.autopilot.follow();
  }
}
