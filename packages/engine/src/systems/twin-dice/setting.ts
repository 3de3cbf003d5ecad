// What a setting's file says for Twin Dice.
import * as z from 'zod';
import { ROLES, type Role } from '#cast';
import { foeFace } from '#forecast';
import { allDiffer, shape } from '#kernel';
import {
  bestiaryOf,
  foeFields,
  keyed,
  listOf,
  SETTING_LIMITS,
  tileFields,
  wordGroup,
} from '#setting';
import type { Setting, SettingRules } from '#setting';
import { ACTIONS, APPROACHES, KINDS, MOST, TRAITS } from './character/character.ts';
import type { AttemptTable, Character, Intent, Row } from './character/character.ts';
import { rowName, sheetFields } from './fields.ts';
import type { TwinDice } from './state.ts';
import { USES } from './wording.ts';

export interface Npc extends Pick<Character, 'name' | 'face' | 'dice' | 'harmLimit'> {
  role: Exclude<Role, 'player'>;
  rows: AttemptTable;
}

const RANGE = /^(\d\d?)(?:[-–](\d\d?))?(?: (wound|stress|defend|other))?$/;
const AS_A_RANGE = 'Write a row as "bite: 4-6" or "howl: 5-8 stress".';

const rows = z
  .record(
    rowName,
    z.union([z.int(), z.string()], AS_A_RANGE).refine((it) => RANGE.test(`${it}`), AS_A_RANGE),
  )
  .refine(
    (all) => Object.keys(all).length > 0 && Object.keys(all).length <= MOST.rows,
    `An attempt table has 1 to ${MOST.rows} rows of each kind.`,
  );

const moves = listOf(rowName, 2, SETTING_LIMITS.list).refine(
  allDiffer,
  'Something is listed twice.',
);

const foe = shape({
  ...foeFields,
  role: z.enum(ROLES).exclude(['player']).optional(),
  harmLimit: sheetFields.harmLimit.optional(),
  dice: sheetFields.dice,
  actions: rows,
  approaches: rows,
});

const fields = {
  readyMade: keyed(shape({ ...tileFields, dice: sheetFields.dice }), SETTING_LIMITS.readyMade),
  bestiary: bestiaryOf(foe),
  moves: shape({ wound: moves, stress: moves, defend: moves, other: moves, approaches: moves }),
};

export type TwinDicePart = z.output<z.ZodObject<typeof fields>>;
type Entry = z.output<typeof foe>;

function rowOf([name, range]: [string, string | number]): Required<Row> {
  const [, from, to = from, intent = 'wound'] = RANGE.exec(`${range}`) ?? [];
  return { name, from: Number(from), to: Number(to), intent: intent as Intent };
}

const tableOf = ({ actions, approaches }: Entry): AttemptTable => ({
  action: Object.entries(actions).map(rowOf),
  approach: Object.entries(approaches)
    .map(rowOf)
    .map(({ intent, ...row }) => row),
});

export function npcOf({ look }: Setting, entry: Entry): Npc {
  const { name, role = 'foe', dice, harmLimit = null } = entry;
  return { name, face: foeFace(entry, look, role), role, dice, harmLimit, rows: tableOf(entry) };
}

export const setting: SettingRules<TwinDice, TwinDicePart> = {
  words: [
    wordGroup('Actions and approaches', [...ACTIONS, ...APPROACHES]),
    wordGroup(
      'Traits',
      KINDS.flatMap((kind) => Object.values(TRAITS[kind])),
    ),
    wordGroup('Stress', ['stress', 'stressed', 'insane', 'madness']),
    {
      title: 'What actions and approaches are for',
      words: Object.fromEntries(Object.entries(USES).map(([name, use]) => [`${name} uses`, use])),
    },
  ],
  fields,
  open: ['readyMade'],
  check({ bestiary }, mistake) {
    for (const [group, { foes }] of bestiary.entries())
      for (const [at, entry] of foes.entries())
        for (const kind of KINDS)
          for (const { name, from, to } of tableOf(entry)[kind])
            if (from < 1 || from > to || to > entry.dice[kind])
              mistake(
                ['bestiary', group, 'foes', at, kind === 'action' ? 'actions' : 'approaches', name],
                `The range of "${name}" must run upwards, within 1 to ${entry.dice[kind]}.`,
              );
  },
};
