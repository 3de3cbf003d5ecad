import { isOnAutopilot } from '#autopilot';
import { characterIn } from '#cast';
import type { Campaign, CharacterId } from '#kernel';
import { isQuick } from './character/character.ts';
import { declare } from './checks/declaring.ts';
import { isRatedFor, NO_EXTRAS } from './checks/pool.ts';
import { throwFor } from './checks/results.ts';
import type { Task, TaskOf } from './events.ts';
import { advanceCells, advanceWound, reviewWoundSave } from './harm/wounds.ts';
import { concerned, detailsIn, isAnAction } from './queries.ts';
import type { MatrixTable, MatrixView } from './state.ts';
import { withdrawTasks } from './tasks.ts';

const isDetail = (campaign: Campaign, entry: string) =>
  detailsIn(campaign).some(({ id }) => id === entry);

/** Its character has gone, or what it is about. */
function hasLapsed({ play, campaign, setup }: MatrixView, task: Task): boolean {
  let isOut = false;
  for (const id of concerned(task)) {
    const sheet = play.characters[id];
    if (!sheet) return true;
    if (sheet.out) isOut = true;
  }

  switch (task.kind) {
    case 'call':
      return (
        isOut ||
        task.sides.some((side) => !isRatedFor(characterIn(play, side.character), side.test))
      );
    case 'consequence':
      return !(task.victim in play.characters);
    case 'mixed':
      return characterIn(play, task.character).out === true;
    case 'proposal':
      return task.entry !== undefined && !isDetail(campaign, task.entry);
    case 'sweep':
      return !task.entries.some((entry) => isDetail(campaign, entry));
    case 'crafted':
      return !setup.spellcasting;
    default:
      return isOut;
  }
}

/** Nobody is asked for a quick NPC, nor outside a fight for someone on autopilot. A spell waits for its caster. */
const addsNothing = (table: MatrixTable, { aim }: TaskOf<'call'>, id: CharacterId) =>
  isQuick(characterIn(table.play, id).ratings) ||
  (!table.play.fight && aim.kind !== 'craft' && isOnAutopilot(table, id));

function advanceCall(table: MatrixTable, call: TaskOf<'call'>): boolean {
  let { sides } = call;
  for (const [index, side] of call.sides.entries()) {
    if (side.declared || !addsNothing(table, call, side.character)) continue;
    const declared = declare(table, side, NO_EXTRAS, isAnAction(call, index));
    table.announce({ type: 'poolDeclared', task: call.id, index, side: declared });
    sides = sides.with(index, declared);
  }
  const isWaiting =
    sides.some(({ declared }) => !declared) ||
    table.state.rolls.some(({ purpose }) => purpose.task === call.id);
  if (!isWaiting) throwFor(table, call, sides);
  return !isWaiting;
}

/** Returns whether the task went forward. */
function advanceTask(table: MatrixTable, task: Task): boolean {
  if (task.kind === 'call') return reviewWoundSave(table, task) || advanceCall(table, task);
  if (task.kind === 'woundDue') return advanceWound(table, task);
  return task.kind === 'cells' && advanceCells(table, task);
}

export function advance(table: MatrixTable): void {
  do withdrawTasks(table, (task) => hasLapsed(table.state, task));
  while (table.play.tasks.some((task) => advanceTask(table, task)));
}
