import { requireCharacter } from '#campaign';
import { dropRolls, refuse, type CharacterId } from '#kernel';
import { refund } from '#ledger';
import { MOST, type Character } from './character/character.ts';
import { THRESHOLD } from './checks/outcomes.ts';
import { plainTerms, type Test } from './checks/pool.ts';
import type { Aim, Call, Task } from './events.ts';
import type { Fact } from './facts.ts';
import { refundTurn } from './fight/turns.ts';
import type { MatrixTable } from './state.ts';

type TaskDetails<Of = Task> = Of extends Task ? Omit<Of, 'id' | 'cause'> : never;

/** Adds one of the story's minor lines. */
export function report(table: MatrixTable, fact: Fact): void {
  if (table.isWatched) table.announce(Object.assign({ type: 'reported' as const }, fact));
}

export const newTask = <Details extends TaskDetails>(
  table: MatrixTable,
  details: Details,
  cause: string | null = null,
) => Object.assign({ id: table.newId('m'), cause }, details);

export function openTask(table: MatrixTable, details: TaskDetails, cause?: string | null): void {
  table.announce({ type: 'taskOpened', task: newTask(table, details, cause) });
}

/** For commands that begin something new. What follows from play already under way always fits. */
export function checkRoomForTasks(table: MatrixTable, more = 1): void {
  if (table.play.tasks.length + more > MOST.tasks)
    refuse('Too much is waiting at this table. Settle some of it first.', 'limit');
}

export function closeTask(table: MatrixTable, { id }: Task): void {
  table.announce({ type: 'taskClosed', task: id });
}

/** Closes tasks unsettled, and refunds whatever had been put into them. */
export function withdrawTasks(table: MatrixTable, isWithdrawn: (task: Task) => boolean): void {
  for (const task of table.play.tasks.filter(isWithdrawn)) {
    closeTask(table, task);
    if (task.kind !== 'call') continue;
    dropRolls(table, ({ purpose }) => purpose.task === task.id);
    for (const { character, declared } of task.sides) {
      refund(table, declared?.paid ?? []);
      refundTurn(table, character, declared?.turn);
    }
  }
}

/** A roll that the rules ask of one character. */
export const callOn = ({ id }: Character, test: Test, aim: Aim, about = '') =>
  ({
    kind: 'call',
    sides: [{ character: id, ...plainTerms(test) }],
    aim,
    about,
    threshold: THRESHOLD,
  }) satisfies Call & TaskDetails;

export function requireAble(table: MatrixTable, id: CharacterId): Character {
  const character = requireCharacter(table, id);
  return character.out
    ? refuse(`${character.name} ${character.out === 'down' ? 'is down' : 'has been taken out'}.`)
    : character;
}
