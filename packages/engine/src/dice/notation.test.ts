import { describe, expect, it } from 'vitest';
import fc from 'fast-check';
import { Refusal } from '../kernel/refusal.ts';
import { evaluate } from './evaluate.ts';
import { parseNotation } from './notation.ts';

function rolled(text, faces) {
  const left = [...faces];
  const result = evaluate(
    parseNotation(text),
    () => left.shift() ?? expect.fail('More dice were rolled than meant.'),
  );
  expect(left).toEqual([]);
  return result;
}

function refusalOf(text) {
  try {
    parseNotation(text);
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.message;
    throw thrown;
  }
}

describe('dice notation', () => {
  it.each([
    ['1D20+4 perception', [11], '1d20 + 4', 15, 'perception'],
    ['1d20+6 dex save', [2], '1d20 + 6', 8, 'dex save'],
    [' 2 d 6 + 3 ', [1, 5], '2d6 + 3', 9, ''],
    ['4dF', [-1, 0, 1, 1], '4dF', 1, ''],
    ['4df+1 fight', [0, 0, 0, -1], '4dF + 1', 0, 'fight'],
    ['d%', [73], '1d100', 73, ''],
    ['4d6kh3', [3, 1, 4, 2], '4d6kh3', 9, ''],
    ['4D6 K 3', [3, 1, 4, 2], '4d6kh3', 9, ''],
    ['2d20kl', [17, 4], '2d20kl1', 4, ''],
    ['4d6dl1', [3, 1, 4, 2], '4d6kh3', 9, ''],
    ['3d6dh1', [6, 6, 2], '3d6kl2', 8, ''],
    ['2d6!', [6, 6, 1, 3], '2d6!', 16, ''],
    ['5d10 >= 8', [8, 7, 10, 1, 9], '5d10>=8', 3, ''],
    ['2d6!>=5', [6, 5, 2], '2d6!>=5', 2, ''],
    ['{d8,d6,d4}kh1', [2, 5, 4], '{1d8, 1d6, 1d4}kh1', 5, ''],
    ['(1d4+1)*3-2', [3], '(1d4 + 1) × 3 - 2', 10, ''],
    ['2+1d4x10 gold', [3], '2 + 1d4 × 10', 32, 'gold'],
    ['1d20 – 2', [1], '1d20 - 2', -1, ''],
    ['１ｄ２０＋１', [1], '1d20 + 1', 2, ''],
    ['1d20 kill the orc', [9], '1d20', 9, 'kill the orc'],
    ['1d8+2 damage to goblin 2', [3], '1d8 + 2', 5, 'damage to goblin 2'],
    ['1d20 keep watch', [9], '1d20', 9, 'keep watch'],
    ['1d20 advance', [9], '1d20', 9, 'advance'],
    ['1d20 # press the advantage', [9], '1d20', 9, 'press the advantage'],
    ['1d8 [fire]', [3], '1d8', 3, 'fire'],
    ['1d20 # 2nd attack, +1 sword', [9], '1d20', 9, '2nd attack, +1 sword'],
  ])('reads %j', (text, faces, formula, total, label) => {
    expect(rolled(text, faces)).toMatchObject({ formula, total, label });
  });

  it('shows its working', () => {
    expect(rolled('3d6!kh2+1', [6, 2, 1, 4]).working).toBe('[6!, (2), (1), 4] + 1');
  });

  it.each([
    ['', /Say which dice/],
    ['fireball', /Expected dice or a number/],
    ['5+3', /no dice/],
    ['1d20+', /missing at the end/],
    ['1d20 + dex', /Expected dice or a number at "dex"/],
    ['1d20 4', /"4" is not dice/],
    ['1d20 stealth +4', /put # before it/],
    ['2d6 d8', /not dice/],
    ['1d8[slashing] + 2d6[fire]', /One label/],
    ['1d8 "sword" + 2 "blessing"', /One label/],
    ['1d20+5 adv', /2d20kh/],
    ['d20 stealth with Disadvantage', /2d20kl/],
    ['4d6 drop lowest', /not dice/],
    ['4d6 keep highest 3', /not dice/],
    ['1d20 plus 5', /not dice/],
    ['2d6 times 10', /not dice/],
    ['2d6 reroll 1s', /not dice/],
    ['3d6 exploding', /not dice/],
    ['1d20 ➕ 5', /not dice/],
    ['1d6 gold x10', /not dice/],
    ['4d6d1', /not dice/],
    ['4d6r1', /not dice/],
    ['4d6 r1', /not dice/],
    ['2d6/2', /not dice/],
    ['1d6+1.5', /not dice/],
    ['1d20+5>=15', /not dice/],
    ['3d6>4', /not dice/],
    ['2d6!!', /not dice/],
    ['(2d6', /closing \)/],
    ['{2d6+d8}kh1', /with commas/],
    ['2d6kh3', /keep must be from 1 to 2/],
    ['0d6', /from 1 to 100/],
    ['d0', /from 1 to 1000/],
    ['d1!', /cannot explode/],
    ['60d6+60d6', /100 dice/],
    ['d6*1000000*1000000', /too large/],
    [`${'('.repeat(50)}d6`, /10 deep/],
  ])('refuses %j with the reason', (text, reason) => {
    expect(refusalOf(text)).toMatch(reason);
  });

  it('stops exploding', () => {
    expect(evaluate(parseNotation('d2!'), () => 2).total).toBe(202);
  });

  it('either refuses anything typed, or rolls a formula that reads back the same', () => {
    const piece = fc.constantFrom(
      'd',
      'D',
      '6',
      '2',
      '20',
      'd6',
      '3d8',
      '%',
      'F',
      'kh',
      'k',
      'dl',
      '!',
      '>=',
      '+',
      '-',
      '*',
      'x',
      '(',
      ')',
      '{',
      '}',
      ',',
      ' ',
      'hit',
    );
    let read = 0;
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
        if (refusalOf(pieces.join(''))) return;
        const { formula, total } = evaluate(parseNotation(pieces.join('')), () => 1);
        expect(evaluate(parseNotation(formula), () => 1)).toMatchObject({ formula, total });
        read++;
      }),
      { seed: 1, numRuns: 10_000 },
    );
    expect(read).toBeGreaterThan(100);
  });
});
