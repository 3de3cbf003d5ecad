import type { Role } from '#cast';
import type { AttemptTable, Character, Intent, Sides } from './character.ts';

export interface Npc extends Pick<Character, 'name' | 'dice' | 'harmLimit'> {
  role: Exclude<Role, 'player'>;
  rows: AttemptTable;
}

type Line = [name: string, from: number, to: number, intent?: Intent];

function npc(
  name: string,
  harmLimit: number | null,
  [action, ...actions]: [Sides, ...Line[]],
  [approach, ...approaches]: [Sides, ...Line[]],
  role: Npc['role'] = 'foe',
): Npc {
  const rows = {
    action: actions.map(([name, from, to, intent = 'wound']) => ({ name, from, to, intent })),
    approach: approaches.map(([name, from, to]) => ({ name, from, to })),
  };
  return { name, role, dice: { action, approach }, harmLimit, rows };
}

// prettier-ignore
export const READY_MADE = {
  Goons: [
    npc('Thug', 1,
      [6, ['swing a cudgel', 4, 6], ['grab a collar', 5, 6], ['jeer', 4, 6, 'stress']],
      [6, ['clumsy', 6, 6], ['mean', 5, 6]]),
    npc('Cutpurse', 1,
      [8, ['flick a knife', 6, 8], ['snatch something', 4, 8, 'other'], ['duck away', 4, 8, 'defend']],
      [6, ['nervous', 6, 6], ['sly', 4, 6]]),
    npc('Sentry', 1,
      [8, ['thrust a spear', 5, 8], ['raise a shield', 4, 8, 'defend'], ['shout for help', 5, 8, 'other']],
      [8, ['drilled', 6, 8], ['drowsy', 8, 8]]),
    npc('Zealot', 1,
      [6, ['lash out', 4, 6], ['chant your name', 3, 6, 'stress']],
      [10, ['fervent', 7, 10], ['trembling', 9, 10]]),
  ],
  Beasts: [
    npc('Wolf', 2,
      [8, ['bite', 4, 8], ['drag down', 6, 8], ['howl', 5, 8, 'stress']],
      [6, ['circling', 4, 6], ['starving', 5, 6]]),
    npc('Cave bear', 5,
      [12, ['maul', 5, 12], ['crush', 8, 12], ['rear up and roar', 4, 10, 'stress']],
      [10, ['enraged', 5, 10], ['lumbering', 8, 10]]),
    npc('Rat swarm', 3,
      [6, ['gnaw', 4, 6], ['pour up a sleeve', 3, 6, 'stress'], ['scatter', 2, 6, 'defend']],
      [6, ['seething', 5, 6], ['skittish', 6, 6]]),
  ],
  Objects: [
    npc('Dart trap', 2,
      [8, ['spit darts', 4, 8], ['click and rewind', 1, 8, 'other']],
      [6, ['well oiled', 3, 6], ['rusted', 6, 6]]),
    npc('Whispering idol', 4,
      [10, ['tell a secret', 5, 10, 'stress'], ['borrow a dead voice', 7, 10, 'stress']],
      [12, ['patient', 8, 12], ['pleading', 10, 12]]),
  ],
  Surroundings: [
    npc('House fire', null,
      [10, ['drop a beam', 8, 10], ['choke with smoke', 5, 10, 'stress'], ['block a door', 4, 10, 'other']],
      [8, ['smouldering', 8, 8], ['roaring', 5, 8]], 'hazard'),
    npc('Rising flood', null,
      [12, ['sweep away', 8, 12], ['put out a light', 5, 12, 'other'], ['chill to the bone', 7, 12, 'stress']],
      [12, ['creeping', 11, 12], ['surging', 7, 12]], 'hazard'),
    npc('Rockslide', null,
      [8, ['hurl a boulder', 6, 8], ['raise dust', 3, 8, 'other']],
      [6, ['sudden', 4, 6], ['grinding', 6, 6]], 'hazard'),
  ],
};
