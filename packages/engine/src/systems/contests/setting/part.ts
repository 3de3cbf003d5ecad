// What a setting's file says for Contests.
import * as z from 'zod';
import { shape } from '#kernel';
import { entryIn, entryKey, foeFields, groupTitle, keyed, listOf, SETTING_LIMITS } from '#setting';
import { startingPart, tileFields, type Mistake } from '#setting';
import { MOST } from '../character/character.ts';
import { attributes, sheetFields, spellFields, temperament, weaponFields } from '../fields.ts';

const weapon = shape(weaponFields);
const armour = sheetFields.armour.optional();

const foe = shape({
  ...foeFields,
  weapon: z.union(
    [entryKey, weapon],
    'Give the key of a weapon, or its name, attributes, die and damage.',
  ),
  armour,
  temperament,
  fanatic: sheetFields.fanatic,
});

export const partFields = {
  weapons: keyed(weapon, SETTING_LIMITS.arms),
  spells: keyed(shape(spellFields), SETTING_LIMITS.arms),
  readyMade: keyed(
    shape({
      ...tileFields,
      attributes,
      weapons: listOf(entryKey, 0, MOST.weapons),
      spells: listOf(entryKey, 0, MOST.spells).optional(),
      armour,
    }),
    SETTING_LIMITS.readyMade,
  ),
  bestiary: listOf(
    shape({
      title: groupTitle,
      /** Words in the names of an adventure's foes who are armed like this kin, or "anyone". */
      suits: listOf(entryKey, 0, SETTING_LIMITS.groups).optional(),
      minion: foe,
      regular: foe,
      elite: foe,
      boss: foe,
    }),
    1,
    SETTING_LIMITS.groups,
  ),
};

export type ContestsPart = z.output<z.ZodObject<typeof partFields>>;

export const FANTASY = startingPart<ContestsPart>('contests');

export function checkPart(part: ContestsPart, mistake: Mistake): void {
  function need(list: 'weapons' | 'spells', key: string, who: string, path: PropertyKey[]) {
    if (!entryIn<object>(part[list], key))
      mistake(path, `${who} needs "${key}" among the ${list}.`);
  }
  need('weapons', 'hands', 'Everyone', ['weapons']);
  for (const [id, sheet] of Object.entries(part.readyMade))
    for (const list of ['weapons', 'spells'] as const)
      for (const key of sheet[list] ?? []) need(list, key, sheet.title, ['readyMade', id, list]);
  for (const [at, { title, suits, ...ranks }] of part.bestiary.entries())
    for (const [rank, { name, weapon }] of Object.entries(ranks))
      if (typeof weapon === 'string')
        need('weapons', weapon, name, ['bestiary', at, rank, 'weapon']);
}
