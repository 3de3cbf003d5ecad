// A combat for one newcomer. The bandits hit often and drop soon, so it shows scratched faces and ends quickly.
import type { Practice, SharedCommand } from '#assembly';
import { known } from '#kernel';
import type { TwinDiceCommand } from '../commands.ts';
import type { Play, TwinDice } from '../state.ts';

const VISITOR = 'Wren';

const bandit = (name: string, emblem: string, weapon: string) => ({
  name,
  face: { emblem, colour: 'rust' },
  dice: { action: 8, approach: 6 },
  harmLimit: 2,
  rows: {
    action: [
      { name: weapon, from: 4, to: 8 },
      { name: 'jeer', from: 4, to: 8, intent: 'stress' },
    ],
    approach: [{ name: 'greedy', from: 4, to: 6 }],
  },
});

const sheets = [
  {
    name: VISITOR,
    face: { emblem: 'swordwoman', colour: 'teal' },
    role: 'player',
    dice: { action: 10, approach: 8 },
  },
  {
    name: 'Bram',
    face: { emblem: 'dwarf-face', colour: 'blue' },
    role: 'ally',
    dice: { action: 12, approach: 10 },
  },
  {
    name: 'Orla',
    face: { emblem: 'pirate-captain', colour: 'red' },
    dice: { action: 10, approach: 8 },
    harmLimit: 5,
    rows: {
      action: [
        { name: 'slash with a sabre', from: 4, to: 10 },
        { name: 'name your price', from: 4, to: 9, intent: 'stress' },
      ],
      approach: [
        { name: 'swaggering', from: 4, to: 8 },
        { name: 'cold', from: 5, to: 8 },
      ],
    },
  },
  bandit('Krell', 'executioner-hood', 'swing a cudgel'),
  bandit('Gull', 'archer', 'loose an arrow'),
];

export const practice: Practice<TwinDice> = {
  visitor: VISITOR,
  setUp(send: (by: string, command: TwinDiceCommand | SharedCommand) => Play, narrator, seat) {
    const characters = Object.keys(send(narrator, { type: 'bringInSheets', sheets }).characters);
    const [wren, ...bots] = characters;
    send(narrator, { type: 'handCharacter', character: known(wren), seat });
    send(narrator, { type: 'setAutopilot', characters: bots, on: true });
    send(narrator, { type: 'setPlayersRollAtOnce', on: true });
    send(narrator, { type: 'startScene', title: 'Bandits on the road', place: 'road-dusk' });
    send(narrator, { type: 'startFight', title: 'Practice fight', characters });
  },
};
