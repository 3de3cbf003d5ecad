import { folded } from '@riposte/engine';

interface Writing {
  title: string;
  text?: string;
  sheets?: { name: string }[];
}

// Folding millions of letters at every keystroke would make typing lag.
const plain = new WeakMap<Writing, string>();

/** Makes a test of whether an entry, a note or a piece of prep holds all the words. */
export const matcherOf = (words: string[]) => (item: Writing) =>
  words.every((word) => {
    const { title, text, sheets = [] } = item;
    if (!plain.has(item))
      plain.set(item, folded([title, text, ...sheets.map(({ name }) => name)].join(' ')));
    return plain.get(item)?.includes(word);
  });
