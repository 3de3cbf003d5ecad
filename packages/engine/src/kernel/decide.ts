import { journalCommands } from '../campaign/journal.ts';
import { sceneCommands } from '../campaign/scenes.ts';
import { seatCommands } from '../campaign/seats.ts';
import { talkCommands } from '../campaign/talk.ts';
import { clockCommands, syncClock } from './clock.ts';
import type { Command, CommandOf, CommandRule } from './command.ts';
import { closeState } from './evolve.ts';
import { parse } from './fields.ts';
import { promptsOf } from './prompts.ts';
import { Refusal, refuse } from './refusal.ts';
import { finishReadyRoll, rollCommands } from './rolls.ts';
import type { System } from './system.ts';
import { Table, type Context } from './table.ts';
import type { Commit, Prompt, Shapes, State } from './types.ts';
import { undoCommands } from './undo.ts';

export const sharedCommands = {
  ...seatCommands,
  ...talkCommands,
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
  const table = new Table(system, state, context);
  try {
    obey(table, command);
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

function obey<S extends Shapes>(table: Table<S>, { type, ...input }: Command): void {
  const rule = ruleFor(table.system, type);
  checkSender(table, rule);
  const fields = parse(rule.fields, input);
  const prompt = rule.answers && promptAnswered(table, rule, input.prompt);
  rule.decide(table, fields as never, prompt as never);
}

function ruleFor<S extends Shapes>(system: System<S>, type: string): CommandRule<S> {
  const rules = (
    Object.hasOwn(sharedCommands, type) ? sharedCommands : system.commands
  ) as System<S>['commands'];
  return (
    (Object.hasOwn(rules, type) && rules[type]) ||
    refuse('This table does not know that move.', 'malformed')
  );
}

function checkSender<S extends Shapes>(table: Table<S>, { by }: CommandRule<S>): void {
  const { actor } = table.context;
  if ((by === 'server') !== (actor === null))
    refuse('That move is not yours to make.', 'forbidden');
  if (actor !== null && !table.campaign.seats[actor])
    refuse('You no longer have a seat at this table.', 'forbidden');
  if (by === 'narrator' && !table.byNarrator) refuse('Only the narrator can do that.', 'forbidden');
}

function promptAnswered<S extends Shapes>(
  table: Table<S>,
  rule: CommandRule<S>,
  id: string | undefined,
): Prompt<S> {
  const prompt = promptsOf(table.system, table.state).find((open) => open.id === id);
  if (!prompt) refuse('Too late: the table has moved on.', 'expired');
  if (!rule.answers?.includes(prompt.kind)) refuse('That is not what the table is asking for.');
  if (prompt.seat !== table.context.actor) {
    if (!table.byNarrator) refuse(`That decision belongs to ${prompt.who}.`, 'forbidden');
    // G7, in the open (G1). The narrator's own commands tell the story themselves.
    if (rule.by === 'anyone') table.announce({ type: 'narratorStoodIn', who: prompt.who });
  }
  return prompt;
}
