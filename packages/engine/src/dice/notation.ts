import { bad, expectedRerolls, NOTATION_LIMITS, reach } from './formula.ts';
import type { Comparison, DiceTerm, Formula, Notation, Selection } from './formula.ts';
import { labelFrom } from './label.ts';

// A letter only counts as notation when it does not begin a word: "dex" and "kill" start labels.
const DICE = /(\d*)\s*d\s*(\d+|%|f(?!\p{L})|f(?=(?:k[hl]?|d[hl])(?!\p{L})))/iuy;
const KEEP = /(kh|kl|k|dh|dl|(?<!\s)d(?=\d))(?!\p{L})\s*(\d*)/iuy;
const REROLL = /r(o)?(?!\p{L})/iuy;
const BOUND = /m(in?|ax?)(\d+)/iy;
const SIGN = /[<>]\s*=|[<>=≤≥]/y;
const TIMES = /[*×]|x(?=\s*[\d({])/iy;
const FUNCTION = /(floor|ceil|round|min|max)\s*\(/iy;
const TAG = /\[([^[\]]*)\]/y;
const EDGE = /(?:with\s+)?(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![\p{L}'’])/iuy;
/** After a label, a bare "advantage" may be part of it: "press the advantage". */
const LAST_EDGE = /^([^#"“[]*?),?\s+(?:with\s+((?:dis)?adv(?:antage)?|dis)|((?:dis)?adv|dis))\s*$/i;

class Parser {
  private at = 0;
  private depth = 0;
  private hasTags = false;
  readonly rolled: DiceTerm[] = [];
  /** Each mention of advantage or disadvantage. */
  readonly edges: string[] = [];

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
    for (let left = this.tagged(this.term()); ;) {
      if (this.take(TIMES)) left = { kind: '×', left, right: this.tagged(this.term()) };
      else if (this.take(/[/÷]/y))
        left = this.tagged({ kind: '/', inner: left, by: this.divisor() });
      else return left;
    }
  }

  private divisor(): number {
    const by = this.term();
    return by.kind === 'number' && by.value ? by.value : bad('Divide only by a number above 0.');
  }

  private tagged(inner: Formula): Formula {
    this.edge();
    // Set apart at the end, and the only one, it is the label of the whole roll.
    if (!this.hasTags && /^\s+\[[^\]]*\]\s*$/.test(this.rest)) return inner;
    const tag = this.take(TAG)?.[1]?.trim();
    if (tag === undefined) return inner;
    if (!/[\p{L}\p{Extended_Pictographic}]/u.test(tag)) bad('A tag is a word, as in 2d6[fire].');
    this.hasTags = true;
    this.edge();
    return { kind: 'tagged', inner, tag };
  }

  private edge(): boolean {
    const word = this.take(EDGE)?.[1];
    return Boolean(word && this.edges.push(word));
  }

  private term(): Formula {
    if (this.take(/-/y)) return { kind: 'negative', inner: this.nested(() => this.term()) };
    if (this.take(/\(/y)) return { kind: 'brackets', inner: this.closedBy(')', () => this.sum()) };
    if (this.take(/\{/y)) return this.pool();
    const call = this.take(FUNCTION)?.[1]?.toLowerCase();
    if (call === 'min' || call === 'max')
      return {
        kind: call,
        items: this.list(')', `${call} picks from a list, as in ${call}(d6-2, 1).`),
      };
    if (call === 'floor' || call === 'ceil' || call === 'round')
      return { kind: call, inner: this.closedBy(')', () => this.sum()) };
    // "adv + 5" is a d20, and "adv d12" is not.
    const hasEdge = !this.rolled.length && this.edge();
    const dice = this.take(DICE);
    if (dice || hasEdge) return this.dice(dice?.[1] || '1', dice?.[2]?.toUpperCase() ?? '20');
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
    const dice: DiceTerm = { kind: 'dice', count, sides, rerolls: [] };
    const start = this.at;
    while (this.modifier(dice));
    if (dice.explodes && /d/i.test(this.text.slice(start, this.at)))
      bad('With exploding dice, say how many to keep (kh or kl), not how many to drop.');
    if (dice.explodes && (sides === 'F' || sides === 1)) bad(`A d${sides} cannot explode.`);
    if ((dice.min ?? 0) > (dice.max ?? Infinity)) bad('The min cannot be above the max.');
    dice.target = this.target();
    this.rolled.push(dice);
    return dice;
  }

  /** They may come in any order. Returns whether there was one. */
  private modifier(dice: DiceTerm): boolean {
    if (!dice.explodes && this.take(/!/y)) return (dice.explodes = true);
    const keep = !dice.keep && this.keep(dice.count);
    if (keep) return Boolean((dice.keep = keep));
    if (dice.sides === 'F') return false;

    const bound = this.take(BOUND);
    if (bound) {
      const end = /^i/i.test(bound[1] ?? '') ? 'min' : 'max';
      if (dice[end]) bad(`Dice can have one ${end}.`);
      dice[end] = bounded(`The ${end}`, bound[2] ?? '', 1, dice.sides);
    }
    const reroll = this.take(REROLL);
    if (reroll) {
      const sign = this.sign();
      const digits = this.take(/\d+/y)?.[0] ?? (sign ? bad(`A number must follow ${sign}.`) : '1');
      const value = bounded('The face to reroll', digits, 1, dice.sides);
      dice.rerolls.push({ sign: sign ?? '=', value, once: Boolean(reroll[1]) });
    }
    return Boolean(bound ?? reroll);
  }

  private pool(): Formula {
    // Elsewhere {2d6+1d8}kh1 picks one die, and here it would pick the whole sum.
    const items = this.list('}', 'A pool lists its members with commas, as in {d8,d6,d4}kh1.');
    return { kind: 'pool', items, keep: this.keep(items.length), target: this.target() };
  }

  private list(closer: ')' | '}', ifOnlyOne: string): Formula[] {
    const items = this.closedBy(closer, () => {
      const list = [this.sum()];
      while (this.take(/,/y)) list.push(this.sum());
      return list;
    });
    return items.length > 1 ? items : bad(ifOnlyOne);
  }

  private keep(size: number): Selection['keep'] {
    const keep = this.take(KEEP);
    if (!keep) return undefined;
    const [word, drops] = [keep[1]?.toLowerCase() ?? '', /^d/i.test(keep[0])];
    const amount = bounded(
      `The number to ${drops ? 'drop' : 'keep'}`,
      keep[2] || '1',
      drops ? 0 : 1,
      drops ? size - 1 : size,
    );
    return { highest: !['kl', 'dh'].includes(word), count: drops ? size - amount : amount };
  }

  private sign(): Comparison['sign'] | undefined {
    const typed = this.take(SIGN)?.[0];
    return typed?.replace(/\s/g, '').replace('≤', '<=').replace('≥', '>=') as Comparison['sign'];
  }

  private target(): Comparison | undefined {
    const sign = this.sign();
    if (!sign) return undefined;
    const digits = this.take(/\d+/y)?.[0] ?? bad(`A number must follow ${sign}.`);
    return { sign, value: bounded('The target', digits, 0, NOTATION_LIMITS.number) };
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

/** Advantage rolls the d20 twice, wherever in the roll the word stands. */
function giveEdge({ rolled, edges }: Parser): void {
  if (!edges[0]) return;
  if (edges.length > 1) bad('Say adv or dis once. Together they cancel out.');
  const [die, another] = rolled.length > 1 ? rolled.filter(({ sides }) => sides === 20) : rolled;
  if (!die || another || die.keep || die.explodes || die.count > (die.sides === 20 ? 2 : 1))
    bad('Advantage needs one die to roll twice, as in d20+5 adv. For more, try {2d6,2d6}kh.');
  die.count = 2;
  die.keep = { highest: /^a/i.test(edges[0]), count: 1 };
}

function checkSize(formula: Formula, rolled: DiceTerm[]): void {
  const sum = (of: (dice: DiceTerm) => number) => rolled.reduce((all, one) => all + of(one), 0);
  if (!rolled.length) bad('There are no dice in that. Try 2d6+3.');
  if (sum(({ count }) => count) > NOTATION_LIMITS.dice)
    bad(`One roll can have ${NOTATION_LIMITS.dice} dice.`);
  const rerolls = sum(expectedRerolls);
  if (rerolls === Infinity) bad('That rerolls every face, and would never stop.');
  if (rerolls > NOTATION_LIMITS.rerolls) bad('That would reroll too often. Use ro to reroll once.');
  if (reach(formula) > NOTATION_LIMITS.total)
    bad('That total could be too large to count exactly.');
}

/** Reads dice notation, or refuses with the reason. It never guesses. */
export function parseNotation(typed: string): Notation {
  if (typed.length > NOTATION_LIMITS.length)
    bad(`A roll can be ${NOTATION_LIMITS.length} characters long.`);
  // Phones turn a hyphen into a dash, and some keyboards type full-width digits.
  const parser = new Parser(
    typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/[−‐‑–—]/g, '-'),
  );
  if (!typed.trim()) bad('Say which dice to roll, such as 2d6+3.');
  const formula = parser.sum();
  const [, words = parser.rest, ...edges] = LAST_EDGE.exec(parser.rest) ?? [];
  parser.edges.push(...edges.filter(Boolean));
  const label = labelFrom(words);
  giveEdge(parser);
  checkSize(formula, parser.rolled);
  return { formula, label };
}
