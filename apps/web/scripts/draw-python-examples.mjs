// Redraws the pictures that the Python studio shows for its examples. Run it after changing one.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildCli, root } from '../../../scripts/workspace.mjs';

const folder = join(root, 'apps/web/src/activities/python/examples');
const bundle = join(root, 'apps/cli/out/examples');
buildCli(bundle, { withWeb: false });

const flags = '--size 640x560 --scale 0.45 --time-limit 3 --input Ada --input 12'.split(' ');
for (const file of readdirSync(folder).filter((name) => name.endsWith('.py'))) {
  // A game that waits for a key is stopped by the time limit, and its picture is kept.
  const words = [join(bundle, 'tortile.js'), 'turtle', file, '-o', file.replace('.py', '.png'), ...flags];
  spawnSync(process.execPath, words, { cwd: folder, stdio: 'inherit' });
}
