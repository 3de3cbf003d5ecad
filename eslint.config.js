export { default } from './tools/eslint.js';
