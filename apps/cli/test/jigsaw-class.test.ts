import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipOf } from '../../../test/zip.ts';
import { folderWith } from './run.ts';

const words = (line: string) => line.split(' ');
const list = "attempt_01 = [['Piece A', 'In box']]";

test('check and render read a zip, skip receipts, and label a sheet with the student and the set', async () => {
  const stem = 'Assignment 1 Jigsaw Puzzle Submission_n123_attempt_2016-08-21-23-59-01';
  const folder = folderWith({
    'class.zip': await zipOf({ [`${stem}.txt`]: 'Name: Zoë Park (n123)', [`${stem}_work.py`]: list }),
  });
  expect(folder.tortile(words('jigsaw check class.zip --json')).json()).toMatchObject({
    attempts: [{ file: `class.zip/${stem}_work.py`, name: 'attempt_01' }],
    errors: [],
    warnings: [],
  });
  expect(folder.tortile(words('jigsaw render class.zip -o out --format svg --sheet sheet.json')).code).toBe(0);
  expect(folder.list(`out/${stem}_work`)).toEqual(['attempt_01.svg']);
  expect(folder.read('sheet.json').toString()).toMatch(/"Zoë Park".*"attempt_01"/s);
});

test('a zip beside a student’s file leaves that file’s pictures where they were', async () => {
  const folder = folderWith({ 'in/ann/work.py': list, 'in/ann/old.zip': await zipOf({ 'work.py': list }) });
  folder.tortile(words('jigsaw render in -o out --format json'));
  expect(folder.list('out')).toEqual(['ann', 'ann-old-work']);
});

test.runIf(process.platform === 'linux')(
  'a link to itself, a pipe and a Latin-1 name each cost one row at most',
  () => {
    const folder = folderWith({ 'in/ann.py': list });
    symlinkSync('self.py', join(folder.path, 'in/self.py'));
    symlinkSync('.', join(folder.path, 'in/here'));
    execFileSync('mkfifo', [join(folder.path, 'in/pipe.py')]);
    writeFileSync(Buffer.from(join(folder.path, 'in/José.py'), 'latin1'), list);
    const { attempts, errors } = folder.tortile(words('jigsaw check in --json')).json();
    expect(attempts.map(({ file }) => file)).toEqual(['in/ann.py', 'in/José.py']);
    expect(errors).toEqual([
      { file: 'in/pipe.py', message: expect.stringContaining('a pipe') },
      { file: 'in/self.py', message: expect.stringContaining('back to itself') },
    ]);
  },
);

test('a set’s name forges no line and no cell, and only a CSV file has a byte order mark', () => {
  const folder = folderWith({
    'José.json': JSON.stringify({ 'a\n  solution: solved\u202e': [], 'a;=1+1': [], note: 1 }),
  });
  const { stdout } = folder.tortile(words('jigsaw check José.json'));
  expect(stdout).not.toMatch(/^ {2}solution|\u202e/m);
  expect(stdout).toContain('judged the lists only');
  const csv = folder.tortile(words('jigsaw check José.json --csv')).stdout;
  expect(csv).toMatch(/^file,.*\nJosé\.json,"a;=1\+1",.*is not read\."\n$/s);
  folder.tortile(words('jigsaw check José.json -o out.csv'));
  expect(folder.read('out.csv').toString()).toBe(`\ufeff${csv}`);
});
