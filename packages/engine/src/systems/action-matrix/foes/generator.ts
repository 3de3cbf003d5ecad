// Quick NPCs on the fly (M5, M20).
import type { Luck } from '../../../dice/luck.ts';
import { foeName } from '../../../forecast/names.ts';
import type { FoeRules } from '../../../forecast/rules.ts';
import { diceNamed } from '../setup.ts';
import { adventure } from './adventure.ts';
import { CREATURES, MACHINES, PEOPLE, quickNpc, type QuickNpc } from './bestiary.ts';

/** One die is picked from each list. */
const RANKS = {
  minion: { toughness: 1, dice: [[4, 6]] },
  regular: { toughness: 3, dice: [[6, 8]] },
  elite: {
    toughness: 3,
    dice: [
      [8, 10],
      [6, 8],
    ],
  },
  boss: {
    toughness: 6,
    dice: [
      [10, 12],
      [8, 10],
    ],
  },
};

function foe(rank: keyof typeof RANKS, luck: Luck): QuickNpc {
  const { toughness, dice } = RANKS[rank];
  return quickNpc(foeName(luck), toughness, ...dice.map((choices) => luck.pick(choices)));
}

export const foes: FoeRules = {
  bestiary: Object.entries({ People: PEOPLE, Creatures: CREATURES, Machines: MACHINES }).map(
    ([title, npcs]) => ({ title, sheets: Object.values(npcs) }),
  ),
  adventure,
  describe: ({ quick: { dice, toughness } }: QuickNpc) =>
    `${diceNamed(dice)} · falls after ${toughness === 1 ? '1 hit' : `${toughness} hits`}`,
  ranks: Object.keys(RANKS),
  foe,
};
