// npm runs this when it installs Tortile from a git URL, which has no built command yet. pnpm's own installs skip it.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildCli, install, root } from './workspace.mjs';

const built = join(root, 'apps/cli/dist');
const isPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');
// npm runs this twice in its temporary clone.
const isSecondTime = basename(root).startsWith('git-clone') && existsSync(built);

if (!isPnpm && !isSecondTime) {
  // npm's settings, such as --global, are meant for the outer install alone.
  for (const name of ['global', 'prefix', 'location', 'omit', 'local_prefix']) delete process.env[`npm_config_${name}`];
  install();
  buildCli(built, { withWeb: true });
}
