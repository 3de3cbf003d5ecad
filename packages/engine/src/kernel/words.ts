// The rules are written in one set of words, and a table's setting may have others for some of them.
import { capitalised } from './names.ts';

/** The part of a setup that holds them: the setting's word for each of the rules' that it replaces. */
export interface Worded {
  words?: Record<string, string>;
}

/**
 * A text of ours in the table's words: "Starting energy" may come back as "Starting power".
 * Money is "coin" and "coins". Never pass it a name, or anything else that someone has typed.
 */
export function say({ words }: Worded, text: string): string {
  if (!words) return text;
  function swapped(ours: string): string | undefined {
    const key = ours.toLowerCase();
    const theirs = words && Object.hasOwn(words, key) ? words[key] : undefined;
    return theirs && ours !== key ? capitalised(theirs) : theirs;
  }
  return (
    swapped(text) ??
    text.replace(/\b(?:(a)n? )?([a-z]+)/gi, (whole, article: string | undefined, word: string) => {
      const theirs = swapped(word);
      if (!theirs || !article) return theirs ?? whole;
      return `${article}${/^[aeiou]/i.test(theirs) ? 'n' : ''} ${theirs}`;
    })
  );
}

/** A whole phrase that a setting may write anew under `key`, such as "block story". */
export const phraseFor = (setup: Worded, key: string, ours: string) =>
  setup.words?.[key] ?? say(setup, ours);
