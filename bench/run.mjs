// Runs every suite, or those named, each in a process of its own, and writes their tables to docs/benchmarks.md.
// With --dry it only prints them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { pnpm, root, runOrExit } from '../scripts/workspace.mjs';
import { pageOf, sectionOf, sectionsOf, tidy } from './page.mjs';

process.chdir(root);
const { bundling } = await import('./bundling.mjs');
const { values, positionals } = parseArgs({ options: { dry: { type: 'boolean' } }, allowPositionals: true });
const all = readdirSync('bench/suites').flatMap((file) => /^([^.]+)\.ts$/.exec(file)?.[1] ?? []);
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from ${all.join(', ')}.`);
  process.exit(2);
}

const doc = 'docs/benchmarks.md';
const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${type()}, Node ${process.versions.node}`;

function measure(name) {
  const peers = Object.keys(JSON.parse(readFileSync('bench/package.json', 'utf8')).dependencies);
  const [script, report] = [`bench/out/${name}.mjs`, `bench/out/${name}.json`];
  const contents = `import { writeFileSync } from 'node:fs';
    import { suite } from './${name}.ts';
    writeFileSync('${report}', JSON.stringify({ ...suite, rows: await suite.run() }));`;
  buildSync({
    ...bundling,
    stdin: { contents, resolveDir: 'bench/suites' },
    outfile: script,
    platform: 'node',
    mainFields: ['module', 'main'],
    format: 'esm',
    external: [...peers, 'canvas', 'fontkit', 'esbuild', 'playwright-core'],
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
  runOrExit(process.execPath, ['--expose-gc', script]);
  return JSON.parse(readFileSync(report, 'utf8'));
}

pnpm(['install', '--ignore-workspace', '--frozen-lockfile', '--silent'], { cwd: 'bench' });
runOrExit(process.execPath, ['apps/cli/build.mjs', `${root}bench/out/cli`]);

for (const name of positionals.length > 0 ? positionals : all) {
  const section = await tidy(sectionOf(name, measure(name), machine));
  console.log(section);
  if (!values.dry) writeFileSync(doc, await pageOf(sectionsOf(readFileSync(doc, 'utf8')).set(name, section)));
}
