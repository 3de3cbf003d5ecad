import { arrivalCommands } from '../campaign/arrival.ts';
import { handoutCommands } from '../campaign/handouts.ts';
import { journalCommands } from '../campaign/journal.ts';
import { noteCommands } from '../campaign/notes.ts';
import { progressCommands } from '../campaign/progress.ts';
import { reserveCommands } from '../campaign/reserves.ts';
import { safetyCommands } from '../campaign/safety.ts';
import { sceneCommands } from '../campaign/scenes.ts';
import { seatCommands } from '../campaign/seats.ts';
import { talkCommands } from '../campaign/talk.ts';
import { clockCommands, syncClock } from './clock.ts';
import type { Command, CommandOf } from './command.ts';
import { closeState } from './evolve.ts';
import { obey, ruleIn } from './obey.ts';
import { actorOf } from './practice.ts';
import { Refusal } from './refusal.ts';
import { finishReadyRoll, rollCommands } from './rolls.ts';
import type { System } from './system.ts';
import { Table, type Context } from './table.ts';
import type { Commit, Shapes, State } from './types.ts';
import { undoCommands } from './undo.ts';

export const sharedCommands = {
  ...seatCommands,
  ...arrivalCommands,
  ...talkCommands,
  ...safetyCommands,
  ...noteCommands,
  ...handoutCommands,
  ...progressCommands,
  ...reserveCommands,
  ...sceneCommands,
  ...journalCommands,
  ...rollCommands,
  ...clockCommands,
  ...undoCommands,
};

/** The commands that every system has. */
export type SharedCommand = CommandOf<typeof sharedCommands>;

export type Decision<S extends Shapes = Shapes> =
  { ok: true; commit: Commit<S>; state: State<S> } | { ok: false; refusal: Refusal };

/** Judges one command from outside. `state` is never changed. */
export function decide<S extends Shapes>(
  system: System<S>,
  state: State<S>,
  command: Command,
  context: Context,
): Decision<S> {
  const actor = actorOf(system, state, command, context.actor);
  const table = new Table(system, state, { actor, now: context.now, dice: context.dice });
  try {
    const rules = Object.hasOwn(sharedCommands, command.type)
      ? (sharedCommands as object)
      : system.commands;
    obey(table, ruleIn(rules as System<S>['commands'], command.type), command);
    do system.advance(table);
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
