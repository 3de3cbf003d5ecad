// The words after a roll. Whatever could be taken for dice is refused, so that none is silently left out.
import { bad } from './formula.ts';

/** In a label, these would look as if they had been rolled. */
const LOOKS_LIKE_NOTATION = /(?<![\p{L}\d])\d*d\d|[+*×/÷]\s*\d|(?<![\p{L}\d])-\s*\d|[<>=≥≤]/iu;

/** Dice talk in words, which a label would swallow. */
const SOUNDS_LIKE_NOTATION =
  /\b(?:re-?roll|explod(?:e|es|ing)|(?:keep|drop|take)(?: the)? (?:\d+|high(?:est)?|low(?:est)?|best|worst)|(?:plus|minus|times|divided by) \w+|(?:min|max)(?:imum)? ?\d+|round(?:ed)? (?:up|down)|halved)\b|\bx ?\d|[➕➖✖➗]/iu;
const ADVANTAGE = /\b(?:(?:dis)?adv(?:antage)?|dis)\b/i;

export function labelFrom(rest: string): string {
  const label = rest.trim();
  const marked = /^(?:#\s*(.*)|\[([^\]]*)\]|["“„](.*)["”“])$/.exec(label);
  if (/["”“]/.test(marked?.[3] ?? ''))
    bad('One label goes at the end. Tag a part of the roll in square brackets, as in 2d6[fire].');
  if (marked) return marked[1] ?? marked[2] ?? marked[3] ?? '';
  if (ADVANTAGE.test(label))
    bad('Put adv or dis right after the dice, as in d20+5 adv. If it is a label, put # before it.');
  // Such as "cs20", which means something elsewhere and nothing here.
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
