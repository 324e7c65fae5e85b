import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** The rules that each file breaks, in an empty workspace with this one's lint settings. */
function rulesBroken(files: [string, string][]) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'tortile-')));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const name of ['.oxlintrc.json', 'package.json', 'scripts']) cpSync(name, join(cwd, name), { recursive: true });
  for (const [name, source] of files) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), source);
  }
  const words = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json', ...files.map(([name]) => name)];
  const { diagnostics } = JSON.parse(spawnSync(process.execPath, words, { cwd, encoding: 'utf8' }).stdout);
  return files.map(([name]) => diagnostics.filter(({ filename }) => filename === name).map(({ code }) => code));
}

test('the linter refuses an import cycle, through types and components too', () => {
  const broken = rulesBroken([
    ['apps/web/src/a.ts', "export { default } from './B.svelte';\n"],
    ['apps/web/src/B.svelte', `<script lang="ts">import type A from './a.ts'; export const a: A = 1;</script>\n`],
  ]);
  expect(broken).toEqual([['import(no-cycle)'], ['import(no-cycle)']]);
});

const imports: [folder: string, target: string, isRefused: boolean][] = [
  ['packages/core', '@tortile/engine', true],
  ['packages/render-svg', '@tortile/engine', true],
  ['activities/tetris', '@tortile/render-canvas', true],
  ['activities/tetris', '@tortile/jigsaw', true],
  ['activities/tetris', '../../jigsaw/src/index.ts', true],
  ['activities/tetris', 'node:fs', true],
  ['activities/tetris', '@tortile/engine', true],
  ['activities/tetris', '@tortile/engine/view', false],
  ['activities/tetris/src/rules', '@tortile/engine/view', true],
  ['activities/tetris/src/rules', '@tortile/engine/rules', false],
  ['activities/tetris', '@tortile/marking', false],
  ['packages/marking', '@tortile/jigsaw', true],
  ['packages/python', '@tortile/marking', true],
  ['apps/cli', '@tortile/render-png', false],
  ['apps/web/src/activities/qubic', '../tic-tac-toe/card.ts', true],
  ['apps/web/src/activities/qubic', '../../shell/files.ts', true],
  ['apps/web/src/parts/lines', '../../activities/qubic/card.ts', true],
  ['apps/web/src/activities/qubic', '../../kit/index.ts', false],
];

test('the linter refuses each import that points the wrong way, and no other', () => {
  const broken = rulesBroken(
    imports.map(([folder, target], index) => [
      `${folder.includes('/src') ? folder : `${folder}/src`}/probe-${index}.ts`,
      `export * from '${target}';\n`,
    ]),
  );
  const isRefused = (index: number) => broken[index].includes('tortile(import-direction)');
  expect(imports.map(([folder, target], index) => [folder, target, isRefused(index)])).toEqual(imports);
});
