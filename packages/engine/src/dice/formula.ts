// A roll as it was understood, and how large one may be.
import { refuse } from '#kernel';

export const NOTATION_LIMITS = {
  length: 300,
  dice: 100,
  sides: 1000,
  number: 1_000_000,
  nesting: 10,
  explosions: 100,
  /** On average. Twenty times as many are allowed, so that the limit never shapes the odds. */
  rerolls: 50,
  total: 1e12,
} as const;

export interface Comparison {
  sign: '=' | '<' | '<=' | '>' | '>=';
  value: number;
}

export const meets = (face: number, { sign, value }: Comparison) =>
  sign.includes(face === value ? '=' : face < value ? '<' : '>');

/** What happens to a group of values before they are added up. */
export interface Selection {
  keep?: { highest: boolean; count: number };
  /** Counts the values that meet this, instead of adding them. */
  target?: Comparison;
}

/** Each die is rerolled, explodes, and is held to `min` and `max`, in that order. */
export interface DiceTerm extends Selection {
  kind: 'dice';
  count: number;
  sides: number | 'F';
  rerolls: (Comparison & { once: boolean })[];
  explodes?: boolean;
  min?: number;
  max?: number;
}

export type Formula =
  | DiceTerm
  | { kind: 'number'; value: number }
  | ({ kind: 'pool'; items: Formula[] } & Selection)
  | { kind: 'min' | 'max'; items: Formula[] }
  | { kind: 'brackets' | 'negative' | 'floor' | 'ceil' | 'round'; inner: Formula }
  | { kind: 'tagged'; inner: Formula; tag: string }
  /** Only by a number, since dice could show 0 when it is too late to refuse. */
  | { kind: '/'; inner: Formula; by: number }
  | { kind: '+' | '-' | '×'; left: Formula; right: Formula };

export interface Notation {
  formula: Formula;
  label: string;
}

export function bad(message: string): never {
  return refuse(`${message} Nothing was rolled.`, 'malformed');
}

/** The largest that any part of a formula can come to, whatever its sign. */
export function reach(formula: Formula): number {
  if (formula.kind === 'number') return formula.value;
  if (formula.kind === 'dice') {
    const { count, explodes, sides } = formula;
    return (count + (explodes ? NOTATION_LIMITS.explosions : 0)) * (sides === 'F' ? 1 : sides);
  }
  if ('items' in formula)
    return formula.items.reduce((sum, item) => sum + Math.max(1, reach(item)), 0);
  if ('inner' in formula) return reach(formula.inner);
  const [left, right] = [reach(formula.left), reach(formula.right)];
  return formula.kind === '×' ? Math.max(1, left) * Math.max(1, right) : left + right;
}

/** How often dice are rolled again, on average, for `r`. Infinite if every face is. */
export function expectedRerolls({ count, sides, rerolls }: DiceTerm): number {
  if (sides === 'F' || !rerolls.length) return 0;
  const standing = Array.from({ length: sides }, (_, below) => below + 1).filter(
    (face) => !rerolls.some((reroll) => !reroll.once && meets(face, reroll)),
  );
  return (count * (sides - standing.length)) / standing.length;
}
