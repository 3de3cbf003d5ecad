// Taking and healing wounds (M11 to M13).
import * as z from 'zod';
import { requireCharacter } from '#campaign';
import { castOf, characterIn } from '#cast';
import { allDiffer, draw, id, known, mapped, refuse, say } from '#kernel';
import { affect, netOf } from '#ledger';
import {
  hasPlotRelevance,
  hitsLeft,
  isMarked,
  isQuick,
  MOST,
  nextWound,
  unmarkedCells,
} from '../character/character.ts';
import type { Character } from '../character/character.ts';
import type { Cell } from '../character/matrix.ts';
import { answer, command } from '../define-command.ts';
import type { Consequence, TaskOf } from '../events.ts';
import { cell, choice } from '../fields.ts';
import { concerned, isGrave, isInPeril, isWounding } from '../queries.ts';
import { cellName } from '../setup.ts';
import type { MatrixTable } from '../state.ts';
import { callOn, checkRoomForTasks, closeTask, openTask, report, requireAble } from '../tasks.ts';
import { helpUp, knockDown, meetNinthWound, takeOut } from './threats.ts';

/** Hits on a quick NPC, or that many wounds, one after another, on anyone else. */
export function harm(
  table: MatrixTable,
  victim: Character,
  { hits, grave }: Pick<Consequence, 'hits' | 'grave'>,
  cause: string | null,
): void {
  const { ratings, name } = victim;
  if (!isQuick(ratings)) {
    for (let wound = 0; wound < hits; wound++)
      openTask(table, { kind: 'woundDue', character: victim.id, grave }, cause);
  } else if (hits) {
    const [dealt] = affect(table, cause, { character: victim.id, field: 'hits', by: hits });
    if (!dealt) return;
    report(table, { fact: 'hit', name, count: netOf(dealt) });
    if (netOf(dealt) >= hitsLeft(victim)) takeOut(table, victim, cause);
  }
}

export function heal(table: MatrixTable, patient: Character, result: string | null): void {
  const { id, name, wounds } = patient;
  const removes = wounds.at(-1);
  if (!removes || !affect(table, result, { character: id, field: 'wounds', removes }).length)
    return;
  report(table, { fact: 'healed', name, count: wounds.length, result });
  helpUp(table, [patient], result);
}

const isBeingWounded = ({ play }: MatrixTable, { id }: Character) =>
  play.tasks.some((task) => isWounding(task) && concerned(task).includes(id));

/** The eighth wound takes every cell that is left. */
const leavesChoice = ({ wounds }: Character) => wounds.length + 1 < MOST.wounds;

function beginWound(
  table: MatrixTable,
  character: Character,
  grave: boolean,
  cause: string | null,
): void {
  const number = character.wounds.length + 1;
  const details =
    hasPlotRelevance(character) && (grave || leavesChoice(character))
      ? callOn(character, { save: 'plot' }, { kind: 'wound', grave, number })
      : ({ kind: 'cells', character: character.id, choice: 'none', grave } as const);
  openTask(table, details, cause);
}

const isNextGrave = (table: MatrixTable, { id, wounds }: Character, isCrushing?: boolean) =>
  isGrave(table, id, wounds.length + 1, isCrushing);

export function advanceWound(table: MatrixTable, due: TaskOf<'woundDue'>): boolean {
  const character = characterIn(table.play, due.character);
  if (isBeingWounded(table, character)) return false;
  closeTask(table, due);
  beginWound(table, character, isNextGrave(table, character, due.grave), due.cause);
  return true;
}

/** A save that waits is asked for afresh if healing, or the end of the fight, has changed what hangs on it. */
export function reviewWoundSave(table: MatrixTable, call: TaskOf<'call'>): boolean {
  const [{ aim }, side] = [call, known(call.sides[0])];
  if (aim.kind !== 'wound' || !aim.number || side.declared) return false;
  const character = characterIn(table.play, side.character);
  const grave = !!aim.grave && isNextGrave(table, character, true);
  if (grave === !!aim.grave && aim.number === character.wounds.length + 1) return false;
  closeTask(table, call);
  beginWound(table, character, grave, call.cause);
  return true;
}

function mark(table: MatrixTable, task: TaskOf<'cells'>, picked: Cell[]): void {
  const character = characterIn(table.play, task.character);
  const number = character.wounds.length + 1;
  const left = unmarkedCells(character).filter((cell) => !picked.includes(cell));
  const lots = mapped(left.slice(0, number - picked.length), (_, index) => left.length - index);
  const drawn =
    lots.length && leavesChoice(character)
      ? mapped(draw(table, lots), (lot) => known(left.splice(lot - 1, 1)[0]))
      : left.slice(0, lots.length);
  closeTask(table, task);
  table.announce({
    type: 'wounded',
    wounding: { character: character.id, name: character.name, number, picked, drawn },
    result: task.cause,
  });
  if (task.grave && task.choice !== 'all' && isInPeril(table, character.id))
    knockDown(table, character, task.cause);
}

export function advanceCells(table: MatrixTable, task: TaskOf<'cells'>): boolean {
  const character = characterIn(table.play, task.character);
  if (task.choice !== 'none' && leavesChoice(character)) return false;
  if (character.wounds.length < MOST.wounds) {
    mark(table, task, []);
  } else {
    closeTask(table, task);
    meetNinthWound(table, character, task.cause);
  }
  return true;
}

export const woundCommands = {
  /** With `choice` the narrator skips the save, and says how it would have gone. */
  wound: command(
    'narrator',
    { character: id, choice: choice.optional() },
    (table, { character, choice }) => {
      const victim = requireAble(table, character);
      checkRoomForTasks(table);
      report(table, { fact: 'woundGiven', name: victim.name });
      if (!choice || isQuick(victim.ratings)) return harm(table, victim, { hits: 1 }, null);
      if (isBeingWounded(table, victim))
        refuse(`${victim.name} is still taking the last ${say(table.setup, 'wound')}.`);
      openTask(table, { kind: 'cells', character, choice, grave: isNextGrave(table, victim) });
    },
  ),

  pickCells: answer(
    'anyone',
    ['cells'],
    { cells: z.array(cell).max(MOST.wounds).refine(allDiffer, 'Pick each cell only once.') },
    (table, { cells }, { task }) => {
      const character = characterIn(table.play, task.character);
      const { picks } = nextWound(character, task.choice);
      if (cells.length !== picks) refuse(`Pick ${picks === 1 ? 'one cell' : `${picks} cells`}.`);
      const taken = cells.find((cell) => isMarked(character, cell));
      if (taken !== undefined) refuse(`${cellName(table.setup, taken)} is marked already.`);
      mark(table, task, cells);
    },
  ),

  /** For a player who is absent, or would rather not choose. */
  drawCells: answer('anyone', ['cells'], {}, (table, _, { task }) => mark(table, task, [])),

  healWound: command('narrator', { character: id }, (table, { character }) => {
    const patient = requireCharacter(table, character);
    if (!patient.wounds.length)
      refuse(`${patient.name} has no ${say(table.setup, 'wound')} to heal.`);
    report(table, { fact: 'healingGiven', name: patient.name });
    heal(table, patient, null);
  }),

  rest: command('narrator', {}, (table) => {
    if (table.play.fight) refuse('Nobody can rest in the middle of a fight.');
    for (const { id, treated } of castOf(table.play))
      if (treated)
        table.announce({
          type: 'sheetChanged',
          character: id,
          changes: { treated: false },
          repairs: true,
        });
    report(table, { fact: 'rested' });
  }),
};
