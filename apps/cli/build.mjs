// Bundles the command line from the packages' sources. Each command is a chunk, so a run loads only its own.
// With --web, the built web app goes beside it, for `tortile serve`.
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { sveltePlugin } from '@tortile/report/svelte-plugin';
import { build } from 'esbuild';
import { licencesOf } from '../../scripts/licences.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const { values, positionals } = parseArgs({ options: { web: { type: 'boolean' } }, allowPositionals: true });
const outdir = positionals[0] ?? join(here, 'dist');
const { version } = JSON.parse(readFileSync(join(here, '../../package.json'), 'utf8'));

const forNode = {
  absWorkingDir: here,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  conditions: ['@tortile/source', 'module'],
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

/** Works out a module of constants as it is bundled. */
const constants = {
  name: 'constants',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]files-checksum\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...forNode, entryPoints: [path], write: false });
      const values = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`);
      const lines = Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
      return { contents: lines.join('\n') };
    });
  },
};

rmSync(outdir, { recursive: true, force: true });
// The script that `mark` puts in its index.html. To Node it is only text.
const report = build({
  absWorkingDir: here,
  entryPoints: { report: '@tortile/report/standalone' },
  outdir,
  bundle: true,
  minify: true,
  format: 'iife',
  outExtension: { '.js': '.txt' },
  target: 'es2023',
  conditions: ['@tortile/source', 'module', 'production'],
  plugins: [sveltePlugin],
  // The readers' detector of encodings has it, and is shaken out of this bundle.
  logOverride: { 'empty-import-meta': 'silent' },
  metafile: true,
  logLevel: 'warning',
});
const { metafile } = await build({
  ...forNode,
  entryPoints: { tortile: 'src/main.ts', 'grapher-thread': 'src/grapher/thread.ts' },
  outdir,
  splitting: true,
  external: ['canvas'],
  plugins: [constants],
  define: { TORTILE_VERSION: JSON.stringify(version) },
  // The bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  metafile: true,
});
const inputs = Object.keys({ ...metafile.inputs, ...(await report).metafile.inputs });
writeFileSync(join(outdir, 'licences.txt'), licencesOf(inputs.map((file) => join(here, file))));
// fontkit reads this Unicode table from beside its own code.
const unicodeProperties = inputs.find((file) => file.endsWith('unicode-properties/index.js'));
cpSync(join(here, unicodeProperties, '../data.trie'), join(outdir, 'data.trie'));
chmodSync(join(outdir, 'tortile.js'), 0o755);
cpSync(join(here, '../../assignments'), join(outdir, 'assignments'), { recursive: true });
cpSync(join(here, 'new-assignment'), join(outdir, 'new-assignment'), { recursive: true });
cpSync(join(here, '../../packages/marking/assignment.schema.json'), join(outdir, 'assignment.schema.json'));
if (values.web) cpSync(join(here, '../web/dist'), join(outdir, 'web'), { recursive: true });
