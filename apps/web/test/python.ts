import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import type * as harness from './python-harness.ts';

declare global {
  interface Window {
    harness: typeof harness;
  }
}

/** A script that gives a page `window.harness`. */
export function harnessScript(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('python-harness.ts', import.meta.url))],
    bundle: true,
    write: false,
    conditions: ['@tortile/source'],
    globalName: 'harness',
    logLevel: 'error',
  });
  return `(() => { ${outputFiles[0].text}; window.harness = harness; })()`;
}
