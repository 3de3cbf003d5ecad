// New characters (M2 to M5).
import * as z from 'zod';
import { askForNod, isArming, isRearming } from '#belongings';
import { addCharacters, nameAndFace, type Batch } from '#cast';
import { joinFight } from '#fight';
import { refuse, wholeNumber } from '#kernel';
import { entryKey, readyMadeIn, settingAt } from '#setting';
import { command } from '../define-command.ts';
import { matrix, quick, role } from '../fields.ts';
import { dealOf, kitOf, type MatrixPart } from '../setting.ts';
import { diceNamed } from '../setup.ts';
import type { ActionMatrix, MatrixTable } from '../state.ts';
import { isQuick, MOST, type Character, type Item } from './character.ts';
import { dealt, largestFirst, type Matrix } from './matrix.ts';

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

type NewSheet = Pick<Character, 'name' | 'face' | 'role' | 'ratings'> & { kit: Omit<Item, 'id'>[] };

export function bringIn(table: MatrixTable, sheet: NewSheet, batch?: Batch<ActionMatrix>): void {
  if (sheet.role !== 'player' && !table.byNarrator)
    refuse('Only the narrator can add allies and foes.', 'forbidden');
  const { starPoints, gold } = isQuick(sheet.ratings) ? { starPoints: 0, gold: 0 } : table.setup;
  const fresh = {
    wounds: [],
    hits: 0,
    out: false,
    betterPlaced: false,
    treated: false,
    freeDetail: null,
  };
  const withId = (item: Omit<Item, 'id'>) => ({ ...item, id: table.newId('i') });
  const asked = isRearming(table) ? sheet.kit.filter((item) => isArming(item)) : [];
  const each = () => ({ kit: sheet.kit.filter((item) => !asked.includes(item)).map(withId) });
  const characters = addCharacters(
    table,
    { ...sheet, ...fresh, kit: [], starPoints, gold },
    { ...batch, each },
  );
  for (const { id } of characters)
    for (const item of asked) askForNod(table, id, { item: withId(item) });
  if (table.play.fight) for (const { id } of characters) joinFight(table, id, { untold: true });
}

const newcomer = { ...nameAndFace, role: role.default('player') };

export const creationCommands = {
  makeCharacter: command('anyone', { ...newcomer, matrix }, (table, { matrix, ...sheet }) => {
    checkArrays(table, matrix);
    bringIn(table, { ...sheet, ratings: matrix, kit: [] });
  }),

  takeReadyMade: command(
    'anyone',
    { ...newcomer, readyMade: entryKey },
    (table, { readyMade, ...sheet }) => {
      const chosen = readyMadeIn(settingAt<MatrixPart>(table).part.readyMade, readyMade);
      const ratings = dealt(table.setup.array, dealOf(chosen));
      bringIn(table, { ...sheet, ratings, kit: kitOf(chosen) }, { suits: chosen.face });
    },
  ),

  addQuickNpcs: command(
    'narrator',
    {
      ...nameAndFace,
      role: z.enum(['ally', 'foe']).default('foe'),
      count: wholeNumber('The number to add', 1, MOST.npcsAtOnce).default(1),
      ...quick,
    },
    (table, { name, face, role, count, ...ratings }) =>
      bringIn(table, { name, face, role, ratings, kit: [] }, { count }),
  ),
};
