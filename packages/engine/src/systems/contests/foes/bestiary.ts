import { fittingFace } from '#campaign';
import { known } from '#kernel';
import type { Attributes } from '../character/character.ts';
import type { ContestsSheet } from '../character/files.ts';
import { STARTING_WEAPONS, type Weapon } from '../character/weapons.ts';
import type { Temperament } from '../setup.ts';

/** C17. `cost` is about what one is worth in player characters. */
export const RANKS = {
  minion: { best: 3, others: 2, baseHealth: 4, baseEnergy: 3, cost: 0.3 },
  regular: { best: 4, others: 3, baseHealth: 8, baseEnergy: 7, cost: 0.6 },
  elite: { best: 5, others: 3, baseHealth: 14, baseEnergy: 12, cost: 1 },
  boss: { best: 6, others: 4, baseHealth: 26, baseEnergy: 18, cost: 1.6 },
};
export type Rank = keyof typeof RANKS;

export type Foe = Required<Omit<ContestsSheet, 'spells'>> & Pick<ContestsSheet, 'spells'>;
type Arms = Omit<Weapon, 'id'>;

export function startingWeapon(weapon: string): Arms {
  const { id, ...arms } = known(STARTING_WEAPONS.find(({ id }) => id === `w0-${weapon}`));
  return arms;
}
const TEETH: Arms = { name: 'Teeth', attributes: ['agility'], die: 8, damage: 2 };
const JAWS: Arms = { name: 'Great jaws', attributes: ['brawn'], die: 6, damage: 4 };
const CINDERS: Arms = { name: 'Cinders', attributes: ['wisdom'], die: 8, damage: 3 };
const DIRGE: Arms = { name: 'A dirge', attributes: ['charm'], die: 6, damage: 4 };

type Entry = [name: string, weapon: Arms, armour: number, temperament: Temperament];

function foe(rank: Rank, [name, weapon, armour, temperament]: Entry): Foe {
  const { best, others, baseHealth, baseEnergy } = RANKS[rank];
  const attributes: Attributes = { brawn: others, agility: others, wisdom: others, charm: others };
  for (const attribute of weapon.attributes) attributes[attribute] = best;
  const pilot = { on: true, temperament };
  return {
    name,
    face: fittingFace({ name, role: 'foe' }),
    kind: 'foe',
    attributes,
    weapons: [weapon],
    armour,
    baseHealth,
    baseEnergy,
    pilot,
  };
}

const kin = (title: string, ...[minion, regular, elite, boss]: [Entry, Entry, Entry, Entry]) => ({
  title,
  minion: foe('minion', minion),
  regular: foe('regular', regular),
  elite: foe('elite', elite),
  boss: foe('boss', boss),
});

export const BESTIARY = {
  smugglers: kin(
    'Saltmarsh smugglers',
    ['Deckhand', startingWeapon('dagger'), 0, 'reckless'],
    ['Lookout', startingWeapon('shortbow'), 0, 'cautious'],
    ['Harpooner', startingWeapon('crossbow'), 2, 'cunning'],
    ['Smuggler captain', startingWeapon('rapier'), 2, 'cunning'],
  ),
  deserters: kin(
    'Unpaid soldiers',
    ['Camp follower', startingWeapon('dagger'), 0, 'cautious'],
    ['Deserter', startingWeapon('broadsword'), 2, 'cautious'],
    ['Gatebreaker', startingWeapon('maul'), 2, 'reckless'],
    ['Turncoat marshal', startingWeapon('broadsword'), 4, 'cunning'],
  ),
  cult: kin(
    'The cult of the last ember',
    ['Novice', startingWeapon('dagger'), 0, 'reckless'],
    ['Ash-bearer', startingWeapon('broadsword'), 0, 'reckless'],
    ['Ember priest', CINDERS, 0, 'cunning'],
    ['Keeper of the coal', CINDERS, 2, 'cunning'],
  ),
  wolves: kin(
    'A winter pack',
    ['Lean wolf', TEETH, 0, 'cautious'],
    ['Grey wolf', TEETH, 0, 'cunning'],
    ['Moor hound', JAWS, 0, 'reckless'],
    ['Pack mother', JAWS, 2, 'cunning'],
  ),
  drowned: kin(
    'The drowned watch',
    ['Wrack-walker', startingWeapon('dagger'), 0, 'reckless'],
    ['Drowned sentry', startingWeapon('broadsword'), 2, 'reckless'],
    ['Bell-ringer', DIRGE, 0, 'cautious'],
    ['Drowned keeper', startingWeapon('maul'), 4, 'cunning'],
  ),
};
