import { LIMITS } from './limits.ts';

const folded = (name: string) => name.normalize('NFKC').toLowerCase();

type Named = readonly { name: string }[];

const isTaken = (wanted: string, others: Named) =>
  others.some(({ name }) => folded(name) === folded(wanted));

/** The name with the first number that is free: Guard 1, Guard 2. */
export function numberedName(wanted: string, others: Named, first = 1): string {
  const stem = [...wanted.replace(/ \d+$/, '')];
  for (let number = first; ; number++) {
    while (`${stem.join('')} ${number}`.length > LIMITS.name) stem.pop();
    const name = `${stem.join('')} ${number}`;
    if (!isTaken(name, others)) return name;
  }
}

/** Twins are told apart by a number: Wren, Wren 2. */
export function distinctName(wanted: string, others: Named): string {
  return isTaken(wanted, others) ? numberedName(wanted, others, 2) : wanted;
}

/** "Wren, Bram and Ilse" */
export function listed(names: readonly string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** Text as search compares it, without case or accents. */
export const searchable = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

/** What an unnamed narrator is called once they hand over the chair. */
export const FORMER_NARRATOR = 'Former narrator';

export const namesOf = (list: Named) => list.map(({ name }) => name);

/** Those of some phrases that apply. */
export const phrases = (...all: unknown[]) =>
  all.filter((phrase): phrase is string => typeof phrase === 'string' && phrase !== '');
