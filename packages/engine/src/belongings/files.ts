// Belongings as they arrive in a character's file. A system's own rules for files never see them.
import * as z from 'zod';
import { differences, LIMITS, stored, wholeNumber } from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import type { Sheet } from '../campaign/documents.ts';
import { sheetNotes } from '../cast/editing.ts';
import type { SheetRules } from '../cast/rules.ts';
import { pastLine } from './events.ts';
import { itemSchema, itemSecret, money } from './fields.ts';
import { counted, countOf, goodsOf, Holdings } from './holdings.ts';
import type { GearRules } from './rules.ts';
import { tellInPrivate } from './stashes.ts';

const carriedFields = <S extends Shapes>(gear?: GearRules<S>) =>
  z
    .object({
      kit: z
        .array(itemSchema(gear, { hidden: stored.flag, secret: itemSecret.optional() }))
        .max(2 * LIMITS.things, `A sheet has room for ${LIMITS.things} things.`),
      money,
      hiddenMoney: money,
      notes: sheetNotes,
      milestones: wholeNumber('Milestones', 0, LIMITS.milestones),
      history: z
        .array(pastLine.extend({ hidden: stored.flag }))
        .max(LIMITS.historyInFile, `A file holds ${LIMITS.historyInFile} lines of history.`),
    })
    .partial();

export type Carried = z.output<ReturnType<typeof carriedFields>>;

function extended(schema: unknown, fields: z.ZodRawShape): z.ZodType {
  if (schema instanceof z.ZodObject) return schema.safeExtend(fields);
  const union = schema as z.ZodUnion;
  return union.clone({ ...union.def, options: union.options.map((one) => extended(one, fields)) });
}

function endow(table: Table, character: CharacterId, carried: Carried): void {
  const { kit = [], money = 0, hiddenMoney = 0, notes, milestones, history = [] } = carried;
  const owner = new Holdings(table, character);
  owner.items = kit.map((item) => ({ ...counted(item, countOf(item)), id: table.newId('i') }));
  owner.put(goodsOf({ money, hiddenMoney }));
  owner.save();
  const changes = differences({ notes: [], milestones: 0 }, { notes, milestones });
  if (Object.keys(changes).length) table.announce({ type: 'sheetChanged', character, changes });
  for (const isHidden of [undefined, true]) {
    const past = history.flatMap(({ hidden, ...line }) => (hidden === isHidden ? line : []));
    const dealing = { how: 'past', who: owner.who, past } as const;
    if (past.length && isHidden) tellInPrivate(table, dealing);
    else if (past.length) table.announce({ type: 'dealt', ...dealing });
  }
}

/** The system's schema must be an object, or a union of them. */
export function withBelongings<S extends Shapes>(
  own: SheetRules<S>,
  gear?: GearRules<S>,
): SheetRules<S> {
  return {
    ...own,
    schema: extended(own.schema, carriedFields(gear).shape) as z.ZodType<Sheet>,
    bringIn(table, file: Sheet & Carried) {
      const { kit, money, hiddenMoney, notes, milestones, history, ...sheet } = file;
      const before = table.play.characters;
      own.bringIn(table, sheet);
      for (const character of Object.keys(table.play.characters))
        if (!before[character]) endow(table as unknown as Table, character, file);
    },
  };
}
