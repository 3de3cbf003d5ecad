export { default } from './tools/prettier.js';
