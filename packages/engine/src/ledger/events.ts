import * as z from 'zod';
import { id, shape, stored, type Shapes } from '#kernel';
import type { Effect } from './state.ts';

interface Correction {
  result: string;
  /** What it does to the sheets. */
  effects: Effect[];
}

/** `names` are those whose result it is. */
type Told = Correction & { names: string[]; untold?: true };

export type LedgerEvent<S extends Shapes = Shapes> =
  /** `costs` have been paid already. */
  | { type: 'resultRecorded'; result: S['result']; costs?: Effect[]; untold?: true }
  | { type: 'resultReread'; result: S['result']; untold?: true }
  | { type: 'facesCorrected'; name: string; dice: number[]; was: number[]; faces: number[] }
  | { type: 'effectsApplied'; effects: Effect[]; result?: string }
  /** Its effects are taken back so that it can be carried out again, except those `kept`, by index. */
  | ({ type: 'resultReopened'; kept: number[]; revived?: string[] } & Correction)
  | ({ type: 'resultVoided'; with?: string; revived?: string[] } & Told)
  | ({ type: 'resultRestored'; felled?: string[] } & Told);

declare module '../kernel/events.ts' {
  interface SharedEvents<S> {
    ledger: LedgerEvent<S>;
  }
}

const { names, flag, count, counts } = stored;
const value = z.unknown().optional();

export const effect = shape({
  character: id,
  field: z.string().regex(/^[a-z][\w.-]{0,60}$/),
  by: stored.number.optional(),
  adds: value,
  removes: value,
  at: count.optional(),
  to: value,
  from: value,
  spared: count.optional(),
}).refine(
  (effect) => ['by', 'adds', 'removes', 'to'].filter((kind) => kind in effect).length === 1,
) as z.ZodType<Effect>;

export const effects = z.array(effect);

export const ledgerEvents = (result: z.ZodType) =>
  ({
    resultRecorded: { result, costs: effects.optional(), untold: flag },
    resultReread: { result, untold: flag },
    facesCorrected: { name: stored.name, dice: counts, was: counts, faces: counts },
    effectsApplied: { effects, result: id.optional() },
    resultReopened: { result: id, effects, kept: counts, revived: names.optional() },
    resultVoided: {
      result: id,
      effects,
      names,
      with: id.optional(),
      revived: names.optional(),
      untold: flag,
    },
    resultRestored: { result: id, effects, names, felled: names.optional(), untold: flag },
  }) satisfies Record<LedgerEvent['type'], z.ZodRawShape>;
