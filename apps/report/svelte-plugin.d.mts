import type { Plugin } from 'esbuild';

export const sveltePlugin: Plugin;
