import * as z from 'zod';
import { nameAndFace, type SheetRules } from '#cast';
import { known, shape } from '#kernel';
import { matrix, quick, role } from '../fields.ts';
import type { ActionMatrix } from '../state.ts';
import { bringIn } from './creation.ts';

const schema = z
  .strictObject({
    ...nameAndFace,
    role: role.default('foe'),
    matrix: matrix.optional(),
    quick: shape(quick).optional(),
  })
  .refine(({ matrix, quick }) => !matrix !== !quick, 'A character has either "matrix" or "quick".');

export const sheets: SheetRules<ActionMatrix, z.output<typeof schema>> = {
  schema,
  bringIn: (table, { matrix, quick, ...sheet }) =>
    bringIn(table, { ...sheet, ratings: known(matrix ?? quick), kit: [] }),
};
