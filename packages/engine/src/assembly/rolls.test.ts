import { describe, expect, it } from 'vitest';
import { Docks } from '../systems/contests/testing/docks.ts';
import { NARRATOR } from '../testing/game.ts';

function withRealDice() {
  const game = new Docks().begin();
  game.narrate({ type: 'setRealDice', on: true });
  return game.act('Orla', 'longbow', 'Bram').interrupt('Bram', 'dagger').letItHappen();
}

describe('G8 real dice', () => {
  it("wait for the player's face before the server rolls, and label it as entered", () => {
    const game = withRealDice();
    expect([game.waiting, game.state.draws]).toEqual([['Bram: roll'], 1]);
    game.answer('s2', { type: 'enterFaces', faces: [10] });
    const [{ actor, contester }] = game.chain.contests;
    expect([contester.face, contester.entered, actor.entered]).toEqual([10, true, undefined]);
    expect(game.story()).toContain('Entered from real dice for Bram.');
  });

  it.each([[[11]], [[0]], [[]], [[1, 2]], [[1.5]]])('refuse %j for a d10', (faces) => {
    const game = withRealDice();
    expect(
      game.refusal('s2', { type: 'enterFaces', prompt: game.promptFor('s2').id, faces }).message,
    ).toMatch(/face|show/);
  });

  it('are refused at a table that does not use them', () => {
    const game = new Docks();
    game.narrate({
      type: 'callCheck',
      characters: [game.id('Wren')],
      attribute: 'brawn',
      difficulty: 'hard',
    });
    expect(
      game.refusal('s1', { type: 'enterFaces', prompt: game.promptFor('s1').id, faces: [1] })
        .message,
    ).toMatch(/does not use real dice/);
  });

  it('are rolled by the server when the setting is turned off', () => {
    const game = withRealDice();
    game.narrate({ type: 'setRealDice', on: false });
    expect(game.waiting).toEqual(['Orla: bid', 'Bram: bid']);
  });

  it('are asked of the narrator when the player is removed', () => {
    const game = withRealDice();
    game.narrate({ type: 'removeSeat', seat: 's2' });
    expect(game.prompts).toMatchObject([{ kind: 'roll', who: 'Bram', seat: NARRATOR }]);
  });

  it('G7 can be rolled by the narrator for someone absent, in the open', () => {
    const game = withRealDice();
    const prompt = game.promptFor('s2').id;
    expect(game.refusal(NARRATOR, { type: 'callOffRoll', prompt }).message).toMatch(
      /cannot go on without/,
    );
    game.narrate({ type: 'throwDice', prompt });
    expect(game.story()).toContain('The narrator decides for Bram.');
  });
});
