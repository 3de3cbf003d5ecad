// Quick NPCs on the fly (M5, M20, M21).
import type { Band, FoeRules } from '#assembly';
import type { Random } from '#dice';
import { foeName, gang, gangName } from '#forecast';
import { CREATURES, MACHINES, PEOPLE, quickNpc, type QuickNpc } from './bestiary.ts';

/** One die is picked from each list. */
// prettier-ignore
const RANKS = {
  minion: { toughness: 1, dice: [[4, 6]] },
  regular: { toughness: 3, dice: [[6, 8]] },
  elite: { toughness: 6, dice: [[8, 10], [6, 8]] },
  boss: { toughness: 12, dice: [[10, 12], [8, 10]] },
};

function foe(rank: keyof typeof RANKS, random: Random): QuickNpc {
  const { toughness, dice } = RANKS[rank];
  return quickNpc(foeName(random), toughness, ...dice.map((choices) => random.pick(choices)));
}

const HEADS_PER_STRENGTH = 0.8;

/** Its dice shrink with its hits, or one more frail foe would add a whole attack to each round. */
function weakened({ name, quick: { toughness, dice } }: QuickNpc, share: number): QuickNpc {
  const shrunk = dice.map((sides) =>
    Math.max(2, 2 * Math.round((sides * (0.25 + 0.75 * share)) / 2)),
  );
  return quickNpc(name, Math.ceil(toughness * share), ...shrunk);
}

function band(strength: number, random: Random): Band {
  const follower = { ...foe('elite', random), name: gangName(random) };
  return gang(foe('boss', random), follower, strength * HEADS_PER_STRENGTH, weakened);
}

export const foes: FoeRules = {
  bestiary: Object.entries({ People: PEOPLE, Creatures: CREATURES, Machines: MACHINES }).map(
    ([title, npcs]) => ({ title, sheets: Object.values(npcs) }),
  ),
  describe: ({ quick: { dice, toughness } }: QuickNpc) =>
    `${dice.map((sides) => `d${sides}`).join(' and ')} · falls after ${toughness === 1 ? '1 hit' : `${toughness} hits`}`,
  ranks: Object.keys(RANKS),
  foe,
  band,
};
