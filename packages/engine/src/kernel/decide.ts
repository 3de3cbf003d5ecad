import { syncClock } from './clock.ts';
import type { Commit } from './events.ts';
import { closeState } from './evolve.ts';
import { obey, ruleIn } from './obey.ts';
import { Refusal } from './refusal.ts';
import { finishReadyRoll } from './rolls.ts';
import type { Shapes, State } from './state.ts';
import type { Command, Context, System } from './system.ts';
import { WorkingTable } from './table.ts';

export type Decision<S extends Shapes = Shapes> =
  { ok: true; commit: Commit<S>; state: State<S> } | { ok: false; refusal: Refusal };

/** Judges one command from outside. `state` is never changed. */
export function decide<S extends Shapes>(
  system: System<S>,
  state: State<S>,
  command: Command,
  context: Context,
): Decision<S> {
  const actor = system.actorOf(state, command, context.actor);
  const table = new WorkingTable(system, state, { actor, now: context.now, dice: context.dice });
  try {
    obey(table, ruleIn(system.commands, command.type), command);
    do system.advance?.(table);
    while (finishReadyRoll(table));
    syncClock(table);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    if (table.hasDrawn)
      throw new Error(`Refusing after a draw is a free reroll: ${thrown.message}`, {
        cause: thrown,
      });
    return { ok: false, refusal: thrown };
  }
  const commit = table.toCommit();
  return { ok: true, commit, state: closeState(state, table.state, commit) };
}
