import * as z from 'zod';
import { LIMITS, line, optionalLine, shape } from '#kernel';
import { COLOURS } from '../campaign/faces/face.ts';
import { isEmblem } from '../campaign/faces/fitting.ts';
import { LOOK_IDS } from '../places/looks.ts';
import type { PartRules } from './rules.ts';
import { SETTING_IDS } from './state.ts';

export const SETTING_LIMITS = {
  letters: 70_000,
  word: 24,
  /** Each half of a generated name, so that the whole fits a sheet. */
  halfName: 19,
  /** Of names, gear or moves. */
  list: 100,
  readyMade: 12,
  /** In a bestiary, and the foes in each. */
  groups: 20,
  /** Of weapons or spells. */
  arms: 20,
} as const;

export const settingId = z.enum(
  SETTING_IDS,
  `The setting must be one of ${SETTING_IDS.join(', ')}.`,
);

export const listOf = <Item extends z.ZodType>(item: Item, least: number, most: number) => {
  const message = `This list takes ${least === most ? least : `${least} to ${most}`} entries.`;
  return z.array(item).min(least, message).max(most, message);
};

const KEY = 'A key is up to 19 small letters, digits and hyphens, and starts with a letter.';
export const entryKey = z.string(KEY).regex(/^[a-z][a-z\d-]{0,18}$/, KEY);

/** Entries that others refer to by their keys. */
export const keyed = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .record(entryKey, item, { error: ({ code }) => (code === 'invalid_key' ? KEY : undefined) })
    .refine((all) => Object.keys(all).length <= most, `This takes up to ${most} entries.`);

/** A key such as "constructor" finds nothing. */
export const entryIn = <Item>(all: Record<string, Item>, key: string) =>
  Object.hasOwn(all, key) ? all[key] : undefined;

const emblem = z.string().refine(isEmblem, 'The gallery has no such emblem.');

export const tileFields = {
  title: line('The title', LIMITS.name),
  knack: line('The knack', LIMITS.title),
  face: shape({ emblem, colour: z.enum(COLOURS) }).optional(),
};

/** Without an emblem, the name chooses one. */
export const foeFields = { name: line('The name', LIMITS.name), emblem: emblem.optional() };
export const groupTitle = line('The title', LIMITS.title);

export const bestiaryOf = <Foe extends z.ZodType>(foe: Foe) =>
  listOf(
    shape({ title: groupTitle, foes: listOf(foe, 1, SETTING_LIMITS.groups) }),
    1,
    SETTING_LIMITS.groups,
  );

const someNames = listOf(line('A name', SETTING_LIMITS.halfName), 1, SETTING_LIMITS.list);

export const sharedFields = {
  name: line("The setting's name", LIMITS.name),
  look: z.enum(LOOK_IDS),
  names: shape({ given: someNames, bynames: someNames, gangs: someNames }),
  gear: listOf(
    shape({
      name: line('The name', LIMITS.name),
      about: optionalLine('The description', LIMITS.phrase).optional(),
    }),
    0,
    SETTING_LIMITS.list,
  ),
};

export const partSchema = (rules?: PartRules, more: z.ZodRawShape = {}) =>
  shape({ ...rules?.fields, ...more }).superRefine(
    (part, context) =>
      rules?.check?.(part, (path, message) => context.addIssue({ code: 'custom', path, message })),
    { when: ({ issues }) => !issues.length },
  );

export const storedWords = z
  .record(z.string().max(LIMITS.name), z.string().max(LIMITS.title))
  .refine((words) => Object.keys(words).length <= 2 * SETTING_LIMITS.list);

/** The event that keeps the narrator's own setting, whose part differs by system. */
export const keptSettingEvent = (rules?: PartRules) => ({
  settingKept: {
    yaml: z.string().max(SETTING_LIMITS.letters),
    setting: shape({ ...sharedFields, id: settingId, words: storedWords, part: partSchema(rules) }),
  },
});
