import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readTable } from '../../packages/read/src/table.ts';
import { emptyProject, run } from './outside.ts';
import { codeBlocks } from './packages.ts';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const project = emptyProject();
for (const folder of ['examples', 'test']) symlinkSync(resolve(folder), project.path(folder));
const tortile = `tortile() { "${process.execPath}" "${resolve('apps/cli/dist/tortile.js')}" "$@"; }; exec </dev/null; set -e`;

test('every link in the manual leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:|#)([\w./-]+)[#)"]/g)]
      .map(([, target]) => join(dirname(page), target))
      .filter((target) => !existsSync(target)),
  );
  expect(broken).toEqual([]);
});

// The arenas take long, and have tests of their own.
const commandsOf = (page: string) =>
  codeBlocks(page, 'sh').flatMap((block) => block.match(/^tortile (?!arena|serve).*/gm) ?? []);

test.each(pages.filter((page) => commandsOf(page).length > 0))(
  'the commands in %s run as they are written',
  async (page) => {
    await expect(run(project.folder, 'sh', '-c', [tortile, ...commandsOf(page)].join('\n'))).resolves.toBeTypeOf(
      'string',
    );
  },
);

test('the scene in the format’s page draws', async () => {
  writeFileSync(project.path('scene.json'), codeBlocks('docs/scene-format.md', 'json')[0]);
  expect(await run(project.folder, 'sh', '-c', `${tortile}; tortile render scene.json -o - --format svg`)).toContain(
    'aria-label="Hello"',
  );
});

test('the README’s first command turns a zip into pictures and a mark sheet', async () => {
  await run('.', 'sh', '-c', `rm -rf out/marks; ${codeBlocks('README.md', 'sh')[0].split('\n')[0]}`);
  // What the header of each example says of its faults.
  const failed = readTable(readFileSync('out/marks/marks.csv')).map((row) => row[14].text);
  expect(failed).toEqual(['failed', '', '', 'relocates', 'fit missing', 'runs solution', 'attempts', '']);
  const png = readFileSync('out/marks/student1-101/solution.png');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([640, 640]);
});
