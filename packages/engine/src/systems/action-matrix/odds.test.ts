import { describe, expect, it } from 'vitest';
import fc from 'fast-check';
import { parse } from '../../kernel/fields.ts';
import { fraction, readVectors } from '../../testing/vectors.ts';
import { DICE } from './character/matrix.ts';
import { checkOdds, opposedOdds } from './checks/outcomes.ts';
import { odds } from './odds.ts';

const ask = (question) => odds.answer(parse(odds.question, question));

describe('the odds', () => {
  it('match every vector', () => {
    const rows = readVectors('odds').filter(({ question }) => question.system === 'action-matrix');
    expect(rows.length).toBeGreaterThan(30);
    for (const {
      question: { system, ...question },
      odds: exact,
    } of rows) {
      for (const [outcome, chance] of Object.entries(ask(question)))
        expect(chance, `${JSON.stringify(question)} ${outcome}`).toBeCloseTo(
          fraction(exact[outcome]),
          12,
        );
    }
  });

  it('are exact for a pool far too large to enumerate', () => {
    const { boon } = ask({
      roll: 'check',
      pool: Array(20).fill(20),
      disadvantage: true,
      threshold: 16,
    });
    expect(boon).toBeCloseTo((1 - 0.95 ** 20) ** 2, 12);
  });

  it('M9 judge an opposed roll from the side that began it', () => {
    expect(ask({ roll: 'opposed', actor: { pool: [6] }, opponent: { pool: [2] } })).toEqual({
      failure: expect.closeTo(1 / 12),
      mixed: expect.closeTo(2 / 12),
      success: expect.closeTo(6 / 12),
      boon: expect.closeTo(3 / 12),
    });
  });

  it('M6 never fall when a die is added or enlarged, at disadvantage too', () => {
    const die = fc.constantFrom(...DICE);
    const pools = fc.array(die, { minLength: 1, maxLength: 8 });
    const atLeast = ({ mixed, success, boon }) => [boon, boon + success, boon + success + mixed];
    const property = fc.property(
      pools,
      die,
      pools,
      fc.boolean(),
      fc.integer({ min: 2, max: 20 }),
      (pool, other, against, disadvantage, threshold) => {
        const readings = (pool) => [
          ...atLeast(checkOdds({ pool, disadvantage }, threshold)),
          ...atLeast(opposedOdds({ pool, disadvantage }, { pool: against, disadvantage: false })),
        ];
        const before = readings(pool);
        for (const better of [[...pool, other], pool.with(0, Math.max(pool[0], other))])
          readings(better).forEach((chance, index) =>
            expect(chance).toBeGreaterThanOrEqual(before[index] - 1e-12),
          );
      },
    );
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});
