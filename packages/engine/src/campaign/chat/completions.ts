import { folded } from '#kernel';
import { SHORT_FOR_NARRATOR, type Addressee } from './addressees.ts';
import { commandIn } from './typed.ts';

export interface Completion {
  label: string;
  /** What takes the place of all that is before the caret. */
  text: string;
}

const COMMANDS = ['/w', '/me', '/roll', '/gmroll'];

function fitting(typed: string, all: Addressee[]): Addressee[] {
  // A space after a whole name ends it, unless a longer name goes on from there.
  const start = folded(typed) + (/\S\s$/.test(typed) ? ' ' : '');
  return all.filter(
    ({ key, name }, index) =>
      (start || !SHORT_FOR_NARRATOR.includes(name)) &&
      ` ${key}`.includes(` ${start}`) &&
      all.findIndex((one) => one.key === key) === index,
  );
}

/** Ways to finish the command, the whisper's name or the @name that ends at the caret. */
export function completionsOf(before: string, all: Addressee[]): Completion[] {
  const command = commandIn(before);
  if (command && !command.rest)
    return COMMANDS.filter((label) => label.startsWith(`/${folded(command.word)}`)).map(
      (label) => ({
        label,
        text: `${label} `,
      }),
    );

  const names = command?.name === 'w' ? fitting(command.rest.replace(/^\s*[@"“]?/, ''), all) : [];
  if (names.length)
    return names.map(({ name, key }) => {
      const needsQuotes = key.includes(' ') || all.some((one) => one.key.startsWith(`${key} `));
      return { label: name, text: `/w ${needsQuotes ? `"${name}"` : name} ` };
    });

  const [, start, typed] = /^(|.*[^a-z\d])[@＠]((?!\s)[^@\n]*)$/is.exec(before) ?? [];
  if (typed === undefined) return [];
  return fitting(typed, all).map(({ name }) => ({ label: name, text: `${start}@${name} ` }));
}
