import * as z from 'zod';
import { commandsFor } from './command.ts';
import { copyWith, isSame } from './copies.ts';
import { promptId, promptsOf } from './prompts.ts';
import { refuse } from './refusal.ts';
import type { Clock, Shapes } from './state.ts';
import type { Table } from './system.ts';

/** Starts, stops or clears the clock so that it matches what the system is waiting for. */
export function syncClock<S extends Shapes>(table: Table<S>): void {
  const current = table.state.clock;
  const timer = table.system.timer?.(table.state, table.context.now);
  if (!timer) {
    if (current) table.announce({ type: 'clockSet', clock: null });
    return;
  }
  const key = promptId(table.state, timer.key);
  const [length, { prompts }] = [timer.seconds * 1000, timer];
  const isSameWait =
    current?.key === key && current.length === length && isSame(current.prompts, prompts);
  const clock = ticking(
    table,
    isSameWait ? current : { key, length, deadline: null, ...(prompts && { prompts }) },
  );
  if (clock !== current) table.announce({ type: 'clockSet', clock });
}

/** Nobody's time runs out before they could have come back to a copy of their campaign. */
const awaitsUnclaimed = <S extends Shapes>({ system, state, campaign: { unclaimed } }: Table<S>) =>
  unclaimed.length > 0 && promptsOf(system, state).some(({ seat }) => unclaimed.includes(seat));

function ticking<S extends Shapes>(table: Table<S>, clock: Clock): Clock {
  const { now } = table.context;
  const shouldRun = !clock.held && !table.campaign.paused && !awaitsUnclaimed(table);
  if (shouldRun === (clock.deadline !== null)) return clock;
  const { left = clock.length, ...rest } = clock;
  return clock.deadline === null
    ? copyWith(rest, { deadline: now + left })
    : { ...rest, deadline: null, left: Math.max(0, clock.deadline - now) };
}

function clockOf(table: Table, key: string): Clock {
  const { clock } = table.state;
  return clock?.key === key ? clock : refuse('That clock has already stopped.', 'expired');
}

const { command } = commandsFor<Shapes>();
const key = z.string().max(80);

export const clockCommands = {
  holdClock: command('narrator', { key, held: z.boolean() }, (table, { key, held }) => {
    table.announce({ type: 'clockSet', clock: ticking(table, { ...clockOf(table, key), held }) });
  }),

  /** Sent when the first person comes back to an empty table, so that nobody's time ran out unseen. */
  restartClock: command('server', { key }, (table, { key }) => {
    const clock = clockOf(table, key);
    table.announce({
      type: 'clockSet',
      clock: ticking(table, { ...clock, deadline: null, left: clock.length }),
    });
  }),

  timeUp: command('server', { key }, (table, { key }) => {
    const { deadline, prompts } = clockOf(table, key);
    if (prompts) refuse('A deadline is met with a default move.', 'expired');
    if (deadline === null || deadline > table.context.now) refuse('There is time left.', 'expired');
    table.system.timeUp?.(table);
  }),
};
