// `node tortile COMMAND` runs the command line from a checkout, in any shell. It installs and bundles first.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildCli, install, root, runOrExit } from './scripts/workspace.mjs';

const words = process.argv.slice(process.argv[2] === '--' ? 3 : 2);
// Each run has a bundle of its own, so that two in one pipe do not write over each other.
const folder = join(root, `apps/cli/out/run-${process.pid}`);
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

install();
buildCli(folder, { withWeb: words[0] === 'serve' && !words.includes('--help') });
// Ctrl-C reaches the command too. This process outlives it, to tidy up.
process.on('SIGINT', () => undefined);
// `npm run` moves to the root, and remembers where the user typed.
const cwd = process.env.npm_lifecycle_event === 'tortile' ? process.env.INIT_CWD : process.cwd();
runOrExit(process.execPath, [join(folder, 'tortile.js'), ...words], { cwd });
