import { NOTATION_LIMITS, type Formula, type Notation, type Selection } from './notation.ts';

export interface RolledNotation {
  /** The formula as it was understood. */
  formula: string;
  /** The same with the faces in place of the dice, and those that do not count in round brackets. */
  working: string;
  total: number;
  label: string;
}

/** The face of the next die. A Fate die shows -1, 0 or 1. */
export type NextFace = (sides: number | 'F') => number;

interface Part {
  formula: string;
  working: string;
  total: number;
}

function selected(members: Omit<Part, 'formula'>[], { keep, atLeast }: Selection): Part {
  const ranked = members.toSorted((a, b) =>
    keep?.highest ? b.total - a.total : a.total - b.total,
  );
  const kept = ranked.slice(0, keep?.count);
  const counts = (member: (typeof members)[number]) =>
    kept.includes(member) && member.total >= (atLeast ?? -Infinity);
  const counting = members.filter(counts);
  return {
    formula:
      (keep ? `${keep.highest ? 'kh' : 'kl'}${keep.count}` : '') +
      (atLeast === undefined ? '' : `>=${atLeast}`),
    working: members
      .map((member) => (counts(member) ? member.working : `(${member.working})`))
      .join(', '),
    total:
      atLeast === undefined ? counting.reduce((sum, { total }) => sum + total, 0) : counting.length,
  };
}

export function evaluate({ formula, label }: Notation, nextFace: NextFace): RolledNotation {
  let explosions = 0;

  function rollDice({ count, sides, explodes }: Extract<Formula, { kind: 'dice' }>) {
    const faces = [];
    for (let left = count; left > 0; left--) {
      const total = nextFace(sides);
      const again = explodes && total === sides && explosions++ < NOTATION_LIMITS.explosions;
      if (again) left++;
      faces.push({ total, working: `${total}${again ? '!' : ''}` });
    }
    return faces;
  }

  function part(node: Formula): Part {
    switch (node.kind) {
      case 'number':
        return { formula: String(node.value), working: String(node.value), total: node.value };
      case 'dice': {
        const { formula, working, total } = selected(rollDice(node), node);
        return {
          formula: `${node.count}d${node.sides}${node.explodes ? '!' : ''}${formula}`,
          working: `[${working}]`,
          total,
        };
      }
      case 'pool': {
        const items = node.items.map(part);
        const { formula, working, total } = selected(items, node);
        return {
          formula: `{${items.map((item) => item.formula).join(', ')}}${formula}`,
          working: `{${working}}`,
          total,
        };
      }
      case 'brackets':
      case 'negative': {
        const inner = part(node.inner);
        const wrap = (text: string) => (node.kind === 'brackets' ? `(${text})` : `-${text}`);
        return {
          formula: wrap(inner.formula),
          working: wrap(inner.working),
          total: node.kind === 'brackets' ? inner.total : -inner.total,
        };
      }
      default: {
        const [left, right] = [part(node.left), part(node.right)];
        const total = {
          '+': left.total + right.total,
          '-': left.total - right.total,
          '×': left.total * right.total,
        }[node.kind];
        return {
          formula: `${left.formula} ${node.kind} ${right.formula}`,
          working: `${left.working} ${node.kind} ${right.working}`,
          total,
        };
      }
    }
  }

  const result = part(formula);
  // Adding 0 turns -0 into 0.
  return { ...result, total: result.total + 0, label };
}

/** Faces from the Dice port, on which a Fate die is a d3. */
export const facesFrom =
  (roll: (sides: number) => number): NextFace =>
  (sides) =>
    sides === 'F' ? roll(3) - 2 : roll(sides);
