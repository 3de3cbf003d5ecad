// What was typed in the message box. Whatever may be a mistyped command is never sent as speech, where it could give a secret away.
import { folded, listed, namesOf, type SeatId } from '#kernel';
import { namedAtStart, type Addressee } from './addressees.ts';

/** `to` is set if the text itself says who sees it. */
export type Typed = { to?: SeatId[] } & (
  | { type: 'say'; text: string; emote?: true }
  | { type: 'rollNotation'; notation: string }
  | { type: 'unclear'; problem: string }
);

export interface Listeners {
  narrator: SeatId;
  addressees: Addressee[];
}

const SPELLINGS = {
  w: 'w whisper msg tell t pm',
  gm: 'gm',
  me: 'me em emote',
  say: 'say',
  roll: 'roll r',
  gmroll: 'gmroll gmr gr',
  selfroll: 'selfroll sr',
};
type Name = keyof typeof SPELLINGS;
const commandSpelled = (word: string) =>
  (Object.keys(SPELLINGS) as Name[]).find((name) => SPELLINGS[name].split(' ').includes(word));

/** A backslash is a slash too, unless it escapes Markdown. */
const COMMAND =
  /^[\s\p{DI}]*(?:[/／⁄∕]|[\\＼]+(?=[\s\p{DI}/]*\p{L}))[\s\p{DI}/\\]*([\p{L}\p{M}]*)/u;

export function commandIn(text: string): { name?: Name; word: string; rest: string } | undefined {
  const [head, word = ''] = COMMAND.exec(text) ?? [];
  if (!head) return undefined;
  const rest = text.slice(head.length);
  // As in /rd20.
  const [, roll = '', dice = ''] = /^(.+?)(df?)$/i.exec(word) ?? [];
  const glued = commandSpelled(folded(roll));
  if (glued?.endsWith('roll')) return { name: glued, word: roll, rest: dice + rest };
  return { name: commandSpelled(folded(word)), word, rest };
}

const PRIVATE = '(?:w|whisper|msg|tell|pm|dm|gm|gmroll|gmr|gr|selfroll|sr)';
const slips = () => [
  // After other words, or in brackets.
  String.raw`[ ([*][/\\]${PRIVATE}(?![\p{L}\d/])`,
  // A key beside the slash, or the slash's own key with the wrong shift.
  String.raw`^[?.,!|;7]${PRIVATE} `,
  String.raw`^${PRIVATE}[/\\] `,
  String.raw`^[^\p{L}\s"']?w `,
  String.raw`^\P{L}{0,2}(?:gm|self)roll\b`,
];
/** These may be ordinary words, unless a name follows. */
const BEFORE_A_NAME = /(?:^\P{L}{0,2}|[/\\])(?:w|whisper|msg|pm|dm)[/\\]? |^[?.,!|;7]w/gu;

/** A private command after other words, or with its slash missed or mistyped. */
function looksPrivate(text: string, { addressees }: Listeners): boolean {
  const plain = folded(text);
  return (
    slips().some((slip) => new RegExp(slip, 'u').test(plain)) ||
    [...plain.matchAll(BEFORE_A_NAME)].some(
      ({ 0: found, index }) => namedAtStart(plain.slice(index + found.length), addressees).length,
    )
  );
}

const unclear = (problem: string, to?: SeatId[]): Typed => ({
  type: 'unclear',
  problem: `${problem} Nothing was sent.`,
  ...(to && { to }),
});

/** What follows may be a /me or a /roll. */
function whisperedTo(seat: SeatId, text: string, listeners: Listeners): Typed {
  if (!text.trim()) return unclear('Add what you want to whisper.', [seat]);
  const inner = readTyped(text, listeners);
  return inner.to ? unclear('Name only once who sees it.') : { ...inner, to: [seat] };
}

function whisper(text: string, listeners: Listeners): Typed {
  const named = namedAtStart(text, listeners.addressees);
  const longest = named.at(-1);
  if (!longest)
    return unclear('Follow /w with the name of someone at the table, a character, or gm.');
  if (named.every(({ seat }) => seat === longest.seat))
    return whisperedTo(longest.seat, longest.rest, listeners);
  const names = [...new Set(namesOf(named))];
  return unclear(
    named.every(({ name }) => folded(name) === folded(longest.name))
      ? `More than one is called ${longest.name}. Use a player's own name, or press the line above the box.`
      : `That fits ${listed(names)}. Put the whole name in quotes.`,
  );
}

export function readTyped(text: string, listeners: Listeners): Typed {
  const command = commandIn(text);
  const rest = command?.rest.trim() ?? text;
  switch (command?.name) {
    case 'w':
      return whisper(rest, listeners);
    case 'gm':
      return whisperedTo(listeners.narrator, rest, listeners);
    case 'gmroll':
      return { type: 'rollNotation', notation: rest, to: [listeners.narrator] };
    case 'selfroll':
      return { type: 'rollNotation', notation: rest, to: [] };
    case 'say':
      return { type: 'say', text: rest };
  }
  if (command && !command.name)
    return unclear(`There is no /${command.word}. Try /w, /me, /roll or /gmroll.`);
  if (looksPrivate(text, listeners))
    return unclear(
      'That looks private. Start it with /w or /gmroll, or with /say to send it as it is.',
    );
  if (command?.name === 'roll') return { type: 'rollNotation', notation: rest };
  return { type: 'say', text: rest, ...(command && { emote: true }) };
}
