// A setting's file, which has a part for each rule system.
import { issuesIn, LIMITS, line, shape, type System } from '#kernel';
import { partSchema, SETTING_LIMITS, settingId, sharedFields } from './fields.ts';
import { SHARED_WORDS, type WordGroup } from './rules.ts';
import { SHIPPED, type SettingFile } from './shipped.ts';

/** Keys such as "block story" hold a phrase. */
const isPhrase = (key: string) => / (uses|story)$/.test(key);

const defaultsOf = (groups: WordGroup[] = []) =>
  Object.assign({}, ...groups.map(({ words }) => words)) as Record<string, string>;

/** It keeps only the words that differ from the rules' own. */
function wordsSchema(groups?: WordGroup[]) {
  const ours = defaultsOf(groups);
  const fields = Object.keys(ours).map((key) => [
    key,
    line(`"${key}"`, isPhrase(key) ? LIMITS.title : SETTING_LIMITS.word).optional(),
  ]);
  return shape(Object.fromEntries(fields)).transform((words) =>
    Object.fromEntries(Object.entries(words).filter(([key, word]) => word !== ours[key])),
  );
}

const fileSchema = (systems: readonly System[]) =>
  shape({
    ...sharedFields,
    extends: settingId.optional(),
    words: wordsSchema([SHARED_WORDS]),
    ...Object.fromEntries(
      systems.map(({ id, setting }) => [
        id,
        partSchema(setting, { words: wordsSchema(setting?.words) }),
      ]),
    ),
  });

const isMapping = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

/** Words are laid over the base one by one. A list, of weapons for instance, replaces the base's whole. */
function laidOver(base: unknown, own: unknown, isTop = false): unknown {
  if (!isMapping(base) || !isMapping(own)) return own ?? base;
  const given = Object.entries(own).filter(([, value]) => value !== null);
  const laid = given.map(([key, value]) => [
    key,
    isTop || key === 'words' ? laidOver(Object.hasOwn(base, key) && base[key], value) : value,
  ]);
  return { ...base, ...Object.fromEntries(laid) };
}

export interface SettingMistake {
  path: PropertyKey[];
  message: string;
}

/** Whatever it leaves out comes from the shipped setting that it `extends`, or else from fantasy. */
export function settingFrom(
  systems: readonly System[],
  written: Record<string, unknown>,
): { file: SettingFile } | { mistakes: SettingMistake[] } {
  const base = SHIPPED[settingId.catch('fantasy').parse(written.extends)];
  const whole = laidOver({ ...base, name: '' }, written, true);
  const { data, issues } = issuesIn(fileSchema(systems), whole);
  if (data) return { file: data as unknown as SettingFile };
  return {
    mistakes: issues.map(({ path, message, ...issue }) => ({
      path: issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path,
      message,
    })),
  };
}
