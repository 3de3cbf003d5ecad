import { describe, expect, it } from 'vitest';
import { Cellar, FIDDLE_SNEAKY, PIP } from '../systems/action-matrix/testing/cellar.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { LEAP, Stair } from '../systems/twin-dice/testing/stair.ts';
import { NARRATOR } from '../testing/game.ts';

function withRealDice(game) {
  game.narrate({ type: 'setRealDice', on: true });
  return game;
}
const enter = (game, seat, ...faces) => game.answer(seat, { type: 'enterFaces', faces });
const correction = (game, index, ...faces) => ({
  type: 'correctFaces',
  result: game.play.ledger.at(-1).id,
  index,
  faces,
});

describe('G8 a mistyped face', () => {
  it("is put right in a check, in the open, but the server's dice are not", () => {
    const game = new Docks();
    const check = {
      type: 'makeCheck',
      character: game.id('Wren'),
      attribute: 'charm',
      difficulty: 'easy',
    };
    game.load(6).send('s1', check);
    expect(game.refusal(NARRATOR, correction(game, 0, 1)).message).toMatch(
      /Only faces that were entered/,
    );
    withRealDice(game).send('s1', check);
    enter(game, 's1', 6);
    expect(game.refusal(NARRATOR, correction(game, 0, 7)).message).toMatch(/cannot show 7/);
    game.narrate(correction(game, 0, 1));
    expect(game.story('s2').slice(-2)).toEqual([
      'The narrator corrects what was entered for Wren: 1, not 6.',
      'The narrator reads the dice again. Wren succeeds.',
    ]);
    expect(game.refusal(NARRATOR, correction(game, 0, 1)).code).toBe('expired');
  });

  it.each(['before the bids', 'after them', 'once play has moved on'])(
    'is put right in a chain %s',
    (when) => {
      const game = withRealDice(new Docks().begin()).arrowAndDodge(4);
      enter(game, 's2', 1);
      const slip = correction(game, 1, 6);
      if (when === 'before the bids') game.narrate(slip);
      game.bid('Orla', 0).bid('Bram', 0);
      if (when === 'once play has moved on') game.act('Gull', 'shove', 'Wren');
      if (when !== 'before the bids') game.narrate(slip);
      expect([
        game.sheet('Bram').health,
        game.play.ledger[0].links.map(({ fate }) => fate),
      ]).toEqual([12, ['foiled', 'succeeded']]);
    },
  );

  it('is put right in Twin Dice', () => {
    const game = withRealDice(new Stair());
    game.narrate({ type: 'callAttempts', characters: [game.id('Maud')], terms: LEAP });
    enter(game, 's1', 1, 5);
    game.narrate(correction(game, 0, 10, 5));
    expect(game.play.ledger).toMatchObject([
      { outcome: 'critical', faces: { action: [10], approach: [5] } },
    ]);
  });

  it("moves an attempt on Twin Dice's list", () => {
    const game = withRealDice(new Stair())
      .fight()
      .declare('s1', 'wound', 'Goon')
      .declare('s2', 'wound', 'Goon');
    game.rule({ type: 'acceptDeclarations' });
    enter(game, 's1', 9, 1);
    enter(game.load(1, 6), 's2', 5, 4);
    game.narrate({ type: 'correctFaces', result: game.list[0].id, index: 0, faces: [9, 5] });
    expect(game.list.map(({ who, place }) => `${who.name} ${place}`)).toEqual([
      'Odo 4',
      'Maud 5',
      'Goon 6',
    ]);
  });

  it('is put right in Action Matrix, with what followed', () => {
    const game = withRealDice(new Cellar().fight());
    game.send(PIP, {
      type: 'makeRoll',
      character: game.pip.id,
      test: FIDDLE_SNEAKY,
      target: game.ogre.id,
    });
    enter(game, PIP, 1, 1, 10);
    game.confirm();
    expect(game.ogre.hits).toBe(2);
    game.narrate(correction(game, 0, 1, 1, 1));
    expect([game.result.outcome, game.ogre.hits]).toEqual(['failure', 0]);
  });
});

it('G7 the narrator enters the real dice of a player character with no phone, and not those of a foe', () => {
  const game = withRealDice(new Docks());
  game.narrate({ type: 'handCharacter', character: game.id('Wren'), seat: NARRATOR });
  game.narrate({
    type: 'callCheck',
    characters: [game.id('Wren'), game.id('Orla')],
    attribute: 'charm',
    difficulty: 'easy',
  });
  expect(game.prompts).toMatchObject([{ kind: 'roll', seat: NARRATOR, who: 'Wren' }]);
  enter(game, NARRATOR, 2);
  expect(game.play.ledger).toMatchObject([{ entered: false }, { face: 2, entered: true }]);
});
