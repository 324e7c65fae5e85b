// Lints, format-checks and type-checks python/, and the marking package's, with ruff and pyright from npm. With --format it rewrites the files.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const home = fileURLToPath(new URL('..', import.meta.url));
const folders = [join(home, 'python'), join(home, '../marking/python')];
const ruff = new Workspace(
  {
    'line-length': 120,
    'target-version': 'py314',
    lint: {
      // ANN is what requires annotations. `Any` stays allowed, since programs may pass anything.
      select: ['E', 'W', 'F', 'I', 'B', 'UP', 'ANN', 'RET', 'PIE', 'RUF100'],
      ignore: ['ANN401'],
      isort: { 'known-first-party': ['tkinter', 'tortile', 'turtle'] },
    },
  },
  PositionEncoding.Utf16,
);

/** Ruff's formatter leaves the order of imports to its linter. Each fix replaces whole lines. */
function withImportsSorted(text) {
  const lines = text.split('\n');
  const edits = ruff.check(text).flatMap(({ code, fix }) => (code === 'I001' ? fix.edits : []));
  for (const { content, location, end_location: end } of edits.reverse())
    lines.splice(location.row - 1, end.row - location.row, content.slice(0, -1));
  return lines.join('\n');
}

const faults = [];
const paths = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
);
for (const path of paths.filter((name) => name.endsWith('.py'))) {
  const file = relative('.', path);
  const text = readFileSync(file, 'utf8');
  const formatted = ruff.format(withImportsSorted(text));
  if (formatted !== text && process.argv.includes('--format')) writeFileSync(file, formatted);
  else if (formatted !== text) faults.push(`${file}: not formatted. Run "pnpm format:python".`);
  for (const { code, message, start_location: start } of ruff.check(formatted)) {
    faults.push(`${file}:${start.row}:${start.column}: ${code} ${message}`);
  }
}
for (const fault of faults) console.error(fault);

if (process.argv.includes('--format')) await import('./embed.mjs');
else {
  const pyright = fileURLToPath(import.meta.resolve('pyright/index.js'));
  const { status } = spawnSync(process.execPath, [pyright, '--warnings', '--project', home], { stdio: 'inherit' });
  process.exitCode = faults.length > 0 || status !== 0 ? 1 : 0;
}
