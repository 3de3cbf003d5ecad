import type { Attribute } from '../character/character.ts';

export interface ActionPreset {
  label: string;
  /** How the story tells it when the player adds no words. */
  text: string;
  attribute: Attribute;
  /** `rivals` is a hostile action against nobody in particular, such as a proposal. */
  aim: 'foe' | 'friend' | 'rivals' | 'self';
  /** Offered only on one's turn, or only as an interruption. */
  only?: 'turn' | 'claim';
  effect?: 'support' | 'taunt' | 'withdraw';
}

/** The actions that need no typing (C15). */
const actions = {
  block: { label: 'Block', text: 'Blocks the way', attribute: 'brawn', aim: 'foe', only: 'claim' },
  dodge: { label: 'Dodge', text: 'Dodges aside', attribute: 'agility', aim: 'foe', only: 'claim' },
  footing: {
    label: 'Keep footing',
    text: 'Keeps their feet',
    attribute: 'agility',
    aim: 'foe',
    only: 'claim',
  },
  foresee: {
    label: 'See it coming',
    text: 'Sees it coming',
    attribute: 'wisdom',
    aim: 'foe',
    only: 'claim',
  },
  shove: { label: 'Shove', text: 'Shoves hard', attribute: 'brawn', aim: 'foe' },
  // These two are no longer offered, but stored games tell of them.
  spell: { label: 'Spell', text: 'Works a studied spell', attribute: 'wisdom', aim: 'foe' },
  hex: { label: 'Folk magic', text: 'Works a little folk magic', attribute: 'charm', aim: 'foe' },
  support: {
    label: 'Support',
    text: 'Lends support',
    attribute: 'charm',
    aim: 'friend',
    effect: 'support',
  },
  taunt: {
    label: 'Taunt',
    text: 'Throws out a taunt',
    attribute: 'charm',
    aim: 'foe',
    effect: 'taunt',
  },
  withdraw: {
    label: 'Withdraw',
    text: 'Tries to get away',
    attribute: 'agility',
    aim: 'self',
    only: 'turn',
    effect: 'withdraw',
  },
  propose: {
    label: 'Propose',
    text: 'Puts a proposal',
    attribute: 'charm',
    aim: 'rivals',
    only: 'turn',
  },
  argue: {
    label: 'Argue',
    text: 'Lays out the evidence',
    attribute: 'wisdom',
    aim: 'rivals',
    only: 'turn',
  },
  object: {
    label: 'Object',
    text: 'Picks a hole in it',
    attribute: 'wisdom',
    aim: 'foe',
    only: 'claim',
  },
  appeal: {
    label: 'Appeal',
    text: 'Appeals to the room',
    attribute: 'charm',
    aim: 'foe',
    only: 'claim',
  },
  cutIn: {
    label: 'Cut in',
    text: 'Cuts in before it lands',
    attribute: 'agility',
    aim: 'foe',
    only: 'claim',
  },
  intimidate: { label: 'Intimidate', text: 'Looms', attribute: 'brawn', aim: 'foe' },
  outrun: { label: 'Outrun', text: 'Puts on a burst of speed', attribute: 'agility', aim: 'foe' },
  shortcut: { label: 'Shortcut', text: 'Finds a shorter way', attribute: 'wisdom', aim: 'foe' },
  sneak: { label: 'Sneak', text: 'Slips past unseen', attribute: 'agility', aim: 'foe' },
  search: { label: 'Search', text: 'Looks and listens', attribute: 'wisdom', aim: 'foe' },
  distract: {
    label: 'Distract',
    text: 'Draws attention elsewhere',
    attribute: 'charm',
    aim: 'foe',
  },
  force: { label: 'Force', text: 'Uses brute force', attribute: 'brawn', aim: 'foe' },
  outwit: { label: 'Outwit', text: 'Spots the weak point', attribute: 'wisdom', aim: 'foe' },
  bluff: { label: 'Bluff', text: 'Tells a bold lie', attribute: 'charm', aim: 'foe' },
  chase: { label: 'Chase', text: 'Moves to head them off', attribute: 'agility', aim: 'foe' },
  challenge: { label: 'Challenge', text: 'Calls out a challenge', attribute: 'charm', aim: 'foe' },
} satisfies Record<string, ActionPreset>;

export type ActionId = keyof typeof actions;
export const ACTIONS: Record<ActionId, ActionPreset> = actions;

type Told = (loser: string, winner?: string) => string | undefined;

/** How each defeat is told. Each is in the past tense, which suits "the party" and "the foes" alike. */
const defeats = {
  fled: (loser) => `${loser} fled`,
  yielded: (loser) => `${loser} yielded`,
  conceded: (loser) => `${loser} conceded`,
  'out of arguments': (loser) => `${loser} ran out of arguments`,
  routed: (loser, winner) => winner && `${winner} routed ${loser}`,
  outplayed: (loser, winner) => winner && `${winner} outplayed ${loser}`,
  discovered: (loser, winner) => winner && `${winner} discovered ${loser}`,
  'slipped past': (loser, winner) => winner && `${winner} slipped past ${loser}`,
  'left behind': (loser, winner) => winner && `${winner} left ${loser} behind`,
} satisfies Record<string, Told>;

export type Defeat = keyof typeof defeats;
export const DEFEATS: Record<Defeat, Told> = defeats;

export interface ContestPreset {
  label: string;
  stakes: string;
  parties: [string, string];
  /** Completes "The watch: …" for a party that has lost. */
  defeat: Defeat;
  pressure: number;
  /** Whether weapons are offered first. They are legal in any contest. */
  armed: boolean;
  actions: ActionId[];
  /** The actions of the watch, if it has its own. */
  guarding?: ActionId[];
}

export const DEFAULT_PRESSURE = 3;
/** The pressure of a quick fight. */
export const QUICK_PRESSURE = 2;

/** In a heist or in stealth, the second party keeps watch and any others are intruders (C18). */
export const THE_WATCH = 'p2';
const guarding: ActionId[] = [
  'chase',
  'search',
  'challenge',
  'force',
  'support',
  'taunt',
  'withdraw',
];

/** The kinds of complex contest (C8, C18). */
const contests = {
  fight: {
    label: 'Fight',
    stakes: 'Whoever is routed must flee or yield.',
    parties: ['the party', 'the foes'],
    defeat: 'routed',
    pressure: 0,
    armed: true,
    actions: ['block', 'dodge', 'shove', 'support', 'taunt', 'footing', 'foresee', 'withdraw'],
  },
  negotiation: {
    label: 'Negotiation',
    stakes: "The losers accept the winners' terms.",
    parties: ['the party', 'the other side'],
    defeat: 'out of arguments',
    pressure: DEFAULT_PRESSURE,
    armed: false,
    actions: [
      'propose',
      'argue',
      'object',
      'appeal',
      'cutIn',
      'intimidate',
      'support',
      'taunt',
      'withdraw',
    ],
  },
  race: {
    label: 'Race',
    stakes: 'The losers arrive too late.',
    parties: ['the party', 'the rivals'],
    defeat: 'left behind',
    pressure: DEFAULT_PRESSURE,
    armed: false,
    actions: ['outrun', 'shortcut', 'shove', 'block', 'footing', 'support', 'taunt', 'withdraw'],
  },
  heist: {
    label: 'Heist',
    stakes: 'The crew gets the prize, or gets caught.',
    parties: ['the crew', 'the security'],
    defeat: 'outplayed',
    pressure: DEFAULT_PRESSURE,
    armed: false,
    actions: ['sneak', 'outwit', 'bluff', 'force', 'search', 'support', 'taunt', 'withdraw'],
    guarding,
  },
  stealth: {
    label: 'Stealth',
    stakes: 'The infiltrators slip past, or are discovered.',
    parties: ['the infiltrators', 'the watch'],
    defeat: 'outplayed',
    pressure: DEFAULT_PRESSURE,
    armed: false,
    actions: ['sneak', 'search', 'distract', 'force', 'support', 'taunt', 'withdraw'],
    guarding,
  },
} satisfies Record<string, ContestPreset>;

export type ContestKind = keyof typeof contests;
export const CONTESTS: Record<ContestKind, ContestPreset> = contests;
