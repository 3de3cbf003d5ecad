// A face for someone who has chosen none. Phones download this only for a name with no stored face.
import type { View } from '#kernel';
import { folded, wordsIn } from '../../kernel/folding.ts';
import type { Look } from '../../places/looks.ts';
import { EMBLEMS, KIN, type Emblem } from './emblems.ts';
import { colourFor, COLOURS, faceOf, lotOf, stemOf, type Colour, type Face } from './face.ts';

export { EMBLEMS, type Emblem };

interface Someone {
  id?: string;
  name: string;
  role?: string;
}

const BY_WORD = new Map(
  EMBLEMS.toReversed().flatMap((emblem) => emblem.words.map((word) => [word, emblem] as const)),
);

/** For a name that says nothing. None of them shows a sex or an age. */
// prettier-ignore
const STRANGERS: Record<Look, Record<'friend' | 'foe', string[]>> = {
  fantasy: {
    friend: [
      'cowled', 'fox-head', 'visored-helm', 'owl', 'hood', 'stag-head', 'elf-helmet', 'raven',
      'lion', 'carnival-mask', 'eagle-head', 'closed-barbute', 'lynx-head', 'robin-hood-hat',
    ],
    foe: [
      'bandit', 'executioner-hood', 'brutal-helm', 'hooded-assassin', 'warlord-helmet', 'iron-mask',
      'black-knight-helm', 'warlock-hood', 'brute',
    ],
  },
  space: {
    friend: ['astronaut-helmet', 'space-suit', 'robot-helmet', 'plane-pilot', 'steampunk-goggles', 'cyborg-face', 'vintage-robot'],
    foe: ['gas-mask', 'full-motorcycle-helmet', 'robot-helmet', 'hazmat-suit', 'cyborg-face', 'space-suit'],
  },
  mystery: {
    friend: ['fedora', 'sherlock-holmes', 'photo-camera', 'top-hat', 'tie', 'owl', 'fox-head', 'cat'],
    foe: ['spy', 'balaclava', 'robber-mask', 'domino-mask', 'brute', 'sunglasses', 'bandit'],
  },
};

const TINTS: Partial<Record<Colour, RegExp>> = {
  rust: /\b(fire|flames?|blaze|embers?|coal|ash|lava|furnace|brass|clockwork|bear|fox)\b/,
  teal: /\b(drowned|wrack|flood|tide|sea|wave|kraken)\b/,
  sky: /\b(ice|frost|blizzard|storm|ghost|spirit)\b/,
  moss: /\b(goblins?|orcs?|troll|slime|poison|swamp|zombies?|alien|snake)\b/,
  slate: /\b(crows?|raven|shadow|robot|drone|grey)\b/,
  stone: /\b(rockslide|idol|statue|golem|skeletons?|rats?|wall)\b/,
  red: /\b(demon|devil|vampire|dragon|blood|red)\b/,
};

export const isEmblem = (id: string) => EMBLEMS.some((emblem) => emblem.id === id);

const emblemOf = (word: string) => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, ''));

/** English names a thing last, as in "Cave bear" and "Keeper of the coal", but a goblin archer is a goblin. */
function emblemIn(name: string): string | undefined {
  const whole = emblemOf(name.replaceAll(' ', '-'));
  if (whole) return whole.id;
  const [head = '', ...rest] = name.split(' of ');
  const found = [head, rest.join(' ')]
    .flatMap((part) => part.match(/[a-z]+(-[a-z]+)*/g)?.reverse() ?? [])
    .flatMap((word) => emblemOf(word) ?? word.split('-').flatMap((half) => emblemOf(half) ?? []));
  const isPerson = ({ shelf }: Emblem) => /Adventurers|Townsfolk|city/.test(shelf);
  const kind = found[0] && isPerson(found[0]) && found.find(({ shelf }) => shelf === 'Monsters');
  // "Bell" and "Flint" are people's names too, so a thing counts only when it is the whole name.
  return (kind || found.find(({ shelf }) => shelf !== 'Things'))?.id;
}

/** The first that is free, counting from `from`, or else that one. */
function firstFree<Choice>(choices: readonly Choice[], from: number, taken: Choice[]): Choice {
  const inTurn = choices.map((_, step) => choices[(from + step) % choices.length] as Choice);
  return inTurn.find((choice) => !taken.includes(choice)) ?? (inTurn[0] as Choice);
}

/** The same face, in another colour if one of the `others` has that one. */
export function unlike(face: Face, others: Face[]): Face {
  const taken = others.map(({ colour }) => colour);
  return { ...face, colour: firstFree(COLOURS, COLOURS.indexOf(face.colour), taken) };
}

/** It comes from the words in the name if they say anything. It is told apart from the `others`. */
export function fittingFace(
  { name, role }: Someone,
  others: Face[] = [],
  look: Look = 'fantasy',
): Face {
  const plain = folded(stemOf(name));
  const strangers =
    role === 'hazard' ? ['hazard-sign'] : STRANGERS[look][role === 'foe' ? role : 'friend'];
  const taken = others.map(({ emblem }) => emblem);
  const emblem = emblemIn(plain) ?? firstFree(strangers, lotOf(name), taken);
  const tint = COLOURS.find((colour) => TINTS[colour]?.test(plain));
  const colour = tint ?? colourFor(name, role === 'foe' || role === 'hazard');
  return unlike({ emblem, colour }, others);
}

/** The players' faces as they are shown, by id. One from before faces were stored differs from those before it. */
export function playersFaces({
  campaign,
  play,
}: Pick<View, 'campaign' | 'play'>): Map<string, Face> {
  const faces = new Map<string, Face>();
  for (const one of Object.values(play.characters))
    if (one.role === 'player')
      faces.set(one.id, faceOf(campaign, one) ?? fittingFace(one, [...faces.values()]));
  return faces;
}

/** For someone with no stored face. For one who is yet to be made, it is the face that they will get. */
export function standInFace(who: Someone, view?: Pick<View, 'campaign' | 'play'>): Face {
  // One who is at the table without a face is from before looks, and keeps the face that they had.
  const look = who.id ? undefined : view?.campaign.look;
  if (who.role !== 'player' || !view) return fittingFace(who, [], look);
  const faces = playersFaces(view);
  return faces.get(who.id ?? '') ?? fittingFace(who, [...faces.values()], look);
}

/** For a search. Those with the very word come first, then those with a word that begins so, its kin, and its shelf. */
export function emblemsFor(query: string): Emblem[] {
  const wanted = wordsIn(query).map((word) => word.replace(/(?<=..[^s])s$/, ''));
  const closeness = ({ words, shelf }: Emblem, word: string) => {
    const own = words.flatMap((one) => [one, ...one.split('-')]);
    if (own.includes(word)) return 4;
    if (own.some((one) => one.startsWith(word))) return 3;
    if (KIN.get(word)?.some((kin) => own.includes(kin))) return 2;
    return folded(shelf)
      .split(' ')
      .some((one) => one.startsWith(word))
      ? 1
      : 0;
  };
  return EMBLEMS.map((emblem) => ({
    emblem,
    score: Math.min(...wanted.map((word) => closeness(emblem, word))),
  }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ emblem }) => emblem);
}
