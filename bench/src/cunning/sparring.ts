// The parties that cunning learns on. They are made up at random, so that every real sheet is a fair test.
import type { Random } from '../../../packages/engine/src/dice/random.ts';
import {
  ARMOURS,
  BASE_ENERGY,
  BASE_HEALTH,
  MOST,
} from '../../../packages/engine/src/systems/contests/character/character.ts';
import { FANTASY } from '../../../packages/engine/src/systems/contests/setting/part.ts';
import type { Sheet, Terms } from '../../../packages/engine/src/systems/contests/testing/mirror.ts';

function randomSheet(random: Random, isOrdinary: boolean): Sheet {
  const weapon = random.pick(Object.values(FANTASY.weapons).filter(({ damage }) => damage > 1));
  const score = () => random.between(2, 4);
  const attributes = { brawn: score(), agility: score(), wisdom: score(), charm: score() };
  for (const attribute of weapon.attributes) attributes[attribute] = random.between(4, 6);
  const size = random.pick([4, 8, 10, 12, 12, 14, 20]);
  return {
    attributes,
    weapons: [weapon],
    armour: random.pick(ARMOURS),
    baseHealth: isOrdinary ? BASE_HEALTH : size,
    baseEnergy: isOrdinary ? BASE_ENERGY : Math.ceil((size * random.between(5, 13)) / 10),
  };
}

function randomTerms(random: Random): Terms {
  if (random.oneIn(9)) return { kind: 'race', pressure: random.between(1, 4) };
  return { kind: 'fight', pressure: random.oneIn(4) ? random.between(1, 4) : 0 };
}

export interface Bout {
  sides: [Sheet[], Sheet[]];
  terms: Terms;
}

/** A party against its like, since a foregone fight teaches nothing. */
export function randomBout(random: Random): Bout {
  const size = random.pick([1, 1, 1, 2, 2, 2, 3, 4, 5]);
  // Like people, fanatics fight on when a bot would give up.
  const fanatic = random.oneIn(4);
  // Foes come in all sizes, but player characters have the rules' own health and energy.
  const isOrdinary = random.oneIn(2);
  const party = Array.from({ length: size }, () => ({
    ...randomSheet(random, isOrdinary),
    fanatic,
  }));
  return { sides: [party, party], terms: randomTerms(random) };
}

/** Half the time one side trades health for energy, to reach states that like bidders seldom would. */
export function withEnergyForHealth({ sides: [party, rivals], terms }: Bout, random: Random): Bout {
  const trade = random.pick([1, 1, 1.3, 1.7]);
  const traded = rivals.map((sheet) => ({
    ...sheet,
    baseHealth: Math.ceil(sheet.baseHealth / trade),
    baseEnergy: Math.min(MOST.energy, Math.round(sheet.baseEnergy * trade)),
  }));
  return { sides: [party, traded], terms };
}
