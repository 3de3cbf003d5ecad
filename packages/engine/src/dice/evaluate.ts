import { meets, NOTATION_LIMITS } from './formula.ts';
import type { DiceTerm, Formula, Notation, Selection } from './formula.ts';
import { ceil, compare, floor, negative, plus, round, times, whole } from './fraction.ts';
import type { Fraction } from './fraction.ts';

export interface RolledNotation {
  /** The formula as it was understood. */
  formula: string;
  /** The same with the faces in place of the dice, and those that do not count in round brackets. */
  working: string;
  /** Rounded down. */
  total: number;
  label: string;
}

/** The face of the next die. A Fate die shows -1, 0 or 1. */
export type NextFace = (sides: number | 'F') => number;

interface Part {
  formula: string;
  working: string;
  value: Fraction;
}

const ROUNDING = { floor, ceil, round };
const MOST_REROLLS = 20 * NOTATION_LIMITS.rerolls;

/** One part made of others, which reads alike as a formula and as working. */
const joined = (parts: Part[], value: Fraction, write: (...texts: string[]) => string): Part => ({
  formula: write(...parts.map(({ formula }) => formula)),
  working: write(...parts.map(({ working }) => working)),
  value,
});

function selected(members: Omit<Part, 'formula'>[], { keep, target }: Selection): Part {
  const ranked = members.toSorted((a, b) => compare(a.value, b.value) * (keep?.highest ? -1 : 1));
  const counting = ranked
    .slice(0, keep?.count)
    .filter(
      ({ value }) => !target || meets(compare(value, whole(target.value)), { ...target, value: 0 }),
    );
  return {
    formula:
      (keep ? `${keep.highest ? 'kh' : 'kl'}${keep.count}` : '') +
      (target ? `${target.sign}${target.value}` : ''),
    working: members
      .map((member) => (counting.includes(member) ? member.working : `(${member.working})`))
      .join(', '),
    value: target
      ? whole(counting.length)
      : counting.reduce((sum, { value }) => plus(sum, value), whole(0)),
  };
}

function written({ count, sides, rerolls, explodes, min, max }: DiceTerm): string {
  const again = rerolls.map(
    ({ once, sign, value }) => `${once ? 'ro' : 'r'}${sign === '=' ? '' : sign}${value}`,
  );
  return `${count}d${sides}${again.join('')}${explodes ? '!' : ''}${min ? `min${min}` : ''}${max ? `max${max}` : ''}`;
}

export function evaluate({ formula, label }: Notation, nextFace: NextFace): RolledNotation {
  let [explosions, rerolled] = [0, 0];

  /** The faces of one die, of which the last stands. */
  function rollDie({ sides, rerolls }: DiceTerm): number[] {
    const faces: number[] = [];
    for (let open = rerolls; ;) {
      const face = nextFace(sides);
      faces.push(face);
      if (!open.some((reroll) => meets(face, reroll)) || rerolled++ >= MOST_REROLLS) return faces;
      open = open.filter(({ once }) => !once);
    }
  }

  function rollDice(dice: DiceTerm) {
    const rolled = [];
    for (let left = dice.count; left > 0; left--) {
      const faces = rollDie(dice);
      const face = faces.at(-1) ?? 0;
      const again =
        dice.explodes && face === dice.sides && explosions++ < NOTATION_LIMITS.explosions;
      if (again) left++;
      const held = Math.min(Math.max(face, dice.min ?? face), dice.max ?? Infinity);
      const working = `${faces.join('→')}${again ? '!' : ''}${held === face ? '' : ` as ${held}`}`;
      rolled.push({ value: whole(held), working });
    }
    return rolled;
  }

  function around(node: Extract<Formula, { inner: Formula }>, inner: Part): Part {
    const { value } = inner;
    switch (node.kind) {
      case 'brackets':
        return joined([inner], value, (text) => `(${text})`);
      case 'negative':
        return joined([inner], negative(value), (text) => `-${text}`);
      case 'tagged':
        return joined([inner], value, (text) => `${text}[${node.tag}]`);
      case '/':
        return joined(
          [inner],
          times(value, [1n, BigInt(node.by)]),
          (text) => `${text} / ${node.by}`,
        );
      default:
        return joined([inner], ROUNDING[node.kind](value), (text) => `${node.kind}(${text})`);
    }
  }

  function part(node: Formula): Part {
    if ('inner' in node) return around(node, part(node.inner));
    switch (node.kind) {
      case 'number':
        return joined([], whole(node.value), () => String(node.value));
      case 'dice': {
        const { formula, working, value } = selected(rollDice(node), node);
        return { formula: written(node) + formula, working: `[${working}]`, value };
      }
      case 'pool': {
        const items = node.items.map(part);
        const { formula, working, value } = selected(items, node);
        return {
          formula: `{${items.map((item) => item.formula).join(', ')}}${formula}`,
          working: `{${working}}`,
          value,
        };
      }
      case 'min':
      case 'max': {
        const items = node.items.map(part);
        const { value } = selected(items, { keep: { highest: node.kind === 'max', count: 1 } });
        return joined(items, value, (...texts) => `${node.kind}(${texts.join(', ')})`);
      }
      default: {
        const [left, right] = [part(node.left), part(node.right)];
        const value =
          node.kind === '×'
            ? times(left.value, right.value)
            : plus(left.value, node.kind === '+' ? right.value : negative(right.value));
        return joined([left, right], value, (a, b) => `${a} ${node.kind} ${b}`);
      }
    }
  }

  const { value, ...texts } = part(formula);
  return { ...texts, total: Number(floor(value)[0]), label };
}

/** Faces from the Dice port, on which a Fate die is a d3. */
export const facesFrom =
  (roll: (sides: number) => number): NextFace =>
  (sides) =>
    sides === 'F' ? roll(3) - 2 : roll(sides);
