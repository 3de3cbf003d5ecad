import { z } from 'zod';
import { refuse } from './refusal.ts';

/** What the writer saw in the fields they changed. An edit names only those, so different fields both land. */
export const seen = z.record(z.string().max(40), z.unknown()).default({});

const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function hasMoved(current: unknown, was: unknown): boolean {
  if (isFields(current) && isFields(was))
    return Object.keys(was).some((field) => hasMoved(current[field], was[field]));
  if (Array.isArray(current) && Array.isArray(was))
    return (
      current.length !== was.length || current.some((item, index) => hasMoved(item, was[index]))
    );
  return (current ?? null) !== was;
}

/** Tells the later of two writers to one field. */
export function checkSeen(current: object, was: Record<string, unknown>): void {
  if (hasMoved(current, was)) refuse('That was changed while you were editing it.', 'expired');
}
