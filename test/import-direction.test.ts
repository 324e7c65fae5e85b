import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// These rules need no types, which take long to load.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function rulesBroken(filePath: string, source: string) {
  const [{ messages }] = await eslint.lintText(source, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

async function isRefused(folder: string, target: string) {
  const file = folder.includes('/src') ? `${folder}/probe.ts` : `${folder}/src/probe.ts`;
  return (await rulesBroken(file, `export * from '${target}';\n`)).includes('tortile/import-direction');
}

test('the linter refuses an import cycle', async () => {
  const rules = await rulesBroken(
    'packages/engine/src/hash.ts',
    "import { createRandom } from './random.ts';\ncreateRandom('');\n",
  );
  expect(rules).toContain('import-x/no-cycle');
});

test.each([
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
])('the linter’s verdict on %s importing %s: refused is %s', async (folder, target, refused) => {
  expect(await isRefused(folder, target)).toBe(refused);
});
