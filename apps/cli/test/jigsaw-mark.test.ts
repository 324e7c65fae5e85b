import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { starterFile } from '@tortile/jigsaw/marking';
import { readTable } from '@tortile/read';
import { describe, expect, test } from 'vitest';
import { oneCore } from '../../../test/command-env.ts';
import { edited, faultyOnes, good, goodOnes } from '../../../test/jigsaw-submissions.ts';
import { zipOf } from '../../../test/zip.ts';
import { interruptAfter } from './interrupt.ts';
import { folderWith } from './run.ts';

const words = (line: string) => line.split(' ');
const slow = 600_000;
const where = (student, passed: boolean | null) =>
  Object.keys(student.checks).filter((id) => student.checks[id].passed === passed);

/** Marks programs as one class, and gives each one's result under its name. */
function markAll(programs: Record<string, string>, flags: string[], env = {}) {
  const names = Object.keys(programs);
  const folder = folderWith(Object.fromEntries(names.map((name, index) => [`class/${index}.py`, programs[name]])), env);
  const run = folder.tortile(['jigsaw', 'mark', 'class', '--json', ...flags]);
  expect([run.code, run.stderr]).toEqual([0, `Found ${names.length} students, by file.\n`]);
  return Object.fromEntries(run.json().students.map((student, index: number) => [names[index], student]));
}

const mapped = (students, read) =>
  Object.fromEntries(Object.entries(students).map(([name, student]) => [name, read(student)]));

describe('marks', { timeout: slow }, () => {
  test('a good submission passes every check, however it is written', () => {
    const students = markAll(goodOnes, [], oneCore);
    const faults = (student) =>
      [...where(student, false), ...where(student, null)].map((id) => student.checks[id].detail);
    expect(mapped(students, faults)).toEqual(mapped(goodOnes, () => []));
    for (const { marks } of Object.values(students))
      expect(marks).toEqual({ pieces: 4, picture: null, relocating: 5, solution: 2, quality: null, partB: 8 });
    expect(Object.values(students).map(({ python }) => python)).toEqual([2, 3, 3, 2]);
    const notes = Object.values(students).map(({ warnings }) =>
      warnings.filter((text: string) => !text.includes('same student number')),
    );
    expect(notes).toEqual([
      [],
      [],
      [expect.stringContaining('A stray line')],
      [expect.stringContaining('draws differently')],
    ]);
  });

  test('bad programs cost only their own students', () => {
    const first = (code: string) => edited(good, 'from math import *\n', `from math import *\n${code}\n`);
    const students = markAll(
      {
        loop: first('while True: pass'),
        recursion: first('def again(): again()\nagain()'),
        hog: first("kept = []\nwhile True: kept.append('x' * 10_000_000)"),
        printing: first("while True: print('x' * 1000)"),
        input: first("print(input('Name? '))"),
        syntax: first('def ('),
        empty: '',
        faker: edited(
          starterFile(),
          '    pass',
          `    import turtle, math, builtins\n    turtle.goto = math.pi = builtins.len = None\n    print('{"passed": true}')`,
        ),
        good,
      },
      words('--time-limit 3 --memory-limit 128 --python 3'),
    );
    expect(mapped(students, ({ total }) => total)).toEqual({
      ...{ empty: 0, faker: 0, good: 19 },
      ...{ loop: 0, recursion: 0, hog: 0, printing: 0, input: 0, syntax: 0 },
    });
    const causes = {
      loop: 'time limit',
      recursion: 'RecursionError',
      hog: 'memory limit',
      printing: 'printed',
      input: 'EOFError',
      syntax: 'SyntaxError',
      empty: 'empty',
    };
    for (const [name, cause] of Object.entries(causes)) {
      expect(students[name].checks.runs).toMatchObject({ passed: false, detail: expect.stringContaining(cause) });
      expect(students[name].checks.fit).toMatchObject({ passed: null, detail: expect.stringContaining(cause) });
    }
  });
});

describe('the report', { timeout: slow }, () => {
  test('a download gives a row and a page of feedback for each student, and names stay text', async () => {
    const withHelper = edited(
      good,
      'José García',
      '=1+1 <b>',
      "COLOURS = {'Piece A': 'gold',",
      "from paints import GOLD\nfrom given import *\nCOLOURS = {'Piece A': GOLD,",
    );
    const folder = folderWith({
      'given.py': '',
      'class.zip': await zipOf({
        'garciajose_LATE_11_2_jigsaw-1.py': faultyOnes.fit,
        'garciajose_11_1_jigsaw.py': 'old',
        'kimbo_12_3_shot.png': 'picture',
        '=1+1 <b>_13_4_work.zip': await zipOf({
          'a1/main.py': withHelper,
          'a1/paints.py': "GOLD = 'gold'",
        }),
      }),
    });
    const run = folder.tortile(words('jigsaw mark class.zip -o out --with given.py --python 3'));
    expect([run.code, run.stderr]).toEqual([0, "Found 3 students, by Canvas's names.\n"]);
    expect(folder.read('out/marks.csv').subarray(0, 3)).toEqual(Buffer.from([0xef, 0xbb, 0xbf]));
    const [header, ...rows] = readTable(folder.read('out/marks.csv')).map((row) => row.map(({ text }) => text));
    expect(rows.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])))).toMatchObject([
      {
        name: "'=1+1 <b>",
        id: '13',
        late: 'no',
        total: '19',
        flags: expect.stringContaining('also given by José García'),
      },
      {
        name: 'José García',
        number: 'n1234567',
        id: '11',
        late: 'yes',
        pieces: '3',
        picture: '',
        total: '18',
        warnings: expect.stringContaining('2 versions'),
      },
      { name: 'kimbo', number: '', late: 'no', total: '0', flags: expect.stringContaining('only "shot.png"') },
    ]);
    expect(folder.list('out/garciajose-11')).toEqual(['fault-fit.png', 'feedback.html', 'pieces.png', 'solution.png']);
    expect(folder.read('out/garciajose-11/feedback.html').toString()).not.toMatch(/1\+1|kimbo|<script/);
    expect(folder.read('out/index.html').toString()).not.toContain('1+1 <b>');
  });

  test('a class for another assignment is said to be one, and nothing is failed', () => {
    const folder = folderWith({
      'class/ann.py': 'def deal_cards(game): pass',
      'class/bo.py': 'def deal_cards(game): pass',
    });
    const run = folder.tortile(words('jigsaw mark class --python 3 --json'));
    expect(run.stderr).toContain('This does not look like the jigsaw');
    expect(run.json().students[0].checks.fit.passed).toBeNull();
  });

  test('a second run keeps a mark sheet that was edited, and does not mark its own report', () => {
    const folder = folderWith({ 'class/ann.png': '' });
    const mark = () => folder.tortile(words('jigsaw mark class -o class/marks --json'));
    mark();
    expect([mark().stderr, mark().json().students.length]).toEqual(['Found 1 student, by file.\n', 1]);
    appendFileSync(join(folder.path, 'class/marks/marks.csv'), 'my note\n');
    const [copy] = /class\S*marks-edited-\w+\.csv/.exec(mark().stderr) ?? [];
    expect(folder.read(copy).toString()).toContain('my note');
  });

  test.skipIf(process.platform === 'win32')(
    'Ctrl-C leaves no child, and keeps the students that are finished',
    async () => {
      const folder = folderWith({ 'class/a.py': 'print(1)', 'class/b.py': 'while True: pass' });
      const command = words('jigsaw mark class -o out --time-limit 500 --student-time-limit 500');
      await interruptAfter('out/a/feedback.html', folder, command);
      const [, a, b] = folder.read('out/marks.csv').toString().split('\n');
      expect([a, b]).toEqual([expect.not.stringContaining('not been run'), expect.stringMatching(/^b,.*not been run/)]);
    },
  );

  test('a template gives another year’s sets and imports', () => {
    const template =
      "from turtle import *\nfrom math import *\nimport random\nattempt_01 = [['Piece A', 'In box']]\nattempt_05 = [['Piece A', 'In box']]\nsolution = []";
    const folder = folderWith({ 'template.py': template, 'own.py': `import random\n${faultyOnes.dataSets}` }, oneCore);
    const [student] = folder
      .tortile(words('jigsaw mark own.py --template template.py --python 3 --json'))
      .json().students;
    expect([where(student, false), student.checks.dataSets.detail]).toEqual([[], "All 2 lists are the template's."]);
  });
});

test('render --run draws with the student’s own code', { timeout: slow }, () => {
  const folder = folderWith({
    'in/ann.py': good,
    'in/bo.py': edited(good, 'setheading(0)\n    color', 'sethading(0)\n    color'),
    'in/cy.png': '',
  });
  const one = folder.tortile(words('jigsaw render in/ann.py --run --set attempt_02 --no-guides -o - --format svg'));
  expect([one.code, one.stderr]).toEqual([0, 'Drew 1 attempt with Python 3\n']);
  // Piece B is sky blue, and the template's squares are grey.
  expect(one.stdout).toContain('#87ceeb');
  expect(one.stdout).not.toMatch(/#ffd700|#808080|#bebebe/);

  const all = folder.tortile(words('jigsaw render in --run --all -o out --format json'));
  expect(all.code).toBe(2);
  expect(all.stderr.match(/bo\.py:\d+: NameError|cy\.png: No Python file/g)?.length).toBe(2);
  expect([folder.list('out/ann').length, folder.list('out/bo').length]).toEqual([35, 35]);
  expect(folder.tortile(words('jigsaw render in/ann.py --python 2 -o a.png')).stderr).toContain('Add --run');
});

test('render --run keeps the start of an endless drawing that is too much for the renderer', () => {
  const endless = 'def draw_attempt(attempt):\n    while True: circle(20)\ndraw_attempt(a)';
  const folder = folderWith({ 'ann.py': `from turtle import *\na = [['Piece A', 'Top left']]\n${endless}` });
  const run = folder.tortile(words('jigsaw render ann.py --run --all -o out --point-limit 50000 --work-limit 0.02'));
  expect(run.stderr).toMatch(/ann.py:4: stopped at.*The picture has the first \d+ of/s);
  expect(folder.list('out')).toEqual(['a.png']);
});
