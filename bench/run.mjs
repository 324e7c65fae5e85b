// Runs every suite, or those named, each in a process of its own, and writes their tables to docs/benchmarks.md.
// With --dry it only prints them.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { format } from 'prettier';
import { pnpm, root, runOrExit } from '../scripts/workspace.mjs';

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
const introduction = `# Benchmarks

\`pnpm bench\` measures everything here and writes this page; \`pnpm bench NAME\` does one section. Each peer is measured in
the same run as Tortile, so trust the ratios more than the times. The peers need Chromium, \`rsvg-convert\`, Ghostscript,
ImageMagick, Xvfb, and Python with Tk and NumPy; those from npm are installed when it runs. Ratios move by about a fifth from run to
run on a shared machine, so one that close to its goal can fall on either side.
`;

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

function section(name, { title, method, rows }) {
  const columns = Object.entries({
    work: 'Work',
    ours: 'Tortile',
    peer: 'Beside',
    ratio: 'Ratio',
    goal: 'Goal',
    met: 'Met',
  }).filter(([key]) => rows.some((row) => row[key] !== undefined));
  const cell = (value = '') => (value === true ? 'yes' : value === false ? '**no**' : value);
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const table = [
    line(columns.map(([, heading]) => heading)),
    line(columns.map(() => '---')),
    ...rows.map((row) => line(columns.map(([key]) => cell(row[key])))),
  ];
  const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${type()}, Node ${process.versions.node}`;
  return `## ${title}\n\n${method}\n\n${table.join('\n')}\n\n\`pnpm bench ${name}\`, on ${machine}.\n`;
}

pnpm(['install', '--ignore-workspace', '--frozen-lockfile', '--silent'], { cwd: 'bench' });
runOrExit(process.execPath, ['apps/cli/build.mjs', `${root}bench/out/cli`]);

const written = existsSync(doc)
  ? readFileSync(doc, 'utf8')
      .split(/^(?=## )/m)
      .slice(1)
  : [];
const sections = new Map(written.map((text) => [/`pnpm bench (\S+)`, on/.exec(text)?.[1], text]));
for (const name of positionals.length > 0 ? positionals : all) {
  sections.set(
    name,
    await format(section(name, measure(name)), { parser: 'markdown', proseWrap: 'always', printWidth: 120 }),
  );
  console.log(sections.get(name));
  // Drawing comes first, since everything else stands on it.
  const ordered = all.toSorted((a, b) => Number(b === 'drawing') - Number(a === 'drawing'));
  const page = [introduction, ...ordered.flatMap((suite) => sections.get(suite)?.trim().concat('\n') ?? [])];
  if (!values.dry) writeFileSync(doc, page.join('\n'));
}
