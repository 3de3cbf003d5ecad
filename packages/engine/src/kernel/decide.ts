import { syncClock } from './clock.ts';
import type { Commit } from './events.ts';
import { closeState } from './evolve.ts';
import { compiled, parse } from './fields.ts';
import { promptNamed } from './prompts.ts';
import { Refusal, refuse } from './refusal.ts';
import { finishReadyRoll } from './rolls.ts';
import { AUTOPILOT, type Prompt, type SeatId, type Shapes, type State } from './state.ts';
import type { Command, CommandRule, Context, System, Table } from './system.ts';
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
  const { now, dice, recalled } = context;
  const table = new WorkingTable(system, state, { actor, now, dice, recalled });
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

/** Checks a command's sender, fields and prompt, and runs its rule. */
export function obey<S extends Shapes>(
  table: Table<S>,
  rule: CommandRule<S>,
  { type, ...input }: Command,
): void {
  checkSender(table, rule);
  const fields = parse(compiled(rule.fields), input);
  const prompt = rule.answers && promptAnswered(table, rule, input.prompt);
  rule.decide(table, fields as never, prompt as never);
}

/** One rule does what its sender could have asked of another. */
export const send = (table: Table, type: string, fields: object) =>
  obey(table, ruleIn(table.system.commands, type), { ...fields, type });

/** The server makes a move that counts as a seat's own. */
export function obeyAs(table: Table, seat: SeatId, command: Command): void {
  const { context } = table;
  const { actor } = context;
  context.actor = seat;
  obey(table, ruleIn(table.system.commands, command.type), command);
  context.actor = actor;
}

export function ruleIn<S extends Shapes>(
  rules: Record<string, CommandRule<S>>,
  type: string,
): CommandRule<S> {
  return (
    (Object.hasOwn(rules, type) && rules[type]) ||
    refuse('This table does not know that move.', 'malformed')
  );
}

function checkSender<S extends Shapes>(table: Table<S>, { by, answers }: CommandRule<S>): void {
  const { actor } = table.context;
  // The autopilot has no seat. It only answers, and `promptAnswered` keeps it to its own prompts.
  if (actor === AUTOPILOT && answers)
    return table.campaign.paused ? refuse('The table is paused.', 'expired') : undefined;
  if ((by === 'server') !== (actor === null))
    refuse('That move is not yours to make.', 'forbidden');
  if (actor !== null && !table.campaign.seats[actor])
    refuse('You no longer have a seat at this table.', 'forbidden');
  if (by === 'anyone' && actor !== null && table.campaign.seats[actor]?.watching)
    refuse('Spectators watch. Ask the narrator for a place at the table.', 'forbidden');
  if (by === 'narrator' && !table.byNarrator) refuse('Only the narrator can do that.', 'forbidden');
}

function promptAnswered<S extends Shapes>(
  table: Table<S>,
  rule: CommandRule<S>,
  id: string | undefined,
): Prompt<S> {
  const prompt = promptNamed(table.system, table.state, id);
  if (!prompt) refuse('Too late: the table has moved on.', 'expired');
  if (!rule.answers?.includes(prompt.kind)) refuse('That is not what the table is asking for.');
  if (prompt.seat !== table.context.actor) {
    if (!table.byNarrator) refuse(`That decision belongs to ${prompt.who}.`, 'forbidden');
    // G7, in the open (G1). The narrator's own commands tell the story themselves.
    if (rule.by === 'anyone')
      table.announce({ type: 'narratorStoodIn', names: prompt.names ?? [prompt.who] });
  }
  return prompt;
}
