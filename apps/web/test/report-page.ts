import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { ClassRecord } from '@tortile/marking';
import { classPage } from '@tortile/report/pages';
import { sveltePlugin } from '@tortile/report/svelte-plugin';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';

/** Gives the way to write the command's index.html, which gives its address. */
export async function reportWriter() {
  const folder = mkdtempSync(join(tmpdir(), 'tortile-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../../report/src/standalone.ts', import.meta.url))],
    bundle: true,
    conditions: ['@tortile/source', 'module', 'production'],
    plugins: [sveltePlugin],
    logOverride: { 'empty-import-meta': 'silent' },
    write: false,
  });
  return (record: ClassRecord) => {
    writeFileSync(join(folder, 'index.html'), classPage(record, outputFiles[0].text));
    return pathToFileURL(join(folder, 'index.html')).href;
  };
}
