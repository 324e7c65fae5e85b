import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { emptyProject } from './outside.ts';

const project = emptyProject();

// This installs what is committed. A copy that is not a git checkout has no git URL.
test.runIf(existsSync('.git'))('npm install of the git URL gives a working tortile', async () => {
  await project.install(`git+${pathToFileURL('.')}`);
  await project.tortile('jigsaw', 'render', '-o', 'solution.png');
  expect(existsSync(project.path('solution.png'))).toBe(true);
  await project.tortile('turtle', resolve('examples/turtle/house.py'), '-o', 'house.png');
  expect(existsSync(project.path('house.png'))).toBe(true);
  expect(existsSync(project.path('node_modules/tortile/apps/cli/dist/web/index.html'))).toBe(true);
});
