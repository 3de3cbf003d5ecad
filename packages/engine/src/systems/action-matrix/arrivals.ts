import { z } from 'zod';
import { known } from '../../kernel/refusal.ts';
import type { SheetRules } from '../../kernel/system.ts';
import { MOST, ROLES } from './character.ts';
import { bringIn } from './creation.ts';
import { item, matrix, name, quick } from './fields.ts';
import type { ActionMatrix } from './state.ts';

const schema = z
  .strictObject({
    name,
    role: z.enum(ROLES).default('foe'),
    matrix: matrix.optional(),
    quick: z.strictObject(quick).optional(),
    kit: z.array(item).max(MOST.kit).default([]),
  })
  .refine(({ matrix, quick }) => !matrix !== !quick, 'A character has either "matrix" or "quick".');

export const sheets: SheetRules<ActionMatrix, z.output<typeof schema>> = {
  schema,
  bringIn: (table, { matrix, quick, ...sheet }) =>
    bringIn(table, { ...sheet, ratings: known(matrix ?? quick) }),
};
