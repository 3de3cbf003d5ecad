import { describe, expect, it } from 'vitest';
import { Game, NARRATOR } from '../../../testing/game.ts';
import { fraction, readVectors } from '../../../testing/vectors.ts';
import { chanceOfRuin } from '../character/character.ts';
import { twinDice } from '../system.ts';
import { LEAP, Stair } from '../testing/stair.ts';

const harm = (game, name, fields) =>
  game.narrate({ type: 'giveHarm', character: game.id(name), confirmed: true, ...fields });

describe.each(readVectors('twin-dice-death'))('T8 death on a d$die', ({ die, diesOnWound }) => {
  const fresh = () => {
    const game = new Game(twinDice, [], die);
    game.send(NARRATOR, {
      type: 'makeCharacter',
      name: 'Maud',
      dice: { action: die, approach: 6 },
    });
    return [game, Object.values(game.play.characters)[0]];
  };

  it('has the exact chances that the confirmation shows', () => {
    const [, sheet] = fresh();
    for (let wound = 1; wound <= die; wound++) {
      const chance =
        chanceOfRuin(sheet, 'action', wound) - chanceOfRuin(sheet, 'action', wound - 1);
      expect(chance).toBeCloseTo(fraction(diesOnWound[wound] ?? '0'), 12);
    }
  });

  // Only where the 1 and the 2 fall in the order of wounds matters, and each placing is as likely.
  it('comes with those chances when wounds are really dealt', () => {
    const deaths = {};
    for (let one = 0; one < die; one++) {
      for (let two = 0; two < die - 1; two++) {
        const order = Array.from({ length: die - 2 }, (_, index) => index + 3);
        const [game, { id }] = fresh();
        game.load(...order.toSpliced(two, 0, 2).toSpliced(one, 0, 1));
        game.send(NARRATOR, { type: 'giveHarm', character: id, wounds: 12, confirmed: true });
        const { fate, scratched } = game.play.characters[id];
        expect(fate).toBe('dead');
        deaths[scratched.action.length] ??= 0;
        deaths[scratched.action.length] += 1 / (die * (die - 1));
      }
    }
    const exact = Object.entries(diesOnWound).map(([n, p]) => [n, expect.closeTo(fraction(p), 12)]);
    expect(deaths).toEqual(Object.fromEntries(exact));
  });
});

describe('harm', () => {
  it('T7 rolls a scratched face again', () => {
    const game = new Stair().scratch('Maud', [7]);
    harm(game.load(7, 7, 2, 7), 'Maud', { wounds: 1, stress: 1 });
    expect(game.sheet('Maud').scratched).toEqual({ action: [7, 2], approach: [7] });
  });

  it('G8 asks again when a real die shows a scratched face', () => {
    const game = new Stair().scratch('Maud', [7]);
    game.narrate({ type: 'setRealDice', on: true });
    harm(game, 'Maud', { wounds: 1 });
    game.answer('s1', { type: 'enterFaces', faces: [7] });
    expect(game.promptFor('s1').label).toMatch(/7 is already scratched/);
    game.answer('s1', { type: 'enterFaces', faces: [3] });
    expect([game.sheet('Maud').scratched.action, game.prompts]).toEqual([[7, 3], []]);
  });

  it('T8 ends in madness, after which nothing can be done', () => {
    const game = new Stair().scratch('Odo', [], [3, 4, 5]);
    harm(game.load(6), 'Odo', { stress: 3 });
    expect(game.sheet('Odo')).toMatchObject({
      fate: 'insane',
      scratched: { approach: [3, 4, 5, 6] },
    });
    const command = { type: 'suggestAttempt', character: game.id('Odo'), terms: LEAP };
    expect(game.refusal('s2', command).message).toBe('Odo is insane, and out of play.');
  });

  it('T9 that could remove a player character needs confirming', () => {
    const game = new Stair().scratch('Odo', [3, 4]);
    const blow = { type: 'giveHarm', character: game.id('Odo') };
    expect(game.refused({ ...blow, wounds: 2 })).toMatch(/could remove Odo/);
    expect(game.attempt(NARRATOR, { ...blow, wounds: 1, stress: 1 }).ok).toBe(true);
  });

  it('G3 can be voided, death and all', () => {
    const game = new Stair().scratch('Odo', [3, 4, 5]);
    harm(game.load(1, 6), 'Odo', { wounds: 2 });
    expect(game.sheet('Odo').fate).toBe('dead');
    game.narrate({ type: 'voidResult', result: game.play.ledger[0].id });
    expect(game.sheet('Odo')).toMatchObject({ fate: null, scratched: { action: [3, 4, 5] } });
  });

  it('G1 is set by the narrator alone, in the open', () => {
    const game = new Stair().scratch('Odo', [3]);
    expect(game.story('s1').at(-1)).toBe('The narrator changes Odo: takes wound on 3.');
    const heal = {
      characters: [game.id('Odo')],
      edits: { scratched: { action: [], approach: [] } },
    };
    expect(game.refusal('s2', { type: 'editCharacters', ...heal }).code).toBe('forbidden');
  });
});
