import { refuse } from '#kernel';

export const NOTATION_LIMITS = {
  length: 300,
  dice: 100,
  sides: 1000,
  number: 1_000_000,
  nesting: 10,
  explosions: 100,
  total: 1e12,
} as const;

/** What happens to a group of values before they are added up. */
export interface Selection {
  keep?: { highest: boolean; count: number };
  /** Counts the values that reach this, instead of adding them. */
  atLeast?: number;
}

export type Formula =
  | { kind: 'number'; value: number }
  | ({ kind: 'dice'; count: number; sides: number | 'F'; explodes: boolean } & Selection)
  | ({ kind: 'pool'; items: Formula[] } & Selection)
  | { kind: 'brackets' | 'negative'; inner: Formula }
  | { kind: '+' | '-' | '×'; left: Formula; right: Formula };

export interface Notation {
  formula: Formula;
  label: string;
}

const LETTER = String.raw`\p{L}`;
// A letter only counts as notation when it does not begin a word: "dex" and "kill" start labels.
const DICE = new RegExp(
  String.raw`(\d*)\s*d\s*(\d+|%|f(?!${LETTER})|f(?=(?:k[hl]?|d[hl])(?!${LETTER})))`,
  'iuy',
);
const KEEP = new RegExp(String.raw`(kh|kl|k|dh|dl)(?!${LETTER})\s*(\d*)`, 'iuy');
const TIMES = /[*×]|x(?=\s*[\d({])/iy;
/** In a label, these would look as if they had been rolled. */
const LOOKS_LIKE_NOTATION = /(?<![\p{L}\d])\d*d\d|[+*×/]\s*\d|(?<![\p{L}\d])-\s*\d|[<>=≥≤]/iu;

/** Dice talk in words, which a label would swallow. */
const SOUNDS_LIKE_NOTATION =
  /\b(?:re-?roll|explod(?:e|es|ing)|(?:keep|drop|take)(?: the)? (?:\d+|high(?:est)?|low(?:est)?|best|worst)|(?:plus|minus|times|divided by) \w+)\b|\bx ?\d|[➕➖✖➗]/iu;
const ADVANTAGE = /\b(?:(?:dis)?adv(?:antage)?|dis)\b/i;

function bad(message: string): never {
  return refuse(`${message} Nothing was rolled.`, 'malformed');
}

class Parser {
  private at = 0;
  private depth = 0;
  diceCount = 0;

  constructor(private readonly text: string) {}

  get rest(): string {
    return this.text.slice(this.at);
  }

  sum(): Formula {
    let left = this.product();
    for (let sign; (sign = this.take(/[+-]/y));)
      left = { kind: sign[0] === '+' ? '+' : '-', left, right: this.product() };
    return left;
  }

  private product(): Formula {
    let left = this.term();
    while (this.take(TIMES)) left = { kind: '×', left, right: this.term() };
    return left;
  }

  private term(): Formula {
    if (this.take(/-/y)) return { kind: 'negative', inner: this.nested(() => this.term()) };
    if (this.take(/\(/y)) return { kind: 'brackets', inner: this.closedBy(')', () => this.sum()) };
    if (this.take(/\{/y)) return this.pool();
    const dice = this.take(DICE);
    if (dice) return this.dice(dice[1] || '1', dice[2]?.toUpperCase() ?? '');
    const number = this.take(/\d+/y);
    if (number)
      return { kind: 'number', value: bounded('A number', number[0], 0, NOTATION_LIMITS.number) };
    return bad(
      this.rest.trim()
        ? `Expected dice or a number at "${this.rest.trim().slice(0, 20)}".`
        : 'Dice or a number are missing at the end.',
    );
  }

  private dice(howMany: string, kind: string): Formula {
    const count = bounded('The number of dice', howMany, 1, NOTATION_LIMITS.dice);
    const sides =
      kind === 'F'
        ? 'F'
        : kind === '%'
          ? 100
          : bounded('The number of sides', kind, 1, NOTATION_LIMITS.sides);
    if ((this.diceCount += count) > NOTATION_LIMITS.dice)
      bad(`One roll can have ${NOTATION_LIMITS.dice} dice.`);
    const explodes = Boolean(this.take(/!/y));
    if (explodes && (sides === 'F' || sides === 1)) bad(`A d${sides} cannot explode.`);
    return { kind: 'dice', count, sides, explodes, ...this.selection(count, explodes) };
  }

  private pool(): Formula {
    const items = this.closedBy('}', () => {
      const list = [this.sum()];
      while (this.take(/,/y)) list.push(this.sum());
      return list;
    });
    // Elsewhere {2d6+1d8}kh1 picks one die, and here it would pick the whole sum.
    if (items.length === 1) bad('A pool lists its members with commas, as in {d8,d6,d4}kh1.');
    return { kind: 'pool', items, ...this.selection(items.length, false) };
  }

  private selection(size: number, explodes: boolean): Selection {
    const selection: Selection = {};
    const keep = this.take(KEEP);
    if (keep) {
      const [word, drops] = [keep[1]?.toLowerCase() ?? '', /^d/i.test(keep[0])];
      if (drops && explodes)
        bad('With exploding dice, say how many to keep (kh or kl), not how many to drop.');
      const amount = bounded(
        `The number to ${drops ? 'drop' : 'keep'}`,
        keep[2] || '1',
        drops ? 0 : 1,
        drops ? size - 1 : size,
      );
      selection.keep = {
        highest: ['k', 'kh', 'dl'].includes(word),
        count: drops ? size - amount : amount,
      };
    }
    if (this.take(/>\s*=|≥/y)) {
      selection.atLeast = bounded(
        'The target',
        this.take(/\d+/y)?.[0] ?? bad('A number must follow >=.'),
        0,
        NOTATION_LIMITS.number,
      );
    }
    return selection;
  }

  private closedBy<Result>(closer: ')' | '}', parse: () => Result): Result {
    const result = this.nested(parse);
    return this.take(closer === ')' ? /\)/y : /\}/y)
      ? result
      : bad(`A closing ${closer} is missing.`);
  }

  private nested<Result>(parse: () => Result): Result {
    if (++this.depth > NOTATION_LIMITS.nesting)
      bad(`Brackets can go ${NOTATION_LIMITS.nesting} deep.`);
    const result = parse();
    this.depth--;
    return result;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at + (/^\s*/.exec(this.rest)?.[0].length ?? 0);
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }
}

function bounded(what: string, digits: string, min: number, max: number): number {
  const value = Number(digits);
  return value >= min && value <= max ? value : bad(`${what} must be from ${min} to ${max}.`);
}

/** The largest that a formula's total can be, whatever its sign. */
function reach(formula: Formula): number {
  switch (formula.kind) {
    case 'number':
      return formula.value;
    case 'dice':
      return (
        (formula.count + (formula.explodes ? NOTATION_LIMITS.explosions : 0)) *
        (formula.sides === 'F' ? 1 : formula.sides)
      );
    case 'pool':
      return formula.items.reduce((sum, item) => sum + reach(item), 0);
    case 'brackets':
    case 'negative':
      return reach(formula.inner);
    default:
      return formula.kind === '×'
        ? Math.max(1, reach(formula.left)) * Math.max(1, reach(formula.right))
        : reach(formula.left) + reach(formula.right);
  }
}

function labelFrom(rest: string): string {
  const label = rest.trim();
  const marked = /^(?:#\s*(.*)|\[(.*)\]|["“](.*)["”])$/.exec(label);
  // Elsewhere each term can have a label, as in 1d8[slashing] + 2d6[fire].
  if (marked?.[2]?.includes(']') || /["”]/.test(marked?.[3] ?? ''))
    bad('One label goes at the end, after all the dice.');
  if (marked) return marked[1] ?? marked[2] ?? marked[3] ?? '';
  if (ADVANTAGE.test(label))
    bad(
      'For advantage roll 2d20kh, and for disadvantage 2d20kl. If it is a label, put # before it.',
    );
  // Such as "r1", which rerolls elsewhere and does not here.
  const isModifier = /^\p{L}{1,3}\s*\d+(?!\S)/u.test(label);
  const isWords =
    /^[:,]?\s+[\p{L}\p{Extended_Pictographic}]/u.test(rest) &&
    !isModifier &&
    !LOOKS_LIKE_NOTATION.test(label) &&
    !SOUNDS_LIKE_NOTATION.test(label);
  if (!label || isWords) return label.replace(/^[:,]\s*/, '');
  return bad(
    `"${label.slice(0, 30)}" is not dice that I can read. If it is a label, put # before it.`,
  );
}

/** Reads dice notation, or refuses with the reason. It never guesses. */
export function parseNotation(typed: string): Notation {
  if (typed.length > NOTATION_LIMITS.length)
    bad(`A roll can be ${NOTATION_LIMITS.length} characters long.`);
  // Phones turn a hyphen into a dash, and some keyboards type full-width digits.
  const parser = new Parser(
    typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/[−–—]/g, '-'),
  );
  if (!typed.trim()) bad('Say which dice to roll, such as 2d6+3.');
  const formula = parser.sum();
  const label = labelFrom(parser.rest);
  if (!parser.diceCount) bad('There are no dice in that. Try 2d6+3.');
  if (reach(formula) > NOTATION_LIMITS.total)
    bad('That total could be too large to count exactly.');
  return { formula, label };
}
