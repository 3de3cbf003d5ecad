import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { allDiffer } from './lists.ts';
import { refuse } from './refusal.ts';

// Controls, lone surrogates and direction overrides have no place in text that others read.
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Cs}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

function tidyPassage(text: string): string {
  const tidy = text.normalize('NFC').replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '').trim();
  return VISIBLE.test(tidy) ? tidy : '';
}

const tidyLine = (text: string) => tidyPassage(text).replace(/\s+/g, ' ');

function tidied(label: string, max: number, tidy: (text: string) => string) {
  return z
    .string(`${label} must be text.`)
    .overwrite(tidy)
    .max(max, `${label} is too long: keep it to ${max} characters.`);
}

/** One line of text, which may be empty. */
export const optionalLine = (label: string, max: number) => tidied(label, max, tidyLine);
export const line = (label: string, max: number) =>
  optionalLine(label, max).min(1, `${label} cannot be blank.`);
export const optionalPassage = (label: string, max: number = LIMITS.passage) =>
  tidied(label, max, tidyPassage);
export const passage = (label: string) =>
  optionalPassage(label).min(1, `${label} cannot be blank.`);

export function wholeNumber(label: string, min: number, max: number) {
  const message = `${label} must be a whole number from ${min} to ${max}.`;
  return z.int(message).min(min, message).max(max, message);
}

/** A letter and then a digit, so that no id is ever a property that all objects have. */
export const id = z.string().regex(/^[a-z]\d[\w-]{0,22}$/);

export const distinctIds = (max: number) =>
  z.array(id).max(max).refine(allDiffer, 'Someone is listed twice.');

/** Words the problems that a field has no message of its own for. */
function plainIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys')
    return `"${issue.keys[0]?.slice(0, 40)}" does not belong here.`;
  const field = issue.path?.length ? `"${issue.path.join('.').slice(0, 60)}"` : 'The request';
  const options =
    issue.code === 'invalid_value' ? issue.values : 'options' in issue && issue.options;
  if (Array.isArray(options)) return `${field} must be one of: ${options.join(', ')}.`;
  return issue.input === undefined ? `${field} is missing.` : `${field} is not valid.`;
}

const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, several times as quick once it has been used a few times. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  let quick = compiledSchemas.get(schema);
  if (!quick) compiledSchemas.set(schema, (quick = z.compile(schema)));
  return quick as Schema;
}

export const fits = (schema: z.ZodType, value: unknown) => z.validate(compiled(schema), value);

/** Parses input from outside, and gives all its problems. */
export function issuesIn<Output>(schema: z.ZodType<Output>, input: unknown) {
  const { data, error } = schema.safeParse(input, { error: plainIssue });
  return { data, issues: error?.issues ?? [] };
}

/** Parses input from outside, or refuses it with the first problem. */
export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input, { error: plainIssue });
  return result.success
    ? result.data
    : refuse(result.error.issues[0]?.message ?? 'That is not valid.', 'malformed');
}

export const characterName = line('The name', LIMITS.name);
export const someCharacters = distinctIds(LIMITS.characters).min(
  1,
  'Choose at least one character.',
);
/** What someone does, in their own words. */
export const ownWords = optionalLine('The description', LIMITS.phrase).default('');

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
