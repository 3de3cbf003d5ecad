// The two dice, their ranges, and what scratches do to them (T1, T2, T8).
import { isFriend } from '#cast';
import { mapped, type CastMember } from '#kernel';

export const KINDS = ['action', 'approach'] as const;
export type Kind = (typeof KINDS)[number];
/** One of something for the action die and one for the approach die. */
export type Twin<Value> = Record<Kind, Value>;

export const twin = <Value>(of: (kind: Kind) => Value): Twin<Value> => ({
  action: of('action'),
  approach: of('approach'),
});

export const DICE = [6, 8, 10, 12] as const;
export type Sides = (typeof DICE)[number];

export const TRAITS: Twin<Record<Sides, string>> = {
  action: { 6: 'clever', 8: 'charming', 10: 'agile', 12: 'strong' },
  approach: { 6: 'perceptive', 8: 'fiery', 10: 'disciplined', 12: 'level-headed' },
};

export const ACTIONS = ['engage', 'consort', 'finesse', 'exert'] as const;
export const APPROACHES = ['sharp', 'forceful', 'bold', 'calm'] as const;

/** What an attempt in combat is for. */
export const INTENTS = ['wound', 'stress', 'defend', 'other'] as const;
export type Intent = (typeof INTENTS)[number];

/** An action or an approach, with the faces on which it succeeds. */
export interface Row {
  name: string;
  from: number;
  to: number;
  /** Only the actions of an attempt table have one. */
  intent?: Intent;
}
export type AttemptTable = Twin<Row[]>;

const ranged = ([first, second, third, fourth]: typeof ACTIONS | typeof APPROACHES): Row[] => [
  { name: first, from: 3, to: 6 },
  { name: second, from: 4, to: 8 },
  { name: third, from: 5, to: 10 },
  { name: fourth, from: 6, to: 12 },
];

/** T2: the rows of everyone who has no table of their own. */
export const COMMON_ROWS: AttemptTable = { action: ranged(ACTIONS), approach: ranged(APPROACHES) };

export const FATES = ['dead', 'insane', 'dropped'] as const;
export type Fate = (typeof FATES)[number];

export const MOST = {
  extraDice: 4,
  rows: 12,
  harm: 12,
  atOnce: 20,
  requests: 6,

  span: 99,
} as const;

export interface Character extends CastMember {
  dice: Twin<Sides>;
  /** Wounds and stress. A face that the die has lost in training stays listed (T11). */
  scratched: Twin<number[]>;
  /** The rows used so far, or null for someone with no attempt table (T10). */
  shown: AttemptTable | null;
  harmLimit: number | null;
  fate: Fate | null;
  notes: string[];
}

export const facesOf = (sides: number) => mapped(new Array(sides), (_, below) => below + 1);
export const inRange = ({ from, to }: Row, face: number) => face >= from && face <= to;
export const isOut = ({ fate }: Character) => fate !== null;
export const harmTaken = ({ scratched }: Character) =>
  scratched.action.length + scratched.approach.length;

type Scratched = Pick<Character, 'dice' | 'scratched'>;

/** The faces that can still succeed at something. */
export function liveFaces(character: Scratched, kind: Kind, rows = COMMON_ROWS): number[] {
  const [scratched, ranges] = [character.scratched[kind], rows[kind]];
  const live = [];
  for (let face = 1; face <= character.dice[kind]; face++)
    if (!scratched.includes(face) && ranges.some((row) => inRange(row, face))) live.push(face);
  return live;
}

function hasLiveFace({ dice, scratched }: Scratched, kind: Kind, rows: AttemptTable): boolean {
  for (const { from, to } of rows[kind])
    for (let face = from; face <= Math.min(to, dice[kind]); face++)
      if (!scratched[kind].includes(face)) return true;
  return false;
}

/** Death or madness once a die has no live face (T8), and then the harm limit (T10). */
export function fateOf(character: Character, rows: AttemptTable): Fate | null {
  if (!hasLiveFace(character, 'action', rows)) return 'dead';
  if (!hasLiveFace(character, 'approach', rows)) return 'insane';
  return harmTaken(character) >= (character.harmLimit ?? Infinity) ? 'dropped' : null;
}

/** T7: the chance that so many more scratches take every live face of one die. */
export function chanceOfRuin(character: Scratched, kind: Kind, scratches: number): number {
  const live = liveFaces(character, kind).length;
  const clean = facesOf(character.dice[kind]).filter(
    (face) => !character.scratched[kind].includes(face),
  ).length;
  const taken = Math.min(scratches, clean);
  let chance = 1;
  for (let hit = 0; hit < live; hit++) chance *= Math.max(0, taken - hit) / (clean - hit);
  return chance;
}

export function opposes(one: Character, other: Character): boolean {
  if (one.id === other.id) return false;
  if (one.role === 'hazard') return other.role !== 'hazard';
  return isFriend(one) ? !isFriend(other) : isFriend(other);
}
