import type { Passage, StoryLine } from '@riposte/engine';

/** The story in brief: what came of each action, without its sums, and of the asides only those about `names`. */
export function digestOf(passages: Passage[], names: string[]): StoryLine[] {
  return passages
    .flatMap(({ lines }) => lines)
    .flatMap((line, index, lines) => {
      const { kind, lead, dice, concerns, isTalk } = line;
      if (isTalk) return line;
      if (concerns) return concerns.some((name) => names.includes(name)) ? line : [];
      if (kind === 'note' && dice) return [];
      if (kind === 'action') return lines.slice(index).some(isResult) ? [] : line;
      if (kind !== 'result') return line;
      const before = lines[index - 1];
      const deed = before?.kind === 'action' ? before.text : undefined;
      return { ...line, dice: undefined, lead: lead && !/\d/.test(lead) ? lead : deed };
    });
}

const isResult = ({ kind }: StoryLine) => kind === 'result';
