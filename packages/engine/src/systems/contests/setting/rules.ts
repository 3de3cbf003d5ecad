import { wordGroup, type SettingRules } from '#setting';
import { ATTRIBUTES } from '../character/character.ts';
import { ACTIONS, CONTESTS } from '../fight/presets.ts';
import { SCHOOLS } from '../spells/spell.ts';
import type { Contests } from '../state.ts';
import { ATTRIBUTE_USES } from '../wording.ts';
import { relisted } from './lists.ts';
import { checkPart, partFields, type ContestsPart } from './part.ts';

const offered = Object.values(CONTESTS).flatMap(({ actions, guarding = [] }) => [
  ...actions,
  ...guarding,
]);

export const setting: SettingRules<Contests, ContestsPart> = {
  words: [
    wordGroup('Attributes and resources', [
      ...ATTRIBUTES,
      'health',
      'energy',
      'armour',
      ...Object.keys(SCHOOLS),
    ]),
    {
      title: 'What attributes are for',
      words: Object.fromEntries(ATTRIBUTES.map((name) => [`${name} uses`, ATTRIBUTE_USES[name]])),
    },
    {
      title: 'Actions',
      words: Object.fromEntries(
        offered.flatMap((id) => [
          [`${id} label`, ACTIONS[id].label],
          [`${id} story`, ACTIONS[id].text],
        ]),
      ),
    },
  ],
  fields: partFields,
  check: checkPart,
  open: ['readyMade', 'weapons', 'spells'],
  adopt: (table, now, was) => ({
    weapons: relisted(table, 'weapons', table.setup.weapons, [now.weapons, was.weapons]),
    spells: relisted(table, 'spells', table.setup.spells, [now.spells, was.spells]),
  }),
};
