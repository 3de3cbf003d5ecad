import { foeFace } from '#forecast';
import { known } from '#kernel';
import type { Setting } from '#setting';
import type { Attributes } from '../character/character.ts';
import type { ContestsSheet } from '../character/files.ts';
import type { ContestsPart } from '../setting/part.ts';

/** C17. `cost` is about what one is worth in player characters. */
export const RANKS = {
  minion: { best: 3, others: 2, baseHealth: 4, baseEnergy: 3, cost: 0.3 },
  regular: { best: 4, others: 3, baseHealth: 8, baseEnergy: 7, cost: 0.6 },
  elite: { best: 5, others: 3, baseHealth: 14, baseEnergy: 12, cost: 1 },
  boss: { best: 6, others: 4, baseHealth: 26, baseEnergy: 18, cost: 1.6 },
};
export type Rank = keyof typeof RANKS;

type Rare = 'spells' | 'fanatic';
export type Foe = Required<Omit<ContestsSheet, Rare>> & Pick<ContestsSheet, Rare>;
export type Kin = ContestsPart['bestiary'][number];

/** The setting says who they are, and their rank gives the numbers. */
export function foeOf({ part, look }: Setting<ContestsPart>, kin: Kin, rank: Rank): Foe {
  const { name, weapon: given, armour = 0, temperament, fanatic } = kin[rank];
  const { best, others, baseHealth, baseEnergy } = RANKS[rank];
  const weapon = typeof given === 'string' ? known(part.weapons[given]) : given;
  const attributes: Attributes = { brawn: others, agility: others, wisdom: others, charm: others };
  for (const attribute of weapon.attributes) attributes[attribute] = best;
  return {
    name,
    face: foeFace(kin[rank], look),
    kind: 'foe',
    attributes,
    weapons: [weapon],
    armour,
    baseHealth,
    baseEnergy,
    ...(fanatic && { fanatic }),
    pilot: { on: true, temperament },
  };
}
