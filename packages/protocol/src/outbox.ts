import type { Command } from '@riposte/engine';
import { nanoid } from 'nanoid';
import type { Problem } from './messages.ts';

export type Outcome = { ok: true; seq: number } | ({ ok: false } & Problem);

/** Commands that the server has not answered. Each keeps its id, so sending it again is safe. */
export class Outbox {
  private readonly waiting = new Map<
    string,
    { command: Command; settle(outcome: Outcome): void }
  >();

  add(command: Command): { id: string; outcome: Promise<Outcome> } {
    const id = nanoid(14);
    return { id, outcome: new Promise((settle) => this.waiting.set(id, { command, settle })) };
  }

  /** Returns whether the command was one of ours. */
  settle(id: string, outcome: Outcome): boolean {
    this.waiting.get(id)?.settle(outcome);
    return this.waiting.delete(id);
  }

  abandon(problem: Problem): void {
    for (const id of this.waiting.keys()) this.settle(id, { ok: false, ...problem });
  }

  /** Oldest first. */
  entries(): [id: string, command: Command][] {
    return [...this.waiting].map(([id, { command }]) => [id, command]);
  }

  get size(): number {
    return this.waiting.size;
  }
}
