import type { Character } from './character.ts';

export interface ReadyMade extends Pick<
  Character,
  'face' | 'attributes' | 'weapons' | 'spells' | 'armour'
> {
  title: string;
  knack: string;
}

/** Each spends 15 points, which is about what the dice give. */
export const READY_MADE = {
  duellist: {
    title: 'The Duellist',
    face: { emblem: 'swordwoman', colour: 'teal' },
    knack: 'Quick to cut in, hard to pin down.',
    attributes: { brawn: 3, agility: 5, wisdom: 3, charm: 4 },
    weapons: ['w0-rapier', 'w0-dagger'],
    armour: 2,
  },
  bulwark: {
    title: 'The Bulwark',
    face: { emblem: 'closed-barbute', colour: 'blue' },
    knack: 'Stands in the way, and stays standing.',
    attributes: { brawn: 5, agility: 3, wisdom: 4, charm: 3 },
    weapons: ['w0-broadsword'],
    armour: 6,
  },
  hunter: {
    title: 'The Hunter',
    face: { emblem: 'archer', colour: 'green' },
    knack: 'Sees it coming, and shoots first.',
    attributes: { brawn: 3, agility: 4, wisdom: 6, charm: 1 },
    weapons: ['w0-longbow', 'w0-dagger'],
    armour: 2,
  },
  envoy: {
    title: 'The Envoy',
    face: { emblem: 'carnival-mask', colour: 'violet' },
    knack: 'Lifts friends, needles foes, wins the room.',
    attributes: { brawn: 1, agility: 4, wisdom: 3, charm: 6 },
    weapons: ['w0-dagger'],
    spells: ['m0-knitbone', 'm0-eye', 'm0-lullaby'],
    armour: 0,
  },
  breaker: {
    title: 'The Breaker',
    face: { emblem: 'viking-head', colour: 'gold' },
    knack: 'Slow to swing. Only needs to once.',
    attributes: { brawn: 6, agility: 2, wisdom: 2, charm: 4 },
    weapons: ['w0-maul'],
    armour: 4,
  },
  scholar: {
    title: 'The Scholar',
    face: { emblem: 'owl', colour: 'sky' },
    knack: 'Has read about this, and knows the words.',
    attributes: { brawn: 2, agility: 4, wisdom: 5, charm: 4 },
    weapons: ['w0-crossbow'],
    spells: ['m0-lance', 'm0-mirror', 'm0-knitbone'],
    armour: 0,
  },
} satisfies Record<string, ReadyMade>;

export type ReadyMadeId = keyof typeof READY_MADE;
