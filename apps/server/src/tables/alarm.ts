import type { SharedCommand, State } from '@riposte/engine';
import type { Problem } from '@riposte/protocol';

const RETRY_MS = 1000;

interface TimedTable {
  readonly state: State;
  readonly isAttended: boolean;
  submitOnce(command: SharedCommand): Promise<{ kind: string; problem?: Problem }>;
}

/** Says when a live table's time is up. It stands still while nobody is connected, and a deadline by post is the autopilot's. */
export class Alarm {
  /** It stays set while it rings, so that one deadline rings once. */
  private pending?: { deadline: number; handle: NodeJS.Timeout };

  constructor(private readonly table: TimedTable) {}

  /** Call after any change to the state or to who is there. */
  follow(leastDelay = 0): void {
    const { state, isAttended } = this.table;
    const deadline = (isAttended && !state.campaign.post && state.clock?.deadline) || undefined;
    if (deadline === this.pending?.deadline) return;
    this.clear();
    if (deadline)
      this.pending = {
        deadline,
        handle: setTimeout(() => this.ring(), Math.max(leastDelay, deadline - Date.now())),
      };
  }

  private clear(): void {
    clearTimeout(this.pending?.handle);
    this.pending = undefined;
  }

  private async ring(): Promise<void> {
    const key = this.table.state.clock?.key ?? '';
    const { problem } = await this.table.submitOnce({ type: 'timeUp', key });
    // A timer can fire a moment early, and the database can be down.
    this.clear();
    this.follow(problem && problem.code !== 'expired' ? RETRY_MS : 0);
  }
}
