import { randomInt } from 'node:crypto';
import { AUTOPILOT, promptsOf, publicView, Random } from '@riposte/engine';
import type { Command, Prompt, State, System } from '@riposte/engine';

// Not the table's dice: those are public, and a bid must not follow from anything that is.
const random = new Random((min, max) => randomInt(min, max + 1));

export interface AutopilotTable {
  readonly system: System;
  readonly state: State;
  /** Whether anyone is there to see it. */
  readonly isAttended: boolean;
  submitOnce(command: Command, actor: string): Promise<unknown>;
}

/** Answers a table's autopilot prompts, one at a time and slowly enough to follow. */
export class Autopilot {
  private due?: { prompt: string; timer: NodeJS.Timeout };

  constructor(
    private readonly table: AutopilotTable,
    /** It runs on timers, where a bug at one table would otherwise end the process. */
    private readonly failed: (error: unknown) => void,
  ) {}

  /** Call after any change to the state or to who is there. */
  follow(): void {
    try {
      this.schedule();
    } catch (error) {
      this.failed(error);
    }
  }

  private schedule(): void {
    const prompt = this.next();
    if (prompt?.id === this.due?.prompt) return;
    clearTimeout(this.due?.timer);
    const delay = prompt && this.table.system.autopilot?.pace(prompt);
    this.due = prompt && {
      prompt: prompt.id,
      timer: setTimeout(() => this.answer().catch(this.failed), delay),
    };
  }

  private next(): Prompt | undefined {
    const { system, state, isAttended } = this.table;
    if (!isAttended || state.campaign.paused || !system.autopilot?.isEngaged(state)) return;
    return promptsOf(system, state).find(({ seat, optional }) => seat === AUTOPILOT && !optional);
  }

  /** The command names its prompt, so it lands once however many processes send it. */
  private async answer(): Promise<void> {
    const { due, table } = this;
    const prompt = this.next();
    const answer =
      prompt && table.system.autopilot?.answer(publicView(table.state), prompt, random);
    if (answer) await table.submitOnce({ ...answer, prompt: prompt.id }, AUTOPILOT);
    // Still due means that it was not stored, so it is tried again after another wait.
    if (this.due === due) this.due = undefined;
    this.follow();
  }
}
