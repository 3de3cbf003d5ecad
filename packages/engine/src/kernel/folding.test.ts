import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { folded, hasWords, wordsIn } from './folding.ts';
import { distinctName } from './names.ts';

describe('folded text', () => {
  it.each([
    ['Do’Urden', "do'urden"],
    ['O´Brien O`Brien Oʼbrien', "o'brien o'brien o'brien"],
    ['“Red” „Rot“ «Rouge»', '"red" "rot" "rouge"'],
    ['Half‑Elf – half—elf--x −1', 'half-elf - half-elf-x -1'],
    ['Straße STRAẞE', 'strasse strasse'],
    ['Zoë Zoe\u0308 Nguyễn', 'zoe zoe nguyen'],
    ['Ærø Œuvre Łódź Þór Đorđe', 'aero oeuvre lodz thor dorde'],
    ['İstanbul ılık', 'istanbul ilik'],
    ['ﬁreﬂy…', 'firefly...'],
    ['Ｗｒｅｎ　２ ｶﾞ', 'wren 2 ガ'],
    [' Wr\u00aden\u200b\u200e\u00a0 the\tRed\n', 'wren the red'],
    ['ΟΔΥΣΣΕΥΣ Οδυσσεύς', 'οδυσσευσ οδυσσευσ'],
    ['Фёдор за\u0301мок', 'федор замок'],
    ['שָׁלוֹם', 'שלום'],
    ['أَحْمَـد', 'احمد'],
    ['❤\ufe0f', '❤'],
  ])('reads %j as it is typed on any keyboard', (text, plain) => {
    expect(folded(text)).toBe(plain);
  });

  it.each([
    ['мой', 'мои'],
    ['їсти', 'істи'],
    ['ѓ', 'г'],
    ['かぎ', 'かき'],
    ['ビル', 'ビール'],
    ['कि', 'क'],
    ['ไม้', 'ไม่'],
    ['각', '가'],
    ['≠', '='],
  ])('keeps %j apart from %j', (one, other) => {
    expect(hasWords(one, wordsIn(one))).toBe(true);
    expect(folded(one)).not.toBe(folded(other));
  });

  it('is the same in either case and either normal form', () => {
    const letter = fc.constantFrom(...'aßẞİıÅåǆŉΣςΐЁЙйӘﬃＡ’é -が한');
    fc.assert(
      fc.property(fc.string({ unit: letter }), (text) => {
        for (const same of [text.toUpperCase(), text.normalize('NFD'), folded(text)])
          expect(folded(same)).toBe(folded(text));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('finds words in any order, whatever is put around them', () => {
    expect(wordsIn(' “Old  Mill”, Do’Urden " ')).toEqual(['old', 'mill', "do'urden", '"']);
    expect(hasWords('Drizzt Do’Urden, of the Straße', wordsIn("strasse do'urden"))).toBe(true);
    expect(hasWords('Drizzt', wordsIn('drizzt wulfgar'))).toBe(false);
  });

  it('numbers a name that only a keyboard tells from another', () => {
    expect(distinctName("o'brien", [{ name: 'O’Brien' }])).toBe("o'brien 2");
    expect(distinctName('かぎ', [{ name: 'かき' }])).toBe('かぎ');
  });
});
