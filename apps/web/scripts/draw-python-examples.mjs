// Redraws the pictures that the Python studio shows for its examples. Run it after changing one, with that
// one's name or none.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCli, root } from '../../../scripts/workspace.mjs';

const folder = join(root, 'apps/web/src/activities/python/examples');
const bundle = join(root, 'apps/cli/out/examples');
buildCli(bundle, { withWeb: false });

const forTurtle = '--size 640x560 --scale 0.45 --input Ada --input 12'.split(' ');
const forTkinter = ['--scale', '0.75', '--do', 'key space; wait 5000'];
const wanted = process.argv.slice(2);
for (const file of wanted.length > 0 ? wanted : readdirSync(folder).filter((name) => name.endsWith('.py'))) {
  const flags = readFileSync(join(folder, file), 'utf8').includes('tkinter') ? forTkinter : forTurtle;
  const words = [join(bundle, 'tortile.js'), 'run', file, '-o', file.replace('.py', '.png'), ...flags];
  spawnSync(process.execPath, words, { cwd: folder, stdio: 'inherit' });
}
