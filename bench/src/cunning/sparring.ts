// The parties that cunning learns on. They are made up at random, so that every real sheet is a fair test.
import type { Random } from '../../../packages/engine/src/dice/random.ts';
import {
  ARMOURS,
  BASE_ENERGY,
  BASE_HEALTH,
  MOST,
} from '../../../packages/engine/src/systems/contests/character/character.ts';
import { RANKS } from '../../../packages/engine/src/systems/contests/foes/bestiary.ts';
import { FANTASY } from '../../../packages/engine/src/systems/contests/setting/part.ts';
import {
  readyMade,
  type Sheet,
  type Terms,
} from '../../../packages/engine/src/systems/contests/testing/mirror.ts';

const WEAPONS = Object.values(FANTASY.weapons).filter(({ damage }) => damage > 1);
const SPELLS = Object.values(FANTASY.spells);

/** All that bears on how a sheet fights with its first weapon. */
const likenessOf = ({ attributes, weapons: [weapon], armour, baseHealth, baseEnergy }: Sheet) =>
  [
    weapon?.name,
    weapon?.attributes.map((one) => attributes[one]),
    attributes.agility,
    armour,
    baseHealth,
    baseEnergy,
  ].join();
const HELD_OUT = new Set(readyMade(...Object.keys(FANTASY.readyMade)).map(likenessOf));

interface Build {
  baseHealth: number;
  baseEnergy: number;
  /** The attribute of their weapon. */
  best: number;
}

function randomSheet({ baseHealth, baseEnergy, best }: Build, random: Random): Sheet {
  const weapon = random.pick(WEAPONS);
  const score = () => random.between(1, 2) + random.between(0, 3);
  const attributes = { brawn: score(), agility: score(), wisdom: score(), charm: score() };
  for (const attribute of weapon.attributes) attributes[attribute] = best;
  const sheet = {
    attributes,
    weapons: random.oneIn(5) ? [...new Set([weapon, random.pick(WEAPONS)])] : [weapon],
    ...(random.oneIn(20) && { spells: [...new Set([random.pick(SPELLS), random.pick(SPELLS)])] }),
    armour: baseHealth < BASE_HEALTH ? random.pick([0, 0, 2]) : random.pick(ARMOURS),
    baseHealth,
    baseEnergy,
  };
  return HELD_OUT.has(likenessOf(sheet))
    ? randomSheet({ baseHealth, baseEnergy, best }, random)
    : sheet;
}

/** With the rules' own health and energy. */
const ordinary = (random: Random) =>
  randomSheet(
    { baseHealth: BASE_HEALTH, baseEnergy: BASE_ENERGY, best: random.between(4, 6) },
    random,
  );

/** Foes of any rank and some way off it, who are worth about so many player characters. */
function band(worth: number, random: Random): Sheet[] {
  const foes = [];
  for (let left = worth; left > 0.2;) {
    const { cost, best, baseHealth, baseEnergy } = random.pick(Object.values(RANKS));
    const scale = random.pick([0.8, 1, 1, 1, 1, 1.2, 1.5, 2]);
    if (cost * scale > left + 0.3) continue;
    left -= cost * scale;
    const energy = Math.round((scale * baseEnergy * random.between(8, 12)) / 10);
    const build = {
      best,
      baseHealth: Math.round(scale * baseHealth),
      baseEnergy: Math.min(MOST.energy, energy),
    };
    foes.push(randomSheet(build, random));
  }
  return foes;
}

/** One side trades health for energy, to reach states that like bidders seldom would. */
function withEnergyForHealth(party: Sheet[], random: Random): Sheet[] {
  const trade = random.pick([1.2, 1.5]);
  return party.map((sheet) => ({
    ...sheet,
    baseHealth: Math.ceil(sheet.baseHealth / trade),
    baseEnergy: Math.min(MOST.energy, Math.round(sheet.baseEnergy * trade)),
  }));
}

/** Mostly a party against its like, since a foregone fight teaches little. */
function randomSides(random: Random): [Sheet[], Sheet[]] {
  const size = random.oneIn(80)
    ? random.between(5, 10)
    : random.pick([1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 4]);
  // Like people, fanatics fight on when a bot would give up.
  const withNerve = (party: Sheet[], oneIn: number) =>
    random.oneIn(oneIn) ? party.map((sheet) => ({ ...sheet, fanatic: true })) : party;
  const people = Array.from({ length: size }, () => ordinary(random));
  if (random.oneIn(5)) {
    const players = people.map((sheet): Sheet => ({ ...sheet, kind: 'player' }));
    const foes = band((size * random.between(7, 15)) / 10, random);
    return [withNerve(players, 2), withNerve(foes, 6)];
  }
  const party = withNerve(random.oneIn(8) ? band(size, random) : people, 8);
  return [party, random.oneIn(8) ? withEnergyForHealth(party, random) : party];
}

function randomTerms(random: Random): Terms {
  if (random.oneIn(10)) return { kind: 'race', pressure: random.between(1, 4) };
  return { kind: 'fight', pressure: random.oneIn(7) ? random.between(1, 4) : 0 };
}

export interface Bout {
  sides: [Sheet[], Sheet[]];
  terms: Terms;
}

export const randomBout = (random: Random): Bout => ({
  sides: randomSides(random),
  terms: randomTerms(random),
});
