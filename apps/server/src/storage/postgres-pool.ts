export { DatabaseDown } from './database-down.ts';
