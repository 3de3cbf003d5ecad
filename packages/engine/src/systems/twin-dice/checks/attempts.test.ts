import { describe, expect, it } from 'vitest';
import { parse } from '../../../kernel/fields.ts';
import { fraction, readVectors } from '../../../testing/vectors.ts';
import { odds } from '../odds.ts';
import { LEAP, Stair } from '../testing/stair.ts';

const suggest = (game, terms = LEAP) =>
  game.send('s1', { type: 'suggestAttempt', character: game.id('Maud'), terms });

function attempt(game, terms, ...faces) {
  game.narrate({ type: 'callAttempts', characters: [game.id('Maud')], terms });
  game.load(...faces).answer('s1', { type: 'throwDice' });
  return game.play.ledger.at(-1);
}

describe('odds', () => {
  it('T2 to T5 match every vector', () => {
    const rows = readVectors('odds').filter(({ question }) => question.system === 'twin-dice');
    expect(rows).toHaveLength(42);
    for (const {
      question: { system, ...question },
      odds: exact,
    } of rows) {
      const answer = odds.answer(parse(odds.question, question));
      for (const outcome of ['failure', 'success', 'critical'])
        expect(answer[outcome]).toBeCloseTo(fraction(exact[outcome]), 12);
    }
  });

  it('T7 on a waiting roll follow a new wound', () => {
    const game = new Stair();
    game.narrate({ type: 'callAttempts', characters: [game.id('Maud')], terms: LEAP });
    expect(game.promptFor('s1').chance).toBeCloseTo(0.8);
    game.scratch('Maud', [7]);
    expect(game.prompts).toMatchObject([{ chance: expect.closeTo(0.75) }]);
  });
});

describe('an attempt', () => {
  it.each([
    [{}, [4, 4], 'failure'],
    [{}, [5, 4], 'success'],
    [{}, [10, 5], 'critical'],
    [{ actionDice: 2, approachDice: 0 }, [9, 10], 'critical'],
    [{ actionDice: 0, approachDice: 2 }, [1, 8], 'success'],
    [{ actionDice: 3 }, [1, 1, 5, 1], 'success'],
    [{ actionDice: 3, harder: true }, [5, 5, 1, 1], 'failure'],
    [{ actionDice: 3, harder: true }, [5, 5, 1, 5], 'success'],
    [{ actionDice: 3, harder: true }, [5, 5, 5, 5], 'critical'],
  ])('T3 to T5 with %j and %j is a %s', (dice, faces, outcome) => {
    expect(attempt(new Stair(), { ...LEAP, ...dice }, ...faces).outcome).toBe(outcome);
  });

  it('T7 fails on a scratched face of that die only', () => {
    expect(attempt(new Stair().scratch('Maud', [7]), LEAP, 7, 7).outcome).toBe('success');
  });

  it('T3 waits for the narrator, who may change it', () => {
    const game = new Stair();
    suggest(game);
    expect(game.state.draws).toBe(0);
    game.rule({ type: 'confirmAttempt', terms: { action: 'exert', approach: 'calm' } });
    expect(game.promptFor('s1')).toMatchObject({ dice: [10, 8], label: 'Exert, calm' });
  });

  it('T3 may be words alone, and may succeed with no roll', () => {
    const game = new Stair();
    suggest(game, null);
    expect(game.refusedRuling({ type: 'confirmAttempt' })).toMatch(/Choose an action/);
    game.rule({ type: 'allowAttempt' });
    expect(game.story().at(-1)).toBe('Maud succeeds, with no need to roll.');
    expect(game.state.draws).toBe(0);
  });

  it('T3 rolls at once under the table setting', () => {
    const game = new Stair();
    game.narrate({ type: 'setPlayersRollAtOnce', on: true });
    suggest(game);
    expect([game.play.ledger.length, game.prompts]).toEqual([1, []]);
  });

  it.each([
    ['s1', { actionDice: 2 }, /Only the narrator can add dice/],
    ['s1', { actionDice: 0 }, /two dice, and at most 4 more/],
    ['s2', {}, /not your character/],
  ])('T5 from %s with %j is refused', (seat, dice, reason) => {
    const game = new Stair();
    const terms = { ...LEAP, ...dice };
    const command = { type: 'suggestAttempt', character: game.id('Maud'), terms };
    expect(game.refusal(seat, command).message).toMatch(reason);
  });

  it('G3 is read again on the same dice, or voided', () => {
    const game = new Stair();
    const { id } = attempt(game, LEAP, 4, 4);
    game.narrate({ type: 'rereadResult', result: id, action: 'consort' });
    expect([game.play.ledger[0].outcome, game.state.draws]).toEqual(['success', 1]);
    game.narrate({ type: 'voidResult', result: id });
    expect(game.play.ledger).toMatchObject([{ void: true }]);
  });
});
