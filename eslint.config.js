// Oxlint checks all the code, but sees neither the markup of a Svelte file nor its types. ESLint does that part.
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig({
  files: ['**/*.svelte'],
  extends: [js.configs.recommended, ts.configs.recommended, svelte.configs.recommended],
  languageOptions: {
    globals: globals.browser,
    parserOptions: {
      parser: ts.parser,
      projectService: true,
      tsconfigRootDir: import.meta.dirname,
      extraFileExtensions: ['.svelte'],
    },
  },
  rules: {
    eqeqeq: 'error',
    '@typescript-eslint/await-thenable': 'error',
    '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    '@typescript-eslint/no-floating-promises': 'error',
    '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
    '@typescript-eslint/no-non-null-assertion': 'error',
    '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
    // State is immutable and replaced whole, so plain Map and Set are right.
    'svelte/prefer-svelte-reactivity': 'off',
    // There are no stores, and this rule asks for the type of every expression.
    'svelte/require-store-reactive-access': 'off',
  },
});
