import { randomInt } from 'node:crypto';
import { commandFor, nextStandIn, Random } from '@riposte/engine';
import type { Attendance, Command, SeatId, StandIn, State, System } from '@riposte/engine';

// Not the table's dice: those are public, and a bid must not follow from anything that is.
const random = new Random((min, max) => randomInt(min, max + 1));
const RETRY_MS = 1000;

/** Its attendance is that of every process. */
export interface AutopilotTable extends Attendance {
  readonly system: System;
  readonly state: State;
  /** Whether anyone is connected to this process. */
  readonly isAttended: boolean;
  submitOnce(command: Command, actor: SeatId | null): Promise<unknown>;
}

/** It stays the same while one move is waited for. */
const keyOf = ({ prompt, by, wait }: StandIn, { clock }: State) =>
  `${prompt.id} ${by} ${by === 'deadline' && wait ? clock?.deadline : wait}`;

/**
 * Makes the moves that nobody makes in person, one at a time and slowly enough to follow: those of
 * the autopilot, of standing orders and plans, and the default at a deadline.
 */
export class Autopilot {
  private due?: { key?: string; timer: NodeJS.Timeout };
  private isStopped = false;

  constructor(
    private readonly table: AutopilotTable,
    /** It runs on timers, where a bug at one table would otherwise end the process. */
    private readonly failed: (error: unknown) => void,
  ) {}

  get isBusy(): boolean {
    return this.due !== undefined;
  }

  /** Call after any change to the state or to who is there. */
  follow(leastWait = 0): void {
    try {
      this.schedule(leastWait);
    } catch (error) {
      this.failed(error);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.follow();
  }

  private schedule(leastWait: number): void {
    const next = this.next();
    const key = next && keyOf(next, this.table.state);
    if (key === this.due?.key) return;
    clearTimeout(this.due?.timer);
    this.due = next && {
      key,
      timer: setTimeout(() => this.answer().catch(this.failed), Math.max(leastWait, next.wait)),
    };
  }

  /** An empty table keeps no timer for later, since it may be dropped from memory. The waker loads it again. */
  private next(): StandIn | undefined {
    const { system, state, isAttended } = this.table;
    if (this.isStopped || !(isAttended || state.campaign.post)) return;
    const next = nextStandIn(system, state, this.table, Date.now());
    return isAttended || !next?.wait ? next : undefined;
  }

  private async answer(): Promise<void> {
    const { due, table } = this;
    const next = this.next();
    const isDue = next && keyOf(next, table.state) === due?.key;
    const { seq } = table.state;
    try {
      if (isDue) await table.submitOnce(...commandFor(table.system, table.state, next, random));
    } finally {
      // A prompt can take several moves, so the same one may be due again.
      if (this.due === due) this.due = undefined;
    }
    const wasLost = isDue && table.state.seq === seq;
    // At an empty table, it is the waker that tries again.
    if (!wasLost || table.isAttended) this.follow(wasLost ? RETRY_MS : 0);
  }
}
