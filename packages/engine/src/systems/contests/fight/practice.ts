// A fight for one newcomer. It needs no loaded dice to show off an interrupt, a chain and a bid:
// Agility 6 always outranks Agility 1, and a reckless foe always interrupts.
import type { Practice, SharedCommand } from '#assembly';
import { known } from '#kernel';
import type { ContestsSheet } from '../character/files.ts';
import type { ContestsCommand } from '../commands.ts';
import { FANTASY } from '../setting/part.ts';
import type { Contests, Play } from '../state.ts';

const VISITOR = 'Wren';
const slow = (brawn: number, wisdom: number) => ({ brawn, agility: 1, wisdom, charm: 2 });
const reckless = { kind: 'foe', pilot: { temperament: 'reckless' } } as const;

const sheets: ContestsSheet[] = [
  {
    name: VISITOR,
    face: { emblem: 'swordwoman', colour: 'teal' },
    kind: 'player',
    attributes: { brawn: 3, agility: 6, wisdom: 3, charm: 2 },
    weapons: [known(FANTASY.weapons.rapier)],
    armour: 2,
  },
  {
    name: 'Bram',
    face: { emblem: 'dwarf-face', colour: 'blue' },
    kind: 'ally',
    attributes: slow(4, 3),
    weapons: [known(FANTASY.weapons.broadsword)],
    pilot: { temperament: 'cunning' },
  },
  {
    name: 'Orla',
    face: { emblem: 'pirate-captain', colour: 'red' },
    ...reckless,
    attributes: slow(2, 5),
    weapons: [known(FANTASY.weapons.shortbow)],
    baseHealth: 6,
    baseEnergy: 8,
  },
  {
    name: 'Krell',
    face: { emblem: 'executioner-hood', colour: 'rust' },
    ...reckless,
    attributes: slow(5, 2),
    weapons: [known(FANTASY.weapons.broadsword)],
    baseHealth: 7,
    baseEnergy: 8,
  },
];

export const practice: Practice<Contests> = {
  visitor: VISITOR,
  lentCommands: ['moveOn'],
  setUp(send: (by: string, command: ContestsCommand | SharedCommand) => Play, narrator, seat) {
    const [wren, bram, ...foes] = Object.keys(
      send(narrator, { type: 'bringInSheets', sheets }).characters,
    );
    send(narrator, { type: 'handCharacter', character: known(wren), seat });
    send(narrator, { type: 'setWindowSeconds', seconds: 0 });
    send(narrator, { type: 'startScene', title: 'Ambush at the docks', place: 'harbour-night' });
    send(narrator, {
      type: 'startContest',
      kind: 'fight',
      title: 'Practice fight',
      stakes: 'Whoever is routed loses the cargo.',
      parties: [
        { name: 'the crew', members: [known(wren), known(bram)] },
        { name: 'the smugglers', members: foes },
      ],
    });
  },
};
