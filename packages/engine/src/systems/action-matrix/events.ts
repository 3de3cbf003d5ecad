// What a table of Action Matrix stores.
import * as z from 'zod';
import type { StoredShapes } from '#assembly';
import { moraleFields } from '#autopilot';
import { storedItem } from '#belongings';
import { journalEntry } from '#campaign';
import { id, shape, stored, type EventOf } from '#kernel';
import { effects } from '#ledger';
import { OUTCOMES } from './checks/outcomes.ts';
import { FACTS } from './facts.ts';
import {
  cell,
  choice,
  die,
  extras,
  matrix,
  mixedResult,
  quick,
  settings,
  terms,
} from './fields.ts';
import { LABELS } from './lore/labels.ts';

const { name, names, title, ids, count, counts, boolean, flag, phrase } = stored;

const outcome = z.enum(OUTCOMES);
const { test } = terms;
const point = extras.point;
const label = z.enum(LABELS);
const grave = boolean.optional();
const craft = shape({ effect: phrase, steps: counts, done: count });

/** What hangs on a roll. The names and the number are for its wording. */
const aim = z.discriminatedUnion('kind', [
  shape({ kind: z.literal('plain') }),
  shape({ kind: z.enum(['strike', 'treat']), target: id, name: name.optional() }),
  /** A `dire` threat is one that the narrator has flagged (M14). */
  shape({ kind: z.enum(['withstand', 'dire']), attacker: name.optional() }),
  shape({
    kind: z.literal('extraSave'),
    first: outcome,
    isNinthWound: boolean,
    attacker: name.optional(),
  }),
  shape({ kind: z.literal('wound'), grave, number: count.optional() }),
  craft.extend({ kind: z.literal('craft') }),
]);

/** A pool as its player settled it. `lore` is that of the star qualities in it (M8), and `turn` the action that it used. */
const pool = {
  pool: counts,
  disadvantage: boolean,
  items: names,
  betterPlaced: flag,
  point,
  lore: z.array(phrase),
  turn: shape({ fight: id, round: count }).optional(),
};

const asked = { character: id, test, bonus: counts, disadvantage: boolean };
const side = shape({ ...asked, declared: shape({ ...pool, paid: effects }).optional() });
/** One side against a threshold, or two opposed. `about` is in someone's own words. */
const call = shape({ sides: z.array(side), aim, threshold: count, about: phrase });
/** `faces` are two pools' at disadvantage, else one's. */
const rolledSide = shape({
  ...asked,
  ...pool,
  name,
  isQuick: flag,
  faces: z.array(counts),
  score: count,
  entered: boolean,
});

/** `hits` are wounds on anyone but a quick NPC, and `detail`, unless empty, goes on whoever rolled (M20). */
const consequence = shape({ hits: count, grave, out: boolean, detail: title });
const truth = journalEntry.pick({ title: true, text: true, about: true }).extend({ label });
const waiting = { id, cause: id.nullable() };
const own = <Kind extends string>(kind: Kind) =>
  shape({ ...waiting, kind: z.literal(kind), character: id });

/** Something that waits to be settled. Voiding its `cause` withdraws it. */
const task = z.discriminatedUnion('kind', [
  call.extend({ ...waiting, kind: z.literal('call') }),
  /** Success at a cost heals the `patient` of a treatment. */
  own('mixed').extend({ patient: id.optional() }),
  own('consequence').extend({ victim: id, proposed: consequence }),
  own('woundDue').extend({ grave }),
  own('cells').extend({ choice, grave }),
  own('craftPlan').extend({ effect: phrase }),
  own('crafted').extend({ effect: phrase, cell }),
  /** With `entry`, that Detail is to pass into Lore. */
  own('proposal').extend({ truth, entry: id.optional() }),
  shape({ ...waiting, kind: z.literal('sweep'), entries: ids }),
]);

/** What voiding a roll withdrew, in case it is put back. */
const shelved = shape({ tasks: z.array(task), details: z.array(journalEntry) });

const result = call.extend({
  ...waiting,
  sides: z.array(rolledSide),
  outcome,
  choice: mixedResult.nullable().optional(),
  /** The narrator set the outcome, whatever the dice say. */
  overruled: boolean.optional(),
  /** The journal's entries that came of it. */
  details: ids,
  shelved: shelved.optional(),
});

const wounding = shape({ character: id, name, number: count, picked: counts, drawn: counts });

/** All that one of the story's minor lines can name. */
const particulars = shape({
  character: id,
  name,
  names,
  title: phrase,
  test,
  cells: counts,
  count,
  label,
  point: point.unwrap(),
  task: z.enum(task.options.map(({ shape }) => shape.kind.value)),
  atCost: boolean,
  entry: id,
  result: id.nullable(),
});

const events = {
  taskOpened: { task },
  taskClosed: { task: id },
  poolDeclared: { task: id, index: count, side },
  mixedResultChosen: { result: id, name, choice: mixedResult },
  detailLeft: { result: id, entry: id },
  rollShelved: { result: id, shelved },
  wounded: { wounding, result: id.nullable() },
  actionsUsed: { acted: ids },
  entryPaidFor: { entry: id, paid: effects.nullable() },
  /** The story's line for a change that other events make. */
  reported: { fact: z.enum(FACTS), ...particulars.partial().shape },
};

export const storedShapes: StoredShapes = {
  pilot: moraleFields,
  events,
  sheet: {
    ratings: z.union([matrix, shape(quick)]),
    kit: z.array(
      storedItem.extend({
        kind: z.enum(['skill', 'gear', 'spell']),
        die: die.optional(),
        cell: cell.optional(),
      }),
    ),
    starPoints: count,
    gold: count,
    wounds: z.array(z.array(cell)),
    hits: count,
    out: z.literal([true, false, 'down']),
    betterPlaced: boolean,
    treated: boolean,
    freeDetail: id.nullable(),
  },
  result,
  purpose: shape({ kind: z.literal('call'), task: id }),
  setup: settings,
};

export type MatrixEvent = EventOf<typeof events>;
export type Aim = z.output<typeof aim>;
export type Craft = z.output<typeof craft>;
export type Side = z.output<typeof side>;
export type Call = z.output<typeof call>;
export type RolledSide = z.output<typeof rolledSide>;
export type MatrixResult = z.output<typeof result>;
export type Consequence = z.output<typeof consequence>;
export type Truth = z.output<typeof truth>;
export type Task = z.output<typeof task>;
export type TaskOf<Kind> = Extract<Task, { kind: Kind }>;
export type Wounding = z.output<typeof wounding>;
