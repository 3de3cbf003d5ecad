// Text without the differences that a keyboard makes. Search, names and sign-in all compare it.

/** Letters that Unicode does not take apart, and what people type for them. */
const SPELLED: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  ħ: 'h',
  ς: 'σ',
};

/**
 * The marks that people leave out: Latin and Greek accents, the dots of ё, Cyrillic stress, Hebrew
 * and Arabic vowels, and an alef's hamza. Elsewhere a mark makes another letter, as in й, が and कि.
 */
const OPTIONAL_MARKS =
  /([\p{sc=Latn}\p{sc=Grek}])[\u0300-\u036f]+|(е)\u0308|([аеиоуыэюя])\u0301|(\u0627)[\u064b-\u0655]+|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670\u0640]/gu;

const inPlainLetters = (text: string) =>
  text
    // Decomposing would turn it into a space and an accent.
    .replaceAll('´', "'")
    .normalize('NFKD')
    .replace(/[“”„‟«»״]|′′/g, '"')
    .replace(/[‘’‚‛‹›′ʼʻʹ׳]/g, "'")
    .replace(/[\p{DI}\u2800]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(OPTIONAL_MARKS, '$1$2$3$4')
    // By way of capitals, ß becomes ss and ı becomes i.
    .toUpperCase()
    .toLowerCase()
    .replace(/[æœþøđðłħς]/g, (letter) => SPELLED[letter] ?? letter)
    .normalize('NFC');

/** Search indexes and the keys of accounts are stored in this form, so a change must rebuild both. */
export function folded(text: string): string {
  const small = text.toLowerCase();
  return (/[^\n -~]/.test(small) ? inPlainLetters(small) : small)
    .replaceAll('`', "'")
    .replace(/--+/g, '-')
    .replace(/\s\s+|[^\S ]/g, ' ')
    .trim();
}

/** The words of a search, without the quotes and commas that people put around them. */
export const wordsIn = (query: string): string[] =>
  folded(query)
    .split(' ')
    .flatMap((word) => word.replace(/^["']+|["',]+$/g, '') || word || []);

export function hasWords(text: string, words: readonly string[]): boolean {
  const plain = words.length ? folded(text) : '';
  return words.every((word) => plain.includes(word));
}
