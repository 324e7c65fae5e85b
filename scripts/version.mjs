// The root's package.json has the version. This copies it to each package's, and `npm version` runs it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

for (const layer of ['packages', 'activities', 'apps']) {
  for (const file of readdirSync(join(root, layer)).map((name) => join(root, layer, name, 'package.json'))) {
    if (existsSync(file))
      writeFileSync(file, readFileSync(file, 'utf8').replace(/"version": ".*"/, `"version": "${version}"`));
  }
}
