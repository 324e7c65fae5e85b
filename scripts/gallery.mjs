// Redraws the README's pictures with the command line.
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildCli, install, root, runOrExit } from './workspace.mjs';

const bundle = join(root, 'apps/cli/out/gallery');
const tortile = (...words) => runOrExit(process.execPath, [join(bundle, 'tortile.js'), ...words]);
const saved = (id, theme = 'light') => [
  'replay',
  `test/fixtures/saves/${id}.json`,
  '--size',
  '900x630',
  '--theme',
  theme,
];

const pictures = {
  jigsaw: ['jigsaw', 'cut', '--rows', '4', '--cols', '6', '--picture', 'harbour'],
  tortoise: ['tortoise', 'examples/tree.tortoise', '--size', '900x630', '--fit', '--no-listing'],
  tetris: saved('tetris', 'dark'),
  grapher: saved('grapher'),
  timeline: saved('timeline', 'dark'),
  minesweeper: saved('minesweeper'),
  battleship: saved('battleship', 'dark'),
  mastermind: saved('mastermind'),
  qubic: saved('qubic', 'dark'),
};

install();
buildCli(bundle, { withWeb: false });
rmSync(join(root, 'out/marks'), { recursive: true, force: true });
tortile('mark', 'jigsaw', 'examples/class.zip', '-o', 'out/marks');
copyFileSync(join(root, 'out/marks/class.png'), join(root, 'docs/images/class.png'));
for (const [name, words] of Object.entries(pictures))
  tortile(...words, '--scale', '0.6', '-o', `docs/images/${name}.png`);
rmSync(bundle, { recursive: true });
