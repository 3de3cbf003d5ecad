import type { Play } from '@riposte/engine/systems/contests';
import { known } from '@riposte/engine';
import { systemNamed } from '../tables/systems.ts';
import { narratorAt, playerOf, type Person } from './people.ts';

export const playOf = (person: Person) => person.view.play as Play;

/** Wren against two foes, with Bram looking on, played as far as the first window. Works whatever the dice show. */
export async function upToWindow(home: string) {
  const narrator = await narratorAt(home);
  await narrator.does({ type: 'setWindowSeconds', seconds: 0 });
  const [wren, bram] = [await playerOf(narrator, 'Wren'), await playerOf(narrator, 'Bram')];
  const attributes = { brawn: 3, agility: 3, wisdom: 3, charm: 3 };
  await wren.does({ type: 'takeReadyMade', name: 'Wren', readyMade: 'duellist' });
  await narrator.does({
    type: 'addNpcs',
    name: 'Smuggler',
    count: 2,
    attributes,
    weapons: [],
    armour: 0,
  });
  const [hero, foe, other] = Object.keys(playOf(narrator).characters);
  await narrator.does({
    type: 'startContest',
    kind: 'fight',
    parties: [
      { name: 'Crew', members: [hero] },
      { name: 'Foes', members: [foe, other] },
    ],
  });
  await narrator.does({ type: 'setPlace', character: foe, rank: 3, hasAction: true });
  await narrator.answers('turn', { type: 'act', move: { kind: 'preset', preset: 'propose' } });
  return { narrator, wren, bram, hero };
}

export async function upToBids(home: string) {
  const people = await upToWindow(home);
  const { narrator, wren, hero } = people;
  await wren.answers('window', { type: 'answerWindow', claim: hero });
  await wren.answers('claim', { type: 'act', move: { kind: 'preset', preset: 'object' } });
  await narrator.answers('window', { type: 'answerWindow', claim: null });
  await Promise.all([wren.asked('bid'), narrator.asked('bid')]);
  return people;
}

/** Two characters on autopilot fight each other. */
export async function startBotFight(narrator: Person): Promise<void> {
  const bot = {
    attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 },
    pilot: { temperament: 'cunning' },
  };
  await narrator.does({
    type: 'bringInSheets',
    sheets: [
      { name: 'Bram', kind: 'ally', ...bot },
      { name: 'Orla', ...bot },
    ],
  });
  const play = playOf(narrator);
  await narrator.does({
    ...known(systemNamed('contests').fights?.opening?.(Object.values(play.characters), play)),
  });
}
