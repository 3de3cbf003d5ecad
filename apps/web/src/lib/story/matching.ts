import { folded } from '@riposte/engine';

interface Writing {
  title: string;
  text?: string;
  notes?: string;
  sheets?: { name: string }[];
  pieces?: { name?: string; title?: string }[];
}

// Folding millions of letters at every keystroke would make typing lag.
const plain = new WeakMap<Writing, string>();

/** Makes a test of whether an entry, a note or a piece of prep holds all the words. */
export const matcherOf = (words: string[]) => (item: Writing) =>
  words.every((word) => {
    if (!plain.has(item)) {
      const { title, text, notes, sheets, pieces = sheets ?? [] } = item;
      const names = pieces.map((piece) => piece.name ?? ('title' in piece && piece.title));
      plain.set(item, folded([title, text, notes, ...names].join(' ')));
    }
    return plain.get(item)?.includes(word);
  });
