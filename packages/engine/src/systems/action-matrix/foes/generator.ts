// Quick NPCs on the fly (M5, M20, M21).
import type { Band, FoeRules } from '#assembly';
import type { Random } from '#dice';
import { foeFace, foeName, gang } from '#forecast';
import type { Names, Setting } from '#setting';
import type { Quick } from '../character/character.ts';
import type { MatrixPart } from '../setting.ts';

interface QuickNpc {
  name: string;
  role: 'foe';
  quick: Quick;
}

const quickNpc = (name: string, toughness: number, ...dice: number[]): QuickNpc => ({
  name,
  role: 'foe',
  quick: { dice, toughness },
});

/** One die is picked from each list. */
// prettier-ignore
const RANKS = {
  minion: { toughness: 2, dice: [[6, 8]] },
  regular: { toughness: 4, dice: [[8, 10]] },
  elite: { toughness: 6, dice: [[8, 10], [6, 8]] },
  boss: { toughness: 12, dice: [[10, 12], [8, 10]] },
};

function foe(names: Names, rank: keyof typeof RANKS, random: Random): QuickNpc {
  const { toughness, dice } = RANKS[rank];
  return quickNpc(
    foeName(names, random),
    toughness,
    ...dice.map((choices) => random.pick(choices)),
  );
}

const HEADS_PER_STRENGTH = 0.8;

/** Its dice shrink with its hits, or one more frail foe would add a whole attack to each round. */
function weakened({ name, quick: { toughness, dice } }: QuickNpc, share: number): QuickNpc {
  const shrunk = dice.map((sides) =>
    Math.max(2, 2 * Math.round((sides * (0.25 + 0.75 * share)) / 2)),
  );
  return quickNpc(name, Math.ceil(toughness * share), ...shrunk);
}

function band(names: Names, strength: number, random: Random): Band {
  const follower = { ...foe(names, 'elite', random), name: random.pick(names.gangs) };
  return gang(foe(names, 'boss', random), follower, strength * HEADS_PER_STRENGTH, weakened);
}

export const foes = ({ part, names, look }: Setting<MatrixPart>): FoeRules => ({
  bestiary: part.bestiary.map(({ title, foes }) => ({
    title,
    sheets: foes.map((one) => ({
      ...quickNpc(one.name, one.toughness, ...one.dice),
      face: foeFace(one, look),
    })),
  })),
  describe: ({ quick: { dice, toughness } }: QuickNpc) =>
    `${dice.map((sides) => `d${sides}`).join(' and ')} · falls after ${toughness === 1 ? '1 hit' : `${toughness} hits`}`,
  ranks: Object.keys(RANKS),
  foe: (rank: keyof typeof RANKS, random) => foe(names, rank, random),
  band: (strength, random) => band(names, strength, random),
});
