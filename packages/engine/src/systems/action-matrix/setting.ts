// What a setting's file says for Action Matrix. There, rows, columns and saves are numbered from 1.
import * as z from 'zod';
import { allDiffer, folded, LIMITS, line, optionalLine, shape, wholeNumber } from '#kernel';
import { bestiaryOf, foeFields, keyed, listOf, SETTING_LIMITS, startingPart } from '#setting';
import { tileFields, wordGroup, type SettingRules } from '#setting';
import { MOST, type Item } from './character/character.ts';
import { cellAt, mayAllBeStars, SAVE_NAMES, SIZE, STARS, type Deal } from './character/matrix.ts';
import { die, quick, settings } from './fields.ts';
import { ARRAYS, attackRows, healingRows, type Setup } from './setup.ts';
import type { ActionMatrix } from './state.ts';

const place = wholeNumber('A row, column or save', 1, SIZE);
const places = (least: number) =>
  listOf(place, least, SIZE).refine(allDiffer, 'A number is listed twice.');
const cell = z.tuple([place, place], 'A cell is [action, approach], each from 1 to 6.');
const text = optionalLine('The description', LIMITS.phrase).optional();
const thing = { name: line('The name', LIMITS.name), die: die.optional(), text };

const star = z.union(
  [shape({ action: place, lore: text }), shape({ approach: place, lore: text })],
  'A star is an action or an approach from 1 to 6, and its lore.',
);
const qualityOf = (one: z.output<typeof star>) =>
  'action' in one ? one.action - 1 : SIZE + one.approach - 1;

const readyMade = shape({
  ...tileFields,
  actions: places(SIZE),
  approaches: places(SIZE),
  cells: listOf(cell, SIZE, SIZE).refine(
    (all) => allDiffer(all.map(String)),
    'A cell is listed twice.',
  ),
  saves: places(SIZE),
  stars: listOf(star, STARS, STARS).refine(
    (all) => mayAllBeStars(all.map(qualityOf)),
    'The stars are an action, an approach and one more of either.',
  ),
  kit: listOf(
    z.discriminatedUnion('kind', [
      shape({ kind: z.literal('skill'), ...thing }),
      shape({
        kind: z.literal('gear'),
        ...thing,
        uses: wholeNumber('Uses', 0, MOST.uses).optional(),
      }),
      shape({ kind: z.literal('spell'), ...thing, cell }),
    ]),
    0,
    MOST.ticked,
  ),
});

const fields = {
  actions: settings.actions,
  approaches: settings.approaches,
  attacks: places(0),
  heals: places(0),
  spells: listOf(shape({ ...thing, cell }), 0, SETTING_LIMITS.arms),
  readyMade: keyed(readyMade, SETTING_LIMITS.readyMade),
  bestiary: bestiaryOf(shape({ ...foeFields, ...quick })),
};

export type MatrixPart = z.output<z.ZodObject<typeof fields>>;
type ReadyMade = z.output<typeof readyMade>;

const fromZero = (numbers: number[]) => numbers.map((number) => number - 1);
const fromOne = (numbers: number[]) => numbers.map((number) => number + 1);
const cellOf = ([action, approach]: [number, number]) => cellAt(action - 1, approach - 1);

export const dealOf = ({ actions, approaches, cells, saves, stars }: ReadyMade): Deal => ({
  actions: fromZero(actions),
  approaches: fromZero(approaches),
  cells: cells.map(cellOf),
  saves: fromZero(saves),
  stars: stars.map((one) => ({ quality: qualityOf(one), lore: one.lore ?? '' })),
});

export const kitOf = ({ kit }: ReadyMade): Omit<Item, 'id'>[] =>
  kit.map(({ text = '', ...item }) => {
    if (item.kind === 'spell') return { ...item, cell: cellOf(item.cell), text };
    return { ...(item.kind === 'skill' && { die: 6 }), ...item, text };
  });

export const FANTASY = startingPart<MatrixPart>('action-matrix');

export const STARTING_SETUP: Setup = {
  actions: FANTASY.actions,
  approaches: FANTASY.approaches,
  array: ARRAYS.Standard,
  starPoints: 3,
  gold: 1,
  skills: true,
  gear: true,
  spellcasting: true,
  spellcrafting: true,
};

export const setting: SettingRules<ActionMatrix, MatrixPart> = {
  words: [wordGroup('Points and saves', ['gold', ...Object.values(SAVE_NAMES)])],
  fields,
  open: ['readyMade', 'spells', 'actions', 'approaches', 'attacks', 'heals'],
  check({ actions, approaches }, mistake) {
    if (!allDiffer([...actions, ...approaches].map(folded)))
      mistake(['actions'], 'Each action and approach needs a name of its own.');
  },
  adopt: (_, { actions, approaches, attacks, heals }) => ({
    actions,
    approaches,
    attacks: fromZero(attacks),
    heals: fromZero(heals),
  }),
  asPlayed: (setup) => ({
    actions: setup.actions,
    approaches: setup.approaches,
    attacks: fromOne(attackRows(setup)),
    heals: fromOne(healingRows(setup)),
  }),
};
