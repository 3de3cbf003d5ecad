// Other tables read some of the same signs differently, so a result says how they were read here.
import { capitalised } from '#kernel';

const FACES: Record<string, string> = {
  '<': 'below #',
  '>': 'above #',
  '<=': 'of # or less',
  '>=': 'of # or more',
  '=': 'of #',
};
const facesIn = (sign = '=', value = '') => FACES[sign]?.replace('#', value);

const MARKS = /d(\d+)|(ro?|min|max)?([<>]?=|[<>])?(\d+)|!/g;

/** Whether a division stands outside every rounding. */
function leavesAFraction(formula: string): boolean {
  const isRounding: boolean[] = [];
  for (const [mark] of formula.matchAll(/(?:floor|ceil|round)?\(|[)/]/g)) {
    if (mark === ')') isRounding.pop();
    else if (mark !== '/') isRounding.push(mark !== '(');
    else if (!isRounding.includes(true)) return true;
  }
  return false;
}

/** Takes a formula as `evaluate` writes it, so that a phone needs no parser to word the story. */
export function readingOf(written: string): string {
  const formula = written.replace(/\[[^\]]*\]/g, '');
  const said = new Set<string>();
  let highest;
  for (const [mark, sides, word, sign, value] of formula.matchAll(MARKS)) {
    if (sides) highest = sides;
    else if (mark === '!') said.add(`each ${highest} adds a die`);
    else if (word === 'r') said.add(`rerolls every face ${facesIn(sign, value)}`);
    else if (word === 'ro') said.add(`rerolls a face ${facesIn(sign, value)} once`);
    else if (word) said.add(`a die counts as at ${word === 'min' ? 'least' : 'most'} ${value}`);
    else if (sign) said.add(`counts the results ${facesIn(sign, value)}`);
  }
  if (leavesAFraction(formula)) said.add('rounds down');
  return capitalised([...said].join('; '));
}
