// NPCs on the fly, each with an attempt table of its own (T10).
import type { Luck } from '../../../dice/luck.ts';
import { foeName, numbered, several } from '../../../forecast/names.ts';
import type { Band, FoeRules } from '../../../forecast/rules.ts';
import { known } from '../../../kernel/refusal.ts';
import { MOST, type Intent, type Row, type Sides } from '../character.ts';
import { READY_MADE, type Npc } from '../ready-made.ts';
import { adventure } from './adventure.ts';

/** `reach` is about the share of a die's faces that succeed. */
const RANKS = {
  minion: { dice: [6, 8], harmLimit: 1, reach: 0.3 },
  regular: { dice: [6, 8], harmLimit: 2, reach: 0.45 },
  elite: { dice: [8, 10], harmLimit: 4, reach: 0.6 },
  boss: { dice: [10, 12], harmLimit: 7, reach: 0.7 },
} satisfies Record<string, { dice: Sides[]; harmLimit: number; reach: number }>;
type Rank = keyof typeof RANKS;

// prettier-ignore
const ACTIONS: Record<Intent, string[]> = {
  wound: ['lunge', 'hack', 'hurl something heavy', 'kick a knee', 'loose a bolt', 'throttle', 'barge', 'go for the eyes'],
  stress: ['name your fear', 'laugh too long', 'promise worse', 'show a trophy', 'stare'],
  defend: ['give ground', 'parry', 'duck behind cover'],
  other: ['call for help', 'douse the light', 'bar the way', 'grab the prize'],
};
// prettier-ignore
const APPROACHES = ['cold', 'frantic', 'gloating', 'measured', 'sly', 'savage', 'weary', 'showy', 'grim', 'eager'];

function twoOf(names: string[], luck: Luck): string[] {
  const first = luck.pick(names);
  return [first, luck.pick(names.filter((name) => name !== first))];
}

function foe(rank: Rank, luck: Luck): Npc {
  const { dice, harmLimit, reach } = RANKS[rank];
  const [action, approach] = [luck.pick(dice), luck.pick(dice)];
  const row = (name: string, sides: number): Row => {
    const faces = Math.max(1, Math.round(sides * reach) + luck.between(-1, 1));
    const to = sides - luck.between(0, 1);
    return { name, from: to - faces + 1, to };
  };
  const actionRow = (name: string, intent: Intent) => ({ ...row(name, action), intent });
  const quirk = luck.pick(['defend', 'other'] as const);
  const rows = {
    action: [
      ...twoOf(ACTIONS.wound, luck).map((name) => actionRow(name, 'wound')),
      actionRow(luck.pick(ACTIONS.stress), 'stress'),
      actionRow(luck.pick(ACTIONS[quirk]), quirk),
    ],
    approach: twoOf(APPROACHES, luck).map((name) => row(name, approach)),
  };
  return { name: foeName(luck), role: 'foe', dice: { action, approach }, harmLimit, rows };
}

const GANGS = ['Bravo', 'Raider', 'Bailiff', 'Poacher', 'Cultist'];
const HEADS_PER_STRENGTH = 1.7;

/** A leader and a gang. What is too little for a whole member makes a frailer one. */
function band(strength: number, luck: Luck): Band {
  const follower = { ...foe('elite', luck), name: luck.pick(GANGS) };
  const leader = foe('boss', luck);
  const heads = Math.min(MOST.atOnce, strength * HEADS_PER_STRENGTH);
  const sheets = [leader, ...several(Math.ceil(heads) - 1, follower)].map((npc, index) => ({
    ...npc,
    harmLimit: Math.ceil(known(npc.harmLimit) * Math.min(1, heads - index)),
  }));
  return { title: `${leader.name}'s gang`, sheets: numbered(sheets) };
}

function describe({ dice, harmLimit, rows }: Npc): string {
  const limit = harmLimit ? `drops at ${harmLimit} harm` : 'no harm limit';
  return `d${dice.action} and d${dice.approach} · ${limit} · ${rows.action.map(({ name }) => name).join(', ')}`;
}

export const foes: FoeRules = {
  bestiary: Object.entries(READY_MADE).map(([title, sheets]) => ({ title, sheets })),
  adventure,
  describe,
  ranks: Object.keys(RANKS),
  foe,
  band,
};
