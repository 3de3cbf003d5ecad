export { hashOf, keyedDice, keyOf } from './keys.ts';
