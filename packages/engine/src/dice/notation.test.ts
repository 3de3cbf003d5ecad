import { describe, expect, it } from 'vitest';
import fc from 'fast-check';
import { Refusal } from '../kernel/refusal.ts';
import { evaluate } from './evaluate.ts';
import { parseNotation } from './notation.ts';
import { readingOf } from './reading.ts';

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
    ['1d8[slashing] + 2d6 [fire]', [3, 2, 5], '1d8[slashing] + 2d6[fire]', 10, ''],
    ['d20+2[+2 sword] at the orc', [9], '1d20 + 2[+2 sword]', 11, 'at the orc'],
    ['1d20+5 [stealth]', [9], '1d20 + 5', 14, 'stealth'],
    ['4d6d1', [3, 1, 4, 2], '4d6kh3', 9, ''],
    ['2d6r1', [1, 1, 4, 2], '2d6r1', 6, ''],
    ['d6r', [1, 3], '1d6r1', 3, ''],
    ['d8 r1r2', [2, 1, 3], '1d8r1r2', 3, ''],
    ['2d6ro<3', [2, 1, 3], '2d6ro<3', 4, ''],
    ['2d6RO≤3+4 greatsword', [3, 6, 5], '2d6ro<=3 + 4', 15, 'greatsword'],
    ['3d6kh2r1', [1, 5, 2, 3], '3d6r1kh2', 8, ''],
    ['d6!r1', [1, 6, 1, 2], '1d6r1!', 8, ''],
    ['1d20 rope', [1], '1d20', 1, 'rope'],
    ['3d6>4', [4, 5, 6], '3d6>4', 2, ''],
    ['3d6<4', [4, 3, 6], '3d6<4', 1, ''],
    ['3d6 <= 4', [4, 3, 6], '3d6<=4', 2, ''],
    ['3d6=6', [6, 3, 6], '3d6=6', 2, ''],
    ['{d20+5,d20+5}>15', [10, 11], '{1d20 + 5, 1d20 + 5}>15', 1, ''],
    ['3d6min2', [1, 2, 6], '3d6min2', 10, ''],
    ['2d20ma15mi10', [3, 19], '2d20min10max15', 25, ''],
    ['1d8 max damage', [3], '1d8', 3, 'max damage'],
    ['max(1d4-3, 1)', [2], 'max(1d4 - 3, 1)', 1, ''],
    ['Min(d6,d8)', [5, 2], 'min(1d6, 1d8)', 2, ''],
    ['2d6/2', [3, 4], '2d6 / 2', 3, ''],
    ['floor(2d6 ÷ 2)', [3, 4], 'floor(2d6 / 2)', 3, ''],
    ['ceil(d6/2)+1', [5], 'ceil(1d6 / 2) + 1', 4, ''],
    ['round(d6/4)', [2], 'round(1d6 / 4)', 1, ''],
    ['floor((d4-4)/2)', [1], 'floor((1d4 - 4) / 2)', -2, ''],
    ['d6/2+d6/2', [3, 5], '1d6 / 2 + 1d6 / 2', 4, ''],
    ['d6/49*49', [1], '1d6 / 49 × 49', 1, ''],
    ['1d20+5 adv', [4, 17], '2d20kh1 + 5', 22, ''],
    ['d20dis+5', [4, 17], '2d20kl1 + 5', 9, ''],
    ['Adv+5 stealth', [4, 17], '2d20kh1 + 5', 22, 'stealth'],
    ['dis d12', [4, 11], '2d12kl1', 4, ''],
    ['2d20 advantage', [4, 17], '2d20kh1', 17, ''],
    ['d20+d4 adv', [4, 17, 2], '2d20kh1 + 1d4', 19, ''],
    ['d20 stealth with Disadvantage', [4, 17], '2d20kl1', 4, 'stealth'],
    ['d20 # with advantage', [4], '1d20', 4, 'with advantage'],
    ['d20 disarm', [4], '1d20', 4, 'disarm'],
  ])('reads %j', (text, faces, formula, total, label) => {
    expect(rolled(text, faces)).toMatchObject({ formula, total, label });
  });

  it('shows its working', () => {
    expect(rolled('3d6!kh2+1', [6, 2, 1, 4]).working).toBe('[6!, (2), (1), 4] + 1');
    expect(rolled('2d6r1min3[fire]', [1, 1, 5, 2]).working).toBe('[1→1→5, 2 as 3][fire]');
  });

  it.each([
    ['d6!>=5', 'Each 6 adds a die; counts the results of 5 or more'],
    ['5d10>7', 'Counts the results above 7'],
    ['2d6ro<3', 'Rerolls a face below 3 once'],
    ['4d6r1kh3 + d8min2', 'Rerolls every face of 1; a die counts as at least 2'],
    ['floor(d6/2) + (d6/2)', 'Rounds down'],
    ['ceil((d6+1)/2) + max(d4, 2)', ''],
    ['2d20kh + 5[r1! a/b >3]', ''],
  ])('says in words how it read %j', (text, reading) => {
    expect(readingOf(evaluate(parseNotation(text), () => 4).formula)).toBe(reading);
  });

  it.each([
    ['d4 adv', 2, { 1: 1, 2: 3, 3: 5, 4: 7 }],
    ['d4ro1', 2, { 1: 1, 2: 5, 3: 5, 4: 5 }],
    ['d4min2max3', 1, { 2: 2, 3: 2 }],
    ['2d4>3', 2, { 0: 9, 1: 6, 2: 1 }],
    ['ceil(d4/3)', 1, { 1: 3, 2: 1 }],
  ])('gives %j its exact odds over every way that the dice can fall', (text, dice, ways) => {
    const found = {};
    for (let way = 0; way < 4 ** dice; way++) {
      let place = 0;
      const { total } = evaluate(parseNotation(text), () => ((way >> (2 * place++)) % 4) + 1);
      found[total] = (found[total] ?? 0) + 1;
    }
    expect(found).toEqual(ways);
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
    ['1d4[20]', /A tag is a word/],
    ['1d8 "sword" + 2 "blessing"', /One label/],
    ['d20 press the advantage', /put # before it/],
    ['d20 adv dis', /once/],
    ['2d6 adv', /one die to roll twice/],
    ['d20+d20 adv', /one die to roll twice/],
    ['d20 stealth min 10', /not dice/],
    ['d6/2 rounded up', /not dice/],
    ['4d6 drop lowest', /not dice/],
    ['4d6 keep highest 3', /not dice/],
    ['1d20 plus 5', /not dice/],
    ['2d6 times 10', /not dice/],
    ['2d6 reroll 1s', /not dice/],
    ['3d6 exploding', /not dice/],
    ['1d20 ➕ 5', /not dice/],
    ['1d6 gold x10', /not dice/],
    ['d20 cs20', /not dice/],
    ['d6r<=6', /never stop/],
    ['d1000r<1000', /too often/],
    ['d6r7', /from 1 to 6/],
    ['d6r<', /must follow </],
    ['4d6dl1!', /how many to keep/],
    ['d6min5max2', /above the max/],
    ['min(d6)', /from a list/],
    ['d6/0', /above 0/],
    ['6/d6', /only by a number/],
    ['1d6+1.5', /not dice/],
    ['1d20+5>=15', /not dice/],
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

  it('stops rerolling, however the dice fall', () => {
    let draws = 0;
    expect(evaluate(parseNotation('100d6r1'), () => (draws++, 1)).total).toBe(100);
    expect(draws).toBe(1100);
  });

  it('either refuses anything typed, or rolls a formula that reads back the same', () => {
    const piece = fc.constantFrom(
      ...'d D 6 2 20 d6 d6 3d8 3d8 d20 % F kh k dl ! >= < = + - * x / ( ) { } , hit'.split(' '),
      ...['r', 'ro', 'r1', 'min2', 'max(', 'floor(', '[fire]', 'adv', ' '],
    );
    let read = 0;
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
        if (refusalOf(pieces.join(''))) return;
        const roll = (text, draws = 0) =>
          evaluate(parseNotation(text), (sides) => (sides === 'F' ? 1 : (draws++ % sides) + 1));
        const { label, ...result } = roll(pieces.join(''));
        expect(roll(result.formula)).toMatchObject(result);
        read++;
      }),
      { seed: 1, numRuns: 10_000 },
    );
    expect(read).toBeGreaterThan(100);
  });
});
