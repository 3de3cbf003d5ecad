// A sheet being dealt. Each die has one place or none, so no illegal sheet can be written down.
import { cellAt, CELLS, mayAllBeStars, SIZE, STARS } from '@riposte/engine/systems/action-matrix';
import type { Deal, Quality, Star } from '@riposte/engine/systems/action-matrix';

const COPIES = ['actions', 'approaches', 'cells', 'saves'] as const;
export type Copy = (typeof COPIES)[number];

/** For each copy of the array, where its dice have gone, largest first. */
export type Hand = Record<Copy, (number | null)[]> & { stars: Star[] };

const unplaced = new Array<null>(SIZE).fill(null);
export const EMPTY_HAND: Hand = {
  actions: unplaced,
  approaches: unplaced,
  cells: unplaced,
  saves: unplaced,
  stars: [],
};

export const STEPS = [...COPIES, 'stars'] as const;
export type Step = (typeof STEPS)[number];

export const isDone = (hand: Hand, step: Step) =>
  step === 'stars' ? hand.stars.length === STARS : !hand[step].includes(null);
export const isDealt = (hand: Hand): hand is Deal => STEPS.every((step) => isDone(hand, step));

const freePlaces = (copy: Copy, places: Hand[Copy]) =>
  CELLS.slice(0, copy === 'cells' ? undefined : SIZE).filter((place) => !places.includes(place));

/** Puts the largest die left in a place, or takes back the die that is there. */
export function tapPlace(hand: Hand, copy: Copy, place: number): Hand {
  const before = hand[copy];
  if (before.includes(place)) return { ...hand, [copy]: before.with(before.indexOf(place), null) };
  if (isDone(hand, copy)) return hand;
  const places = before.with(before.indexOf(null), place);
  const [last, ...others] = freePlaces(copy, places);
  // With one place left there is nothing to choose.
  return {
    ...hand,
    [copy]: others.length ? places : places.map((placed) => placed ?? last ?? null),
  };
}

export const mayTapStar = ({ stars }: Hand, quality: Quality) =>
  mayAllBeStars([...new Set([...stars.map((star) => star.quality), quality])]);

export function tapStar(hand: Hand, quality: Quality): Hand {
  const others = hand.stars.filter((star) => star.quality !== quality);
  return {
    ...hand,
    stars: others.length < hand.stars.length ? others : [...others, { quality, lore: '' }],
  };
}

const anyOf = (places: number[]) => places[Math.floor(Math.random() * places.length)] ?? 0;

function nextPlace(hand: Hand, copy: Copy): number {
  const free = freePlaces(copy, hand[copy]);
  const strongest = cellAt(hand.actions[0] ?? 0, hand.approaches[0] ?? 0);
  return copy === 'cells' && free.includes(strongest) ? strongest : anyOf(free);
}

/** Places what is left of one copy. */
export function dealRest(begun: Hand, copy: Copy): Hand {
  let hand = begun;
  while (!isDone(hand, copy)) hand = tapPlace(hand, copy, nextPlace(hand, copy));
  return hand;
}

/** Deals whatever is left by chance, except that the best action and approach get a specialisation and stars. */
export function surprise(begun: Hand): Hand {
  let hand = COPIES.reduce(dealRest, begun);
  const bestFirst = hand.actions.flatMap((action, rank) => [
    action ?? 0,
    SIZE + (hand.approaches[rank] ?? 0),
  ]);
  for (const quality of bestFirst) {
    if (mayAllBeStars([...hand.stars.map((star) => star.quality), quality]))
      hand = tapStar(hand, quality);
  }
  return hand;
}
