// C17: foes on the fly.
import type { Band, FoeRules } from '#assembly';
import type { Random } from '#dice';
import { foeName, numbered } from '#forecast';
import { capitalised, say, wordsIn } from '#kernel';
import type { Setting } from '#setting';
import { ATTRIBUTES, maxHealth, MOST } from '../character/character.ts';
import type { ContestsPart } from '../setting/part.ts';
import { TEMPERAMENTS } from '../setup.ts';
import { foeOf, RANKS, type Foe, type Kin, type Rank } from './bestiary.ts';

const ranks = Object.keys(RANKS) as Rank[];
const within = (most: number, value: number) => Math.max(1, Math.min(most, Math.round(value)));

function scaled(foe: Foe, by: number): Foe {
  return {
    ...foe,
    baseHealth: within(MOST.health, foe.baseHealth * by),
    baseEnergy: within(MOST.energy, foe.baseEnergy * by),
  };
}

/** Someone with a name of their own is armed as people are, unless the name says otherwise. */
function kinsFor(kins: Kin[], name: string): Kin[] {
  const words = wordsIn(name).flatMap((word) => [word, word.replace(/s$/, '')]);
  const suiting = (wanted: string[]) =>
    kins.filter(({ suits }) => suits?.some((word) => wanted.includes(word)));
  return [suiting(words), suiting(['anyone'])].find(({ length }) => length) ?? kins;
}

function foe(setting: Setting<ContestsPart>, rank: Rank, random: Random, name?: string): Foe {
  const kins = setting.part.bestiary;
  const base = foeOf(setting, random.pick(name ? kinsFor(kins, name) : kins), rank);
  const knack = random.pick(ATTRIBUTES);
  return {
    ...base,
    name: foeName(setting.names, random),
    attributes: { ...base.attributes, [knack]: Math.min(6, base.attributes[knack] + 1) },
    pilot: { on: true, temperament: random.pick(TEMPERAMENTS) },
  };
}

/** A named leader and followers. What is too little for one more follower toughens the leader. */
function band(setting: Setting<ContestsPart>, strength: number, random: Random): Band {
  const kin = random.pick(setting.part.bestiary);
  const name = foeName(setting.names, random);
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
      { ...scaled(foeOf(setting, kin, leader), 1 + (1.5 * left) / RANKS[leader].cost), name },
      ...numbered(followers.map((rank) => foeOf(setting, kin, rank))),
    ],
  };
}

function describe(setting: Setting, foe: Foe): string {
  const arms = foe.weapons.map(({ name }) => name.toLowerCase());
  const facts = [
    foe.pilot.temperament + (foe.fanatic ? ' fanatic' : ''),
    ...arms,
    say(setting, `${maxHealth(foe)} health`),
    say(setting, `${foe.baseEnergy} energy`),
  ];
  return capitalised(facts.join(' · '));
}

export const foes = (setting: Setting<ContestsPart>): FoeRules => ({
  bestiary: setting.part.bestiary.map((kin) => ({
    title: kin.title,
    sheets: ranks.map((rank) => foeOf(setting, kin, rank)),
  })),
  describe: (sheet) => describe(setting, sheet),
  ranks,
  foe: (rank: Rank, random, name) => foe(setting, rank, random, name),
  band: (strength, random) => band(setting, strength, random),
});
