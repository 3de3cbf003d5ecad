import { fileURLToPath } from 'node:url';

export default {
  printWidth: 100,
  singleQuote: true,
  plugins: [fileURLToPath(import.meta.resolve('prettier-plugin-svelte'))],
};
