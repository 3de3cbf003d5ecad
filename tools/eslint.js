import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**'];
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const apps = {
  regex: '^@riposte/(server|web)|/apps/',
  message: 'Imports run apps → protocol → engine.',
};
const protocol = { regex: '^@riposte/protocol|/protocol/', message: apps.message };
const io = { regex: '^node:', message: 'The engine is pure: it also runs on phones.' };
const anySystem = {
  regex: '(^|/)systems/(?!registry)',
  message: 'Shared code names no rule system. Go through the registry.',
};
/** For files this many folders deep in kernel/. */
const outsideKernel = (depth) => ({
  regex: `^(\\.\\./){${depth + 1}}|^@riposte/engine`,
  message: 'The kernel imports nothing above it.',
});
const siblingSystem = {
  regex: `^(\\.\\./)+(${readdirSync(new URL('../packages/engine/src/systems', import.meta.url)).join('|')})/`,
  message: 'Rule systems never import each other.',
};

export default ts.config(
  { ignores: ['**/dist', '**/build', '**/.svelte-kit', '**/test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportDeclaration[source.value='zod'][importKind='value'] > ImportSpecifier",
          message: 'Write `import * as z`, or every process loads all of zod and its languages.',
        },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // State is plain JSON keyed by id, so removing a key is the ordinary way to remove a thing.
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['packages/engine/src/**'],
    ignores: tests,
    rules: {
      ...forbid(apps, protocol, io, anySystem),
      'no-restricted-globals': ['error', 'Date', 'setTimeout', 'crypto', 'fetch', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['packages/engine/src/systems/*/**'],
    ignores: tests,
    rules: forbid(apps, protocol, io, siblingSystem),
  },
  [0, 1, 2].map((depth) => ({
    files: [`packages/engine/src/kernel/${'*/'.repeat(depth)}**`],
    ignores: tests,
    rules: forbid(apps, protocol, io, outsideKernel(depth)),
  })),
  { files: ['packages/protocol/src/**'], rules: forbid(apps, anySystem) },
  {
    files: ['apps/*/src/**'],
    ignores: [...tests, 'apps/web/src/lib/systems/**'],
    rules: forbid(anySystem),
  },
  {
    files: ['apps/web/src/lib/systems/*/**'],
    rules: forbid(siblingSystem, { regex: '^\\$lib/systems/', message: siblingSystem.message }),
  },
);
