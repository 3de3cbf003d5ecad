// NPCs on the fly, each with an attempt table of its own (T10).
import type { Band, FoeRules } from '#assembly';
import type { Random } from '#dice';
import { foeName, gang } from '#forecast';
import { known } from '#kernel';
import type { Setting } from '#setting';
import { twin, type Intent, type Row, type Sides } from '../character/character.ts';
import { npcOf, type Npc, type TwinDicePart } from '../setting.ts';

interface Build {
  dice: Sides[];
  harmLimit: number;
  /** About the share of a die's faces that succeed. */
  reach: number;
}

/** They succeed often, so that a rank is about as dangerous here as in the other systems. */
const RANKS = {
  minion: { dice: [6, 8], harmLimit: 2, reach: 0.9 },
  regular: { dice: [8, 10], harmLimit: 3, reach: 0.9 },
  elite: { dice: [8, 10], harmLimit: 6, reach: 0.9 },
  boss: { dice: [10, 12], harmLimit: 8, reach: 0.9 },
} satisfies Record<string, Build>;

function twoOf(names: string[], random: Random): string[] {
  const first = random.pick(names);
  return [first, random.pick(names.filter((name) => name !== first))];
}

/** A gang hits often and drops soon, since a fight of sturdy foes who miss takes a dozen rounds. */
const FOLLOWER: Build = { dice: [8, 10], harmLimit: 3, reach: 0.8 };
const LEADER: Build = { dice: [10, 12], harmLimit: 6, reach: 0.8 };

function npc(
  { part: { moves }, names }: Setting<TwinDicePart>,
  { dice, harmLimit, reach }: Build,
  random: Random,
): Npc {
  const [action, approach] = [random.pick(dice), random.pick(dice)];
  const row = (name: string, sides: number): Row => {
    const to = sides - random.between(0, 1);
    const faces = Math.min(to, Math.max(1, Math.round(sides * reach) + random.between(-1, 1)));
    return { name, from: to - faces + 1, to };
  };
  const actionRow = (name: string, intent: Intent) => ({ ...row(name, action), intent });
  const quirk = random.pick(['defend', 'other'] as const);
  const rows = {
    action: [
      ...twoOf(moves.wound, random).map((name) => actionRow(name, 'wound')),
      actionRow(random.pick(moves.stress), 'stress'),
      actionRow(random.pick(moves[quirk]), quirk),
    ],
    approach: twoOf(moves.approaches, random).map((name) => row(name, approach)),
  };
  return { name: foeName(names, random), role: 'foe', dice: { action, approach }, harmLimit, rows };
}

const HEADS_PER_STRENGTH = 1.4;

/** Keeps only the actions that wound. */
const armed = ({ rows, ...foe }: Npc): Npc => ({
  ...foe,
  rows: { ...rows, action: rows.action.filter(({ intent }) => intent === 'wound') },
});

/** Its ranges narrow with its harm limit, or one more frail foe would add a whole attack to each round. */
function weakened(foe: Npc, share: number): Npc {
  const exact = known(foe.harmLimit) * share;
  const harmLimit = Math.ceil(exact);
  // They also make up for the rounding, which would otherwise jump over a difficulty.
  const reach = (share * exact) / harmLimit;
  const narrowed = (row: Row) => ({
    ...row,
    from: row.to + 1 - Math.max(1, Math.round((row.to + 1 - row.from) * reach)),
  });
  const rows = twin((kind) => foe.rows[kind].map(narrowed));
  return { ...foe, rows, harmLimit };
}

function band(setting: Setting<TwinDicePart>, strength: number, random: Random): Band {
  const follower = {
    ...armed(npc(setting, FOLLOWER, random)),
    name: random.pick(setting.names.gangs),
  };
  return gang(npc(setting, LEADER, random), follower, strength * HEADS_PER_STRENGTH, weakened);
}

function describe({ dice, harmLimit, rows }: Npc): string {
  const limit = harmLimit ? `drops at ${harmLimit} harm` : 'no harm limit';
  return `d${dice.action} and d${dice.approach} · ${limit} · ${rows.action.map(({ name }) => name).join(', ')}`;
}

export const foes = (setting: Setting<TwinDicePart>): FoeRules => ({
  bestiary: setting.part.bestiary.map(({ title, foes }) => ({
    title,
    sheets: foes.map((entry) => npcOf(setting, entry)),
  })),
  describe,
  ranks: Object.keys(RANKS),
  foe: (rank: keyof typeof RANKS, random) => npc(setting, RANKS[rank], random),
  band: (strength, random) => band(setting, strength, random),
});
