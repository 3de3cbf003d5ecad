export { Chance } from '../dice/chance.ts';
