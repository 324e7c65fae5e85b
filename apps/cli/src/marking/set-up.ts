// The files that make an assignment an autograder. Each holds this very command, so its machine marks as yours does.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listOf } from '@tortile/engine';
import { type Assignment, makeHandout, measuredMarks } from '@tortile/marking';
import { terminalLine } from '@tortile/read';
import { zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { writeOutput } from '../output.ts';
import { withSandbox } from '../python/sandbox.ts';
import { print, warn } from '../terminal.ts';
import { handoutEnding, loadAssignment } from './load.ts';

/** The flags of `assignment setup`. */
export interface SetUpFlags {
  readonly for: keyof typeof systems;
  readonly output: string;
}

type Files = Record<string, Uint8Array>;

interface SetUp {
  readonly files: Files;
  readonly next: string;
}

/** What the bundle loads as it runs. With no `canvas`, pictures are SVG. */
const packages = ['pyodide', 'chardetng-wasm'];
const folderOf = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const lines = (...all: readonly string[]): Uint8Array => Buffer.from(`${all.join('\n')}\n`);
const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

function under(prefix: string, files: Readonly<Files>): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${prefix}/${name}`, content]));
}

function filesIn(folder: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
  const wanted = names.filter((name) => !/^(?:web|node_modules)\/|\.(?:map|d\.ts)$/.test(name));
  const files = wanted.filter((name) => statSync(join(folder, name)).isFile()).sort();
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The command, and a package.json that names what it needs. */
function command(): Files {
  const versionOf = (name: string): unknown =>
    (JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8')) as { version: unknown }).version;
  const dependencies = Object.fromEntries(packages.map((name) => [name, versionOf(name)]));
  const manifest = lines(JSON.stringify({ private: true, type: 'module', dependencies }, null, 2));
  return { ...filesIn(fileURLToPath(new URL('.', import.meta.url))), 'package.json': manifest };
}

/** All that marking needs but Node, for a machine with no network. */
function kit({ files }: Assignment): Files {
  const installed = packages.map((name) => under(`tortile/node_modules/${name}`, filesIn(folderOf(name))));
  return Object.assign({}, under('assignment', files), under('tortile', command()), ...installed) as Files;
}

function gradescope(assignment: Assignment): SetUp {
  const node = `node-${process.version}-linux-$machine`;
  const scripts = {
    'setup.sh': lines(
      '#!/usr/bin/env bash',
      'set -euo pipefail',
      'apt-get update && apt-get install -y ca-certificates curl',
      'machine=$([ "$(uname -m)" = aarch64 ] && echo arm64 || echo x64)',
      `curl -fsSL "https://nodejs.org/dist/${process.version}/${node}.tar.gz" | tar -xz -C /usr/local --strip-components=1`,
    ),
    run_autograder: lines(
      '#!/usr/bin/env bash',
      'set -euo pipefail',
      'cd "$(dirname "$0")"',
      'report=$(mktemp -d)',
      `node source/tortile/tortile.js mark ${quoted(`source/assignment/${assignment.main}`)} submission \\`,
      '  --one-student --for gradescope -o "$report"',
      'cp "$report/results.json" results/',
    ),
  };
  const runnable = { os: 3, attrs: 0o100755 * 0x10000 };
  const entries = Object.entries(scripts).map(([name, script]) => [name, [script, runnable]] as const);
  const zip = zipSync({ ...kit(assignment), ...Object.fromEntries(entries) } as Files, { mtime: '2000-01-01T00:00' });
  const next = `Upload it under Configure Autograder, and give the autograder ${measuredMarks(assignment.rubric)} points.`;
  return { files: { 'autograder.zip': zip }, next };
}

function autolab(assignment: Assignment): SetUp {
  const entries = Object.entries(kit(assignment)).map(([name, data]) => ({ name, data }));
  // A tar ends with two empty blocks, and the library's padding may hold fewer.
  const tar = Buffer.concat([createTar(entries, { attrs: { mtime: 0, mode: '644' } }), Buffer.alloc(1024)]);
  const makefile = lines(
    'all:',
    '\t@tar -xf autograde.tar',
    '\t@mkdir -p submission',
    // A damaged tar is handed on as it is, so that its student gets scores and a reason.
    '\t@for file in handin.*; do case "$$file" in *.tar|*.tgz|*.tar.gz) tar -xf "$$file" -C submission && continue;; esac; cp "$$file" submission; done',
    `\t@node tortile/tortile.js mark ${quoted(`assignment/${assignment.main}`).replaceAll('$', '$$$$')} submission --one-student --for autolab`,
  );
  const problems = assignment.rubric.criteria.map(({ id, marks }) => `${id} (${marks})`);
  return {
    files: {
      'autograde.tar': tar,
      'autograde-Makefile': makefile,
    },
    next: `Use an image with Node 20.19 or later. Name the hand-in handin.py, handin.zip or handin.tar, and add these problems: ${listOf(problems)}.`,
  };
}

/** Students can read their repositories, so these get the handout: no model's source, and no hidden check. */
async function github(assignment: Assignment): Promise<SetUp> {
  const { handout, withheld } = await withSandbox((sandbox) => makeHandout(sandbox, assignment));
  if (withheld.length > 0) {
    const titles = listOf(withheld.map(({ title }) => `“${title}”`));
    warn(`students can read their repositories, so these are left out: ${titles}. Mark their work yourself for those.`);
  }
  const file = `.tortile/assignment${handoutEnding}`;
  const workflow = lines(
    'name: Autograding Tests',
    'on: [push, repository_dispatch, workflow_dispatch]',
    'permissions: { checks: write, actions: read, contents: read }',
    'jobs:',
    '  run-autograding-tests:',
    '    runs-on: ubuntu-latest',
    "    if: github.actor != 'github-classroom[bot]'",
    '    steps:',
    '      - uses: actions/checkout@v4',
    '      - uses: actions/setup-node@v4',
    '        with: { node-version: 22 }',
    '      - run: npm install --prefix .tortile --no-package-lock',
    `      - run: node .tortile/tortile.js mark ${file} . --one-student --for junit -o "$RUNNER_TEMP/marks"`,
    '      - uses: actions/upload-artifact@v4',
    '        with: { name: marks, path: "${{ runner.temp }}/marks" }',
    '      - name: Report the points',
    '        run: |',
    '          sum() { grep -o "name=\\"$1\\" value=\\"[0-9.]*" "$RUNNER_TEMP/marks/junit.xml" | awk -F\\" \'{ all += $4 } END { print all + 0 }\'; }',
    '          echo "::notice title=Autograding complete::Points $(sum score)/$(sum max_score)"',
    '          echo "::notice title=Autograding report::{\\"totalPoints\\":$(sum score),\\"maxPoints\\":$(sum max_score)}"',
    '          ! grep -q "<failure" "$RUNNER_TEMP/marks/junit.xml"',
  );
  const own = Object.entries(command()).filter(([name]) => !/^(?:assignments|new-assignment)\//.test(name));
  const files = { '.github/workflows/classroom.yml': workflow, [file]: lines(JSON.stringify(handout)) };
  return {
    files: { ...files, ...under('.tortile', Object.fromEntries(own)) },
    next: 'Commit both to the assignment’s template repository, and make them protected paths in Classroom.',
  };
}

/** What writes each system's files. */
export const systems = { gradescope, autolab, github } as const;

export async function setUp(source: string, { for: system, output }: SetUpFlags): Promise<void> {
  const loaded = await loadAssignment(source);
  const { files, next } = await Promise.resolve(systems[system](loaded.assignment)).catch((error: unknown) => {
    throw loaded.locate(error);
  });
  for (const [name, content] of Object.entries(files)) writeOutput(join(output, name), content);
  const names = new Set(Object.keys(files).map((name) => name.split('/')[0]));
  print(terminalLine(`Wrote ${listOf([...names])} in ${output}. ${next}`));
}
