export { Audit, type Finding } from './audit.ts';
export { hashOf, keyedDice, keyOf } from './keys.ts';
export { Tally, type FaceCount } from './tally.ts';
export { usualRange } from './usual-range.ts';
