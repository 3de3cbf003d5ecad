// Taking and healing wounds (M11 to M13).
import { z } from 'zod';
import { found } from '../../campaign/cast.ts';
import { id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { draw } from '../../kernel/rolls.ts';
import {
  hasPlotRelevance,
  isMarked,
  isQuick,
  MOST,
  nextWound,
  unmarkedCells,
} from './character.ts';
import type { Character } from './character.ts';
import { allDiffer, answer, cell, command } from './fields.ts';
import { callOn, checkRoom, close, open, stillIn } from './matters.ts';
import type { Cell } from './matrix.ts';
import { cellName } from './setup.ts';
import { characterIn, concerned, isFighting, isGrave } from './standing.ts';
import type { Consequence, MatrixTable, Matter, MatterOf, ResultId, Trace } from './state.ts';
import { helpUp, knockDown, meetNinthWound, takeOut } from './threats.ts';
import { add, attribute, change, tell } from './traces.ts';

/** Hits on a quick NPC, or that many wounds, one after another, on anyone else. */
export function harm(
  table: MatrixTable,
  victim: Character,
  { hits, grave }: Pick<Consequence, 'hits' | 'grave'>,
  cause: ResultId | null,
): void {
  const { ratings, name } = victim;
  if (!isQuick(ratings)) {
    for (let wound = 0; wound < hits; wound++)
      open(table, { kind: 'woundDue', character: victim.id, grave }, cause);
  } else if (hits) {
    attribute(table, cause, add(table, victim, 'hits', hits));
    tell(table, { fact: 'hit', name, hits });
    if (victim.hits >= ratings.toughness) takeOut(table, victim, cause);
  }
}

export function heal(table: MatrixTable, patient: Character): Trace[] {
  const [number, cells] = [patient.wounds.length, patient.wounds.at(-1)];
  if (!cells) return [];
  change(table, patient, { wounds: patient.wounds.slice(0, -1) });
  tell(table, { fact: 'healed', name: patient.name, wound: number });
  return [{ kind: 'healing', character: patient.id, number, cells }, ...helpUp(table, [patient])];
}

const isWounding = (matter: Matter) =>
  matter.kind === 'cells' ||
  (matter.kind === 'call' &&
    (matter.aim.kind === 'wound' || (matter.aim.kind === 'extraSave' && matter.aim.isNinthWound)));

const isBeingWounded = ({ play }: MatrixTable, { id }: Character) =>
  play.matters.some((matter) => isWounding(matter) && concerned(matter).includes(id));

/** The eighth wound takes every cell that is left. */
const leavesChoice = ({ wounds }: Character) => wounds.length + 1 < MOST.wounds;

export function advanceWound(table: MatrixTable, due: MatterOf<'woundDue'>): boolean {
  const character = characterIn(table.play, due.character);
  if (isBeingWounded(table, character)) return false;
  close(table, due);
  const number = character.wounds.length + 1;
  const grave = number <= MOST.wounds && isGrave(table, character, due.grave);
  const about = grave ? `Wound ${number} is grave` : `Who picks the cells of wound ${number}?`;
  const business =
    hasPlotRelevance(character) && (grave || leavesChoice(character))
      ? callOn(character, { save: 'plot' }, { kind: 'wound', grave }, about)
      : ({ kind: 'cells', character: character.id, choice: 'none', grave } as const);
  open(table, business, due.cause);
  return true;
}

function mark(table: MatrixTable, matter: MatterOf<'cells'>, picked: Cell[]): void {
  const character = characterIn(table.play, matter.character);
  const number = character.wounds.length + 1;
  const left = unmarkedCells(character).filter((cell) => !picked.includes(cell));
  const lots = left.slice(0, number - picked.length).map((_, index) => left.length - index);
  const drawn =
    lots.length && leavesChoice(character)
      ? draw(table, lots).map((lot) => known(left.splice(lot - 1, 1)[0]))
      : left.slice(0, lots.length);
  const named = (cells: Cell[]) => cells.map((cell) => cellName(table.setup, cell));
  close(table, matter);
  table.announce({
    type: 'wounded',
    wounding: { character: character.id, name: character.name, number, picked, drawn },
    cells: { picked: named(picked), drawn: named(drawn) },
  });
  attribute(table, matter.cause, [
    { kind: 'wound', character: character.id, number, cells: [...picked, ...drawn] },
  ]);
  if (matter.grave && matter.choice !== 'all' && isFighting(table.play, character.id))
    knockDown(table, character, matter.cause);
}

export function advanceCells(table: MatrixTable, matter: MatterOf<'cells'>): boolean {
  const character = characterIn(table.play, matter.character);
  if (matter.choice !== 'none' && leavesChoice(character)) return false;
  if (character.wounds.length < MOST.wounds) {
    mark(table, matter, []);
  } else {
    close(table, matter);
    meetNinthWound(table, character, matter.cause);
  }
  return true;
}

export const woundCommands = {
  /** With `choice` the narrator skips the save, and says how many cells the player picks. */
  wound: command(
    'narrator',
    { character: id, choice: z.enum(['all', 'half', 'none']).optional() },
    (table, { character, choice }) => {
      const victim = stillIn(table, character);
      checkRoom(table);
      tell(table, { fact: 'woundGiven', name: victim.name });
      if (!choice || isQuick(victim.ratings)) return harm(table, victim, { hits: 1 }, null);
      if (isBeingWounded(table, victim)) refuse(`${victim.name} is still taking the last wound.`);
      open(table, { kind: 'cells', character, choice });
    },
  ),

  pickCells: answer(
    'anyone',
    ['cells'],
    { cells: z.array(cell).max(MOST.wounds).refine(allDiffer, 'Pick each cell only once.') },
    (table, { cells }, { matter }) => {
      const character = characterIn(table.play, matter.character);
      const { picks } = nextWound(character, matter.choice);
      if (cells.length !== picks) refuse(`Pick ${picks === 1 ? 'one cell' : `${picks} cells`}.`);
      const taken = cells.find((cell) => isMarked(character, cell));
      if (taken !== undefined) refuse(`${cellName(table.setup, taken)} is marked already.`);
      mark(table, matter, cells);
    },
  ),

  /** For a player who is absent, or would rather not choose. */
  drawCells: answer('anyone', ['cells'], {}, (table, _, { matter }) => mark(table, matter, [])),

  healWound: command('narrator', { character: id }, (table, { character }) => {
    const patient = found(table.play.characters, character);
    if (!patient.wounds.length) refuse(`${patient.name} has no wound to heal.`);
    tell(table, { fact: 'healingGiven', name: patient.name });
    heal(table, patient);
  }),

  rest: command('narrator', {}, (table) => {
    if (table.play.fight) refuse('Nobody can rest in the middle of a fight.');
    for (const character of Object.values(table.play.characters))
      if (character.treated) change(table, character, { treated: false });
    tell(table, { fact: 'rested' });
  }),
};
