// Lets the root scripts work on a machine that has only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const localPnpm = join(root, 'node_modules/pnpm/bin/pnpm.cjs');

/** Runs a program, and ends this process in the same way if it fails. */
export function runOrExit(program, words, options) {
  const { status } = spawnSync(program, words, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs the workspace's own pnpm. */
export function pnpm(words, options) {
  runOrExit(process.execPath, [localPnpm, ...words], options);
}

/** Whether what is installed in a checkout matches its lockfile, whatever line ends git gave that. */
export function isInstalled(checkout) {
  const read = (file) => readFileSync(join(checkout, file), 'utf8').replaceAll('\r\n', '\n');
  const installed = 'node_modules/.pnpm/lock.yaml';
  return existsSync(join(checkout, installed)) && read(installed) === read('pnpm-lock.yaml');
}

/** Installs the dependencies, unless they are there already. */
export function install() {
  if (isInstalled(root)) return;
  // Its output goes to stderr, since stdout may be a picture or JSON.
  runOrExit('npx', ['-y', packageManager, 'install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], {
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
}

/** Bundles the command line into a folder, with the web app beside it if asked. Nothing is printed on stdout. */
export function buildCli(folder, { withWeb }) {
  const quietly = { stdio: ['ignore', 2, 2] };
  if (withWeb) pnpm(['--silent', '--filter', '@tortile/web', 'run', 'build', '--logLevel=warn'], quietly);
  runOrExit(process.execPath, ['apps/cli/build.mjs', folder, ...(withWeb ? ['--web'] : [])], quietly);
}
