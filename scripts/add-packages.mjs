// Installs Tortile packages, with the Tortile packages that they need, into the project in the current folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { install, pnpm, root, runOrExit } from './workspace.mjs';

const project = process.cwd();
const tarballs = 'tortile-packages';

const manifests = new Map(
  ['packages', 'activities']
    .flatMap((layer) => readdirSync(join(root, layer)).map((name) => join(root, layer, name, 'package.json')))
    .filter((file) => existsSync(file))
    .map((file) => JSON.parse(readFileSync(file, 'utf8')))
    .map((manifest) => [manifest.name, manifest]),
);
const shortName = (name) => name.replace('@tortile/', '');

function fail(message) {
  console.error(`add-packages: ${message}`);
  process.exit(2);
}

const choices = `Choose from: ${[...manifests.keys()].map(shortName).sort().join(', ')}.`;
const wanted = new Set(process.argv.slice(2).map((name) => `@tortile/${shortName(name)}`));
if (wanted.size === 0) fail(`name at least one package. ${choices}`);
for (const name of wanted) if (!manifests.has(name)) fail(`there is no package "${shortName(name)}". ${choices}`);
if (`${realpathSync(project)}${sep}`.startsWith(`${realpathSync(root)}${sep}`))
  fail('run this in your own project’s folder, outside the checkout.');

// A set's loop also visits what is added to it on the way.
for (const name of wanted) {
  for (const needed of Object.keys(manifests.get(name).dependencies ?? {}))
    if (manifests.has(needed)) wanted.add(needed);
}
const filters = [...wanted].map((name) => `--filter=${name}`);

install();
pnpm(['--silent', 'run', 'build', '--output-logs=errors-only', ...filters]);
mkdirSync(tarballs, { recursive: true });
pnpm([...filters, 'pack', `--pack-destination=${join(project, tarballs)}`], { stdio: ['ignore', 'ignore', 'inherit'] });

// Without a manifest here, npm would install into a folder further up.
if (!existsSync('package.json')) writeFileSync('package.json', '{\n  "private": true,\n  "type": "module"\n}\n');
const files = [...wanted].map((name) => `./${tarballs}/tortile-${shortName(name)}-${manifests.get(name).version}.tgz`);
runOrExit('npm', ['install', '--no-audit', '--no-fund', ...files], {
  cwd: project,
  shell: process.platform === 'win32',
});
console.log(`Installed ${[...wanted].join(', ')}. Keep ${tarballs}/ with your project: package.json points to it.`);
