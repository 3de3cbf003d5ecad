import { describe, expect, it } from 'vitest';
import { passageOf } from '../kernel/story.ts';
import { Cellar } from '../systems/action-matrix/testing/cellar.ts';
import { Stair } from '../systems/twin-dice/testing/stair.ts';

const recapOf = ({ system, log, state }) =>
  log
    .flatMap((commit) => passageOf(system, commit, state.setup).lines)
    .filter(({ recap }) => recap === 'contests')
    .map(({ text }) => text);

describe('the recap of a fight', () => {
  it.each([
    [[], 'Still standing: Maud and Odo, against 1 foe.'],
    [['Goon', 'Odo'], 'Still standing: Maud. No foe remains.'],
    [['Maud', 'Odo'], 'Only foes are left standing.'],
    [['Maud', 'Odo', 'Goon'], 'Nobody is left standing.'],
  ])('T6 says how it ended when %j fell', (fallen, ending) => {
    const game = new Stair().fight();
    for (const name of fallen) game.edit(name, { fate: 'dead' });
    game.narrate({ type: 'endFight' });
    expect(recapOf(game)).toEqual([`The fight is over in round 1. ${ending}`]);
  });

  it('M20 says how it ended', () => {
    const game = new Cellar().fight();
    game.narrate({ type: 'editCharacters', characters: [game.ogre.id], edits: { hits: 3 } });
    game.narrate({ type: 'endFight' });
    expect(recapOf(game)).toEqual([
      'The fight is over in round 1. Still standing: Pip and Bram. No foe remains.',
    ]);
  });
});

it.each([
  ['a roll', (game) => game.roll([5])],
  ['a scene', (game) => game.narrate({ type: 'startScene', title: 'Dawn' })],
  ['a fight', (game) => game.fight()],
])('the end of a fight stays on the table until %s', (_, next) => {
  const game = new Cellar().fight();
  game.narrate({ type: 'endFight' });
  expect(game.play.ending).toEqual({ title: '', round: 1, friends: ['Pip', 'Bram'], foes: 1 });
  next(game);
  expect(game.play.ending).toBeUndefined();
});
