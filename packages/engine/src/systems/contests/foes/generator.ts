// C17: foes on the fly.
import type { Band, FoeRules } from '#assembly';
import type { Random } from '#dice';
import { foeName, numbered } from '#forecast';
import { capitalised } from '#kernel';
import { ATTRIBUTES, maxHealth, MOST } from '../character/character.ts';
import { TEMPERAMENTS } from '../setup.ts';
import { BESTIARY, RANKS, type Foe, type Rank } from './bestiary.ts';

const ranks = Object.keys(RANKS) as Rank[];
const kins = Object.values(BESTIARY);
const within = (most: number, value: number) => Math.max(1, Math.min(most, Math.round(value)));

function scaled(foe: Foe, by: number): Foe {
  return {
    ...foe,
    baseHealth: within(MOST.health, foe.baseHealth * by),
    baseEnergy: within(MOST.energy, foe.baseEnergy * by),
  };
}

/** Someone with a name of their own is armed as people are, unless the name says otherwise. */
function kinsFor(name: string) {
  const { smugglers, deserters, wolves } = BESTIARY;
  return /\b(wol(f|ves)|hound|dog|rat|bear|beast)s?\b/i.test(name)
    ? [wolves]
    : [smugglers, deserters];
}

function foe(rank: Rank, random: Random, name?: string): Foe {
  const base = random.pick(name ? kinsFor(name) : kins)[rank];
  const knack = random.pick(ATTRIBUTES);
  return {
    ...base,
    name: foeName(random),
    attributes: { ...base.attributes, [knack]: Math.min(6, base.attributes[knack] + 1) },
    pilot: { on: true, temperament: random.pick(TEMPERAMENTS) },
  };
}

/** A named leader and followers. What is too little for one more follower toughens the leader. */
function band(strength: number, random: Random): Band {
  const kin = random.pick(kins);
  const name = foeName(random);
  const share = random.between(35, 70) / 100;
  const leader = ranks.findLast((rank) => RANKS[rank].cost <= strength * share) ?? 'minion';
  const lesser = ranks.slice(0, Math.max(1, ranks.indexOf(leader)));
  const followers: Rank[] = [];
  let left = strength - RANKS[leader].cost;
  while (followers.length < MOST.foesAtOnce) {
    const wanted = random.pick(lesser);
    const rank = RANKS[wanted].cost <= left ? wanted : 'minion';
    if (RANKS[rank].cost > left) break;
    followers.push(rank);
    left -= RANKS[rank].cost;
  }
  followers.sort((a, b) => RANKS[b].cost - RANKS[a].cost);
  return {
    title: kin.title,
    sheets: [
      { ...scaled(kin[leader], 1 + (1.5 * left) / RANKS[leader].cost), name },
      ...numbered(followers.map((rank) => kin[rank])),
    ],
  };
}

function describe(foe: Foe): string {
  const arms = foe.weapons.map(({ name }) => name.toLowerCase());
  const facts = [
    foe.pilot.temperament,
    ...arms,
    `${maxHealth(foe)} health`,
    `${foe.baseEnergy} energy`,
  ];
  return capitalised(facts.join(' · '));
}

export const foes: FoeRules = {
  bestiary: kins.map((kin) => ({ title: kin.title, sheets: ranks.map((rank) => kin[rank]) })),
  describe,
  ranks,
  foe,
  band,
};
