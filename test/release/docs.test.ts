import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readTable } from '../../packages/read/src/table.ts';
import { offline, oneCore } from '../command-env.ts';
import { runsSweeps } from '../sweeps.ts';
import { expectRealOutput } from './outputs.ts';
import { emptyProject, runOffline, runWith } from './outside.ts';
import { codeBlocks } from './packages.ts';

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const project = emptyProject();
for (const name of ['examples', 'test', 'tortile.js']) symlinkSync(resolve(name), project.path(name));
const tortile = `tortile() { "${process.execPath}" "${resolve('apps/cli/dist/tortile.js')}" "$@"; }; exec </dev/null; set -e`;

test('every link in the manual leads somewhere', () => {
  const broken = pages.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8')
        .replace(/^```.*?^```/gms, '')
        .matchAll(/(?:\]\(|src=")(?!https?:|#)([\w./-]+)[#)"]/g),
    ]
      .map(([, target]) => join(dirname(page), target))
      .filter((target) => !existsSync(target)),
  );
  expect(broken).toEqual([]);
});

// The arenas take long, and have tests of their own.
const commandsOf = (page: string) =>
  codeBlocks(page, 'sh').flatMap((block) => block.match(/^(node )?tortile (?!arena|serve).*/gm) ?? []);

const near = (value: number, margin: number) => expect.toSatisfy((found) => Math.abs(found - value) < margin);
const pngSize = (name: string) => [16, 20].map((at) => readFileSync(project.path(name)).readUInt32BE(at));
const textOf = (name: string) => readFileSync(project.path(name), 'utf8');

/** What some of the commands must give, worked out from the rules. A key is a part of the command. */
const answers: Record<string, (printed: string) => unknown> = {
  'look-and-say 3 3 8': (printed) => expect(printed).toBe('[[2, 3], [1, 8], [3, -10]]\n'),
  'inverse-look-and-say': (printed) => expect(JSON.parse(printed)).toEqual([3, 3, 8, -10, -10, -10]),
  'remove-repeats': (printed) => expect(JSON.parse(printed)).toEqual({ result: [1, 3, 5, 2, 7] }),
  'evaluate "x**2 - 2*x + 1" --at 4': (printed) => expect(printed).toBe('9\n'),
  // Four standard errors.
  'math.sqrt(4-x**2)': (printed) => expect(Number(/Estimate +(\S+)/.exec(printed)![1])).toEqual(near(Math.PI, 0.066)),
  '"-x**2" --x -3:3': (printed) => expect(JSON.parse(printed).estimate).toEqual(near(-18, 0.01)),
  // 141 to the south-west, then three sides of a wall that is 200 by 150.
  'house.tortoise --line 13': (printed) =>
    expect(JSON.parse(printed)).toEqual({ x: near(-99.7, 0.01), y: near(50.3, 0.01), heading: 270, segments: 3 }),
  'house.tortoise -o house.png': () => expect(pngSize('house.png')).toEqual([500, 500]),
  'tree.svg --fit --no-listing --animate': () => expect(textOf('tree.svg')).toMatch(/<animate|@keyframes/),
  'cat/dog/sun': (printed) => expect(JSON.parse(printed).words).toEqual(expect.arrayContaining(['cat', 'dog', 'sun'])),
  'scrabble retains': (printed) => expect(printed).toMatch(/^7 +nastier$/m),
  'scrabble "quiz??"': (printed) => expect(printed).toMatch(/^22 +quiz$/m),
  'timeline check examples/ancient-world.csv --json': (printed) =>
    expect(JSON.parse(printed).cards).toContainEqual(expect.objectContaining({ year: -44 })),
  'adventure-walkthrough.txt': (printed) => expect(printed).toMatch(/The End.*scored (\d+) out of \1\b/s),
  '--size 800x600 -o out/qubic.png': () => expect(pngSize('out/qubic.png')).toEqual([800, 600]),
  'jigsaw render -o solution.png': () => expect(pngSize('solution.png')).toEqual([1400, 800]),
  'jigsaw render --all -o course/': () => expect(readdirSync(project.path('course'))).toHaveLength(34),
  'jigsaw check examples/lists/student-1.py': (printed) => expect(printed).toContain('attempt_00: not solved'),
  '--size 300x200mm -o laser.svg': () => expect(textOf('laser.svg')).toMatch(/width="300mm" height="200mm"/),
  // Three windows of 300×420 in a row.
  '--sheet out/tetris.png': () => expect(pngSize('out/tetris.png')[0]).toBe(3 * 300 + 4 * 16),
  'house.py -o out/house.png': () => expect(pngSize('out/house.png')).toEqual([640, 480]),
  'node tortile jigsaw mark examples/class.zip': () => {
    // What the header of each example says of its faults.
    const failed = readTable(readFileSync(project.path('out/marks/marks.csv'))).map((row) => row[14].text);
    expect(failed).toEqual(['failed', '', '', 'relocates', 'fit missing', 'runs solution', 'attempts', '']);
    expect(pngSize('out/marks/student1-101/solution.png')).toEqual([640, 640]);
  },
};

// A command that several pages show is run once, as the first has it. The README's starts from the checkout.
const bare = (command: string) => command.replace(/^node | +#.*/g, '');
const commands = pages
  .flatMap(commandsOf)
  .filter((command, index, all) => all.findIndex((other) => bare(other) === bare(command)) === index);

test('every answer is for a command in the manual', () => {
  expect(Object.keys(answers).filter((part) => !commands.some((command) => command.includes(part)))).toEqual([]);
});

test.runIf(runsSweeps).each(commands)('%s', async (command) => {
  const outputs = [...command.matchAll(/ (?:-o|--sheet|>) (?!-\s|-$)(\S+)/g)].map(([, name]) => project.path(name));
  for (const output of outputs) rmSync(output, { recursive: true, force: true });
  // The README's class is marked on every core.
  const run = /^tortile (mark|assignment) /.test(command) ? runWith({ ...offline, ...oneCore }) : runOffline;
  const printed = await run(project.folder, 'sh', '-c', `${tortile}\n${command}`);
  for (const output of outputs) await expectRealOutput(output);
  if (outputs.length === 0) expect(printed).toMatch(/\S/);
  if (/ --json\b[^>|]*$/.test(command)) expect(JSON.parse(printed)).toBeTypeOf('object');
  for (const [part, check] of Object.entries(answers)) if (command.includes(part)) check(printed);
});

test('the scene in the format’s page draws', async () => {
  writeFileSync(project.path('scene.json'), codeBlocks('docs/scene-format.md', 'json')[0]);
  expect(
    await runOffline(project.folder, 'sh', '-c', `${tortile}; tortile render scene.json -o - --format svg`),
  ).toContain('aria-label="Hello"');
});
