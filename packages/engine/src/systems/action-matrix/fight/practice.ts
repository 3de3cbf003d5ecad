// A fight for one newcomer. The knight's best attack has stars and a sword to tick, so the first roll shows a whole pool.
import type { Practice, SharedCommand } from '#assembly';
import { known } from '#kernel';
import type { MatrixCommand } from '../commands.ts';
import type { ActionMatrix, Play } from '../state.ts';

const VISITOR = 'Wren';

const sheets = [
  {
    name: 'Ogre',
    face: { emblem: 'ogre', colour: 'red' },
    quick: { dice: [10], toughness: 9 },
  },
  {
    name: 'Goblin',
    face: { emblem: 'goblin-head', colour: 'rust' },
    quick: { dice: [6], toughness: 3 },
  },
];

export const practice: Practice<ActionMatrix> = {
  visitor: VISITOR,
  setUp(send: (by: string, command: MatrixCommand | SharedCommand) => Play, narrator, seat) {
    // Crafting a spell needs a narrator's ruling.
    send(narrator, { type: 'changeSettings', changes: { spellcrafting: false } });
    const face = { emblem: 'swordwoman', colour: 'teal' } as const;
    send(narrator, { type: 'takeReadyMade', readyMade: 'knight', name: VISITOR, face });
    send(narrator, { type: 'takeReadyMade', readyMade: 'witch', name: 'Ilse' });
    const characters = Object.keys(send(narrator, { type: 'bringInSheets', sheets }).characters);
    const [wren, ...bots] = characters;
    send(narrator, { type: 'handCharacter', character: known(wren), seat });
    send(narrator, { type: 'setAutopilot', characters: bots, on: true });
    send(narrator, { type: 'startScene', title: 'The toll at the ruins', place: 'ruins-dusk' });
    send(narrator, { type: 'startFight', title: 'Practice fight', characters });
  },
};
