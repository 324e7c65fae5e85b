import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { bundling } from '../bundling.mjs';
import { root } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

function sizeRow(): Row {
  const contents = `import { mount } from '@tortile/host';
    import { ticTacToe } from '@tortile/tic-tac-toe';
    mount(ticTacToe, '#game');`;
  const stdin = { contents, resolveDir: join(root, 'bench') };
  const [script] = buildSync({ ...bundling, stdin, format: 'esm', minify: true, write: false }).outputFiles;
  const bytes = gzipSync(script.contents).length;
  return {
    work: 'A page that mounts tic-tac-toe, gzipped',
    ours: `${(bytes / 1000).toFixed(1)} kB`,
    goal: 'under 60 kB',
    met: bytes < 60_000,
  };
}

export const suite: Suite = {
  title: 'The host',
  method:
    'The script of a five-line page, bundled and minified by esbuild as one file: the host, the engine, both renderers, ' +
    'the game and their dependencies. The two font files are not counted.',
  run: () => Promise.resolve([sizeRow()]),
};
