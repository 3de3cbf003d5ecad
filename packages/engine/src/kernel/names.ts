import { folded } from './folding.ts';
import { LIMITS } from './limits.ts';
import { mapped } from './lists.ts';

type Named = readonly { name: string }[];

const takenBy = (others: Named) => new Set(others.map(({ name }) => folded(name)));

/** The name with the first number that is free: Guard 1, Guard 2. */
export function numberedName(wanted: string, others: Named, first = 1): string {
  const stem = [...wanted.replace(/ \d+$/, '')];
  const taken = takenBy(others);
  for (let number = first; ; number++) {
    while (`${stem.join('')} ${number}`.length > LIMITS.name) stem.pop();
    const name = `${stem.join('')} ${number}`;
    if (!taken.has(folded(name))) return name;
  }
}

/** Twins are told apart by a number: Wren, Wren 2. */
export function distinctName(wanted: string, others: Named): string {
  return takenBy(others).has(folded(wanted)) ? numberedName(wanted, others, 2) : wanted;
}

/** "Wren, Bram and Ilse" */
export function listed(names: readonly string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** What an unnamed narrator is called once they hand over the chair. */
export const FORMER_NARRATOR = 'Former narrator';

export const namesOf = (list: Named) => mapped(list, ({ name }) => name);

/** Those of some phrases that apply. */
export const phrases = (...all: unknown[]) =>
  all.filter((phrase): phrase is string => typeof phrase === 'string' && phrase !== '');
