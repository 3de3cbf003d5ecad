// M2 to M5
import { z } from 'zod';
import { actingSeat, enrol } from '../../campaign/cast.ts';
import { wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { isQuick, MOST, ROLES, type Character, type Item } from './character.ts';
import { command, matrix, name, quick } from './fields.ts';
import { dealt, largestFirst, type Matrix } from './matrix.ts';
import { READY_MADE, type ReadyMadeId } from './ready-made.ts';
import { diceNamed } from './setup.ts';
import type { MatrixTable } from './state.ts';

function checkArrays({ setup }: MatrixTable, ratings: Matrix): void {
  const array = diceNamed(largestFirst(setup.array));
  const copies = {
    actions: ratings.actions,
    approaches: ratings.approaches,
    specialisations: ratings.specialisations.map(({ die }) => die),
    saves: Object.values(ratings.saves),
  };
  for (const [place, dice] of Object.entries(copies)) {
    if (diceNamed(largestFirst(dice)) !== array)
      refuse(`The ${place} must use this table's array, each die once: ${array}.`);
  }
}

type Sheet = Pick<Character, 'name' | 'role' | 'ratings'> & { kit: Omit<Item, 'id'>[] };

export function bringIn(table: MatrixTable, sheet: Sheet, count = 1): void {
  if (sheet.role !== 'player' && !table.byNarrator)
    refuse('Only the narrator can add allies and foes.', 'forbidden');
  const { starPoints, gold } = isQuick(sheet.ratings) ? { starPoints: 0, gold: 0 } : table.setup;
  const characters = enrol(table, sheet.name, count).map((member) => ({
    ...sheet,
    ...member,
    kit: sheet.kit.map((item) => ({ ...item, id: table.newId('i') })),
    starPoints,
    gold,
    wounds: [],
    hits: 0,
    out: false,
    betterPlaced: false,
    treated: false,
    freeDetail: null,
  }));
  table.announce({
    type: 'charactersMade',
    characters,
    ...(!table.byNarrator && { player: actingSeat(table).name }),
  });
}

const role = z.enum(ROLES).default('player');

export const creationCommands = {
  makeCharacter: command('anyone', { name, role, matrix }, (table, { matrix, ...sheet }) => {
    checkArrays(table, matrix);
    bringIn(table, { ...sheet, ratings: matrix, kit: [] });
  }),

  takeReadyMade: command(
    'anyone',
    { name, role, readyMade: z.enum(Object.keys(READY_MADE) as ReadyMadeId[]) },
    (table, { readyMade, ...sheet }) => {
      const { deal, kit } = READY_MADE[readyMade];
      bringIn(table, {
        ...sheet,
        ratings: dealt(table.setup.array, deal),
        kit,
      });
    },
  ),

  addQuickNpcs: command(
    'narrator',
    {
      name,
      role: z.enum(['ally', 'foe']).default('foe'),
      count: wholeNumber('The number to add', 1, MOST.npcsAtOnce).default(1),
      ...quick,
    },
    (table, { name, role, count, ...ratings }) =>
      bringIn(table, { name, role, ratings, kit: [] }, count),
  ),
};
