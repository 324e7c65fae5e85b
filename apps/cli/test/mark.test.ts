import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '@tortile/read';
import { expect, test } from 'vitest';
import { oneCore } from '../../../test/command-env.ts';
import { zipOf } from '../../../test/zip.ts';
import { folderWith } from './run.ts';

const guide = readFileSync('docs/teachers.md', 'utf8');
const blocksOf = (language: string) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, block]) => block);
const words = (line: string) => line.split(' ');

test('the teachers’ guide goes from its handout to a marked class', () => {
  const folder = folderWith({}, oneCore);
  const inFolder = (name: string) => join(folder.path, name);
  cpSync('examples/bunting-class', inFolder('examples/bunting-class'), { recursive: true });
  function follow(block: string) {
    const [, command, shown] = /^\$ tortile (.*)\n([^…]*)/.exec(block)!;
    const { code, stdout } = folder.tortile(words(command));
    expect([code, stdout.replaceAll('\\', '/').slice(0, shown.length)]).toEqual([0, shown]);
  }
  const totals = () => readTable(folder.read('out/marks/marks.csv')).map((row) => row[8].text);
  const [start, check, mark] = blocksOf('console');
  const [assignment] = blocksOf('yaml');

  follow(start);
  for (const name of ['solution.py', 'starter.py']) cpSync(`examples/bunting/${name}`, inFolder(`bunting/${name}`));
  writeFileSync(inFolder('bunting/assignment.yaml'), assignment);
  follow(check);
  follow(mark);
  // The last student's draw_flag raises an error, which Space meets too.
  expect(totals()).toEqual(['total', '11', '6', '8', '7', '4']);
  expect(folder.list('out/marks/student2-202')).toEqual(expect.arrayContaining(['fault-picture.png', 'feedback.html']));

  writeFileSync(inFolder('bunting/assignment.yaml'), assignment.replace('marks: 4', 'marks: 8'));
  folder.tortile(words('mark bunting examples/bunting-class -o out/marks'));
  expect(totals()).toEqual(['total', '15', '9', '12', '7', '8']);
});

test('a new assignment passes its own check, and is never written over', () => {
  const folder = folderWith({}, oneCore);
  folder.tortile(words('assignment new stars'));
  const run = folder.tortile(words('assignment check stars --json'));
  expect([run.code, run.json().model.total, run.json().template.total]).toEqual([0, 8, 0]);
  expect(folder.tortile(words('assignment new stars --from jigsaw'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('here already'),
  });
});

test('a mistake names the file as it was given, and a class for another assignment is told', async () => {
  const byEye = 'title: Art\ndefines: paint\ncriteria: [{ id: art, marks: 5, byEye: true }]';
  const folder = folderWith({
    'art.zip': await zipOf({ 'art/assignment.yaml': byEye }),
    'week 1/bad.yaml': byEye.replace('marks', 'mraks'),
    'class/ann.py': 'print(1)',
  });
  expect(folder.tortile(['mark', join('week 1', 'bad.yaml'), 'class'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^week 1.bad\.yaml:3:\d+: "mraks" is not a key here\. Did you mean "marks"\?\n$/),
  });
  expect(folder.tortile(words('mark jigsw class')).stderr).toContain('Did you mean "jigsaw"?');
  const run = folder.tortile(words('mark art.zip class --json'));
  expect(run.stderr).toContain('This does not look like the Art assignment: no program defines paint.');
  expect(run.json().students).toMatchObject([{ name: 'ann', python: 3, checks: {}, marks: { art: null }, total: 0 }]);
});
