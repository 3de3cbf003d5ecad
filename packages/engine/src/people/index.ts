export { trialsOf } from './trials.ts';
