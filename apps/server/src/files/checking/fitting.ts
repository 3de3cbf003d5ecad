import { z } from 'zod';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Several times as quick as parsing, for the millions of values in a long campaign. */
export function fits(schema: z.ZodType, value: unknown): boolean {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return z.validate(compiled.get(schema) ?? schema, value);
}
