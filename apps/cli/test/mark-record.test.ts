import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { classOf, entriesFor, mergeRecords, openRecord, saveRecord } from '@tortile/marking';
import { readTable } from '@tortile/read';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { offline, oneCore } from '../../../test/command-env.ts';
import { runsSweeps } from '../../../test/sweeps.ts';
import { folderWith } from './run.ts';

const slow = { timeout: 300_000 };
const words = (line: string) => line.split(' ');
const assignment = `title: Doubles
python: 3
model: solution.py
criteria:
  - { id: double, marks: 4, checks: [{ id: doubles, call: 'double(4)', likeModel: returns }] }
  - { id: large, marks: 1, checks: [{ id: secret, call: 'double(4321)', returns: '8642', hidden: true }] }
  - { id: style, marks: 2, byEye: true }
`;
const right = 'def double(n):\n    return 2 * n\n';
const files = {
  'task/assignment.yaml': assignment,
  'task/solution.py': 'def double(model_n):\n    return model_n + model_n\n',
};

test('late work and a marker’s copy join the class in the folder, and another class is kept out', slow, () => {
  const folder = folderWith(
    {
      ...files,
      'class/leeann_11_1_a.py': right,
      'class/kimbo_12_2_a.png': '',
      'zedcy_LATE_13_3_a.py': Buffer.from('def double(n):\n    return "\xdf"\n', 'latin1'),
      'other/roemo_11_7_a.py': right,
      'other/poejo_12_8_a.py': right,
      'exported.csv': 'Student,ID,Section,Doubles (5)\nPoints Possible,,,14\n"Lee, Ann",11,Lab,\n"Kim, Bo",12,Lab,3\n',
    },
    oneCore,
  );
  const column = (file: string, index: number) => readTable(folder.read(file)).map((row) => row[index]?.text);
  expect(folder.tortile(words('mark task class -o out --encoding windows-1251')).code).toBe(0);
  const record = openRecord(JSON.parse(folder.read('out/class.tortile.json').toString()));
  const entries = entriesFor(
    classOf(record),
    [{ kind: 'mark', student: 'Canvas 11', of: 'style', value: 1.5 }],
    'Di',
    1,
  );
  writeFileSync(join(folder.path, 'di.tortile.json'), saveRecord(mergeRecords({ ...record, files: [] }, { entries })));

  const late = folder.tortile(words('mark task zedcy_LATE_13_3_a.py di.tortile.json -o out --gradebook exported.csv'));
  expect([late.code, late.stderr]).toEqual([0, expect.stringContaining('2 of 3 students are not finished')]);
  expect([2, 7].map((index) => column('out/marks.csv', index))).toEqual([words('id 12 11 13'), words('total 0 6.5 0')]);
  expect(column('out/canvas.csv', 3)).toEqual(['Doubles (5)', '14', '13', '3']);
  expect(folder.read('out/leeann-11/feedback.html').toString()).toContain('6.5');
  // The class remembers its encoding.
  expect(folder.read('out/zedcy-13/feedback.html').toString()).toContain('Я');

  // No copy becomes a student: one whose keys an editor has sorted, one that is empty, or one in a folder.
  const { document, ...rest } = JSON.parse(folder.read('di.tortile.json').toString());
  writeFileSync(join(folder.path, 'sorted.json'), JSON.stringify({ document, ...rest }));
  writeFileSync(join(folder.path, 'empty.json'), '');
  cpSync(join(folder.path, 'di.tortile.json'), join(folder.path, 'class/di.tortile.json'));
  expect(folder.tortile(words('mark task empty.json -o out')).stderr).toContain('empty.json: the file is empty');
  expect(folder.tortile(words('mark task class sorted.json -o out')).stderr).toContain('To merge it, name the file');
  expect(JSON.parse(folder.tortile(words('mark task -o out --json')).stdout).students).toHaveLength(3);

  const kept = folder.read('out/class.tortile.json');
  const other = folder.tortile(words('mark task other -o out'));
  expect([other.code, other.stderr]).toEqual([2, expect.stringMatching(/another class.*--same-class/)]);
  expect(folder.read('out/class.tortile.json')).toEqual(kept);
  appendFileSync(join(folder.path, 'out/class.tortile.json'), '}');
  expect(folder.tortile(words('mark task class -o out')).stderr).toContain('It is left as it is');
});

test('once names are shown, no anonymous feedback is left to be sent, and a marker’s own file stays', slow, () => {
  const drawing = `import turtle\nturtle.forward(50)\n${right}`;
  const folder = folderWith(
    {
      ...files,
      'hidden/anon_Zk9Qp_1_a.py': drawing,
      'hidden/anon_x7YtR_2_a.py': drawing,
      'shown/leeann_11_1_a.py': drawing,
      'shown/kimbo_12_2_a.py': drawing,
    },
    oneCore,
  );
  const students = () => folder.list('out').filter((name) => !name.includes('.'));
  folder.tortile(words('mark task hidden -o out'));
  const [first] = students();
  expect(folder.list(`out/${first}`)).toContain('feedback.html');
  writeFileSync(join(folder.path, 'out', first, 'my-notes.png'), '');
  folder.tortile(words('mark task shown -o out'));
  expect(students()).toEqual([first, 'kimbo-12', 'leeann-11']);
  expect(folder.list(`out/${first}`)).toEqual(['my-notes.png']);
  expect(folder.list('out/kimbo-12')).toContain('feedback.html');
});

test('the bundled command reads Gradescope’s names', slow, () => {
  const folder = folderWith({
    ...files,
    'export/submission_5001/a.pdf': '',
    'export/submission_metadata.yml': "submission_5001:\n  :submitters:\n  - :name: Ann Lee\n    :sid: '0012'\n",
  });
  folder.tortile(words('mark task export -o out'));
  expect(folder.read('out/marks.csv').toString()).toContain('Ann Lee,0012,5001');
});

test('the last release’s folder is taken in whole', () => {
  const { students } = JSON.parse(readFileSync('test/fixtures/class-1.json', 'utf8')).document;
  const page = `<script type="application/json" id="class">${JSON.stringify({ title: 'Week 5', students, total: 4 })}</script>`;
  const folder = folderWith({ 'out/index.html': page });
  cpSync('test/fixtures/decisions-1.json', join(folder.path, 'my-marking.json'));
  expect(folder.tortile(words('mark jigsaw my-marking.json -o out')).code).toBe(0);
  const totals = (csv: Uint8Array) => readTable(csv).map((row) => [row[0].text, row[10].text]);
  expect(totals(folder.read('out/marks.csv'))).toEqual(totals(readFileSync('test/fixtures/class-1.csv')));
});

test.runIf(runsSweeps && process.platform === 'linux')('each autograder marks from its own files alone', slow, () => {
  const work = { 'main.py': right, 'notes.txt': 'Hello' };
  const folder = folderWith({
    ...files,
    ...Object.fromEntries(
      ['gradescope/submission', 'github'].flatMap((home) =>
        Object.entries(work).map(([name, text]) => [`${home}/${name}`, text]),
      ),
    ),
    'autolab/handin.py': right,
    'autolab/handin.tar': 'This is damaged.',
  });
  for (const system of ['gradescope', 'autolab', 'github'])
    expect(folder.tortile(words(`assignment setup task --for ${system} -o ${system}`)).code).toBe(0);
  const shell = (system: string, script: string) =>
    spawnSync('bash', ['-ec', script], {
      cwd: join(folder.path, system),
      encoding: 'utf8',
      env: { ...process.env, ...offline, RUNNER_TEMP: folder.path },
    });

  for (const [name, content] of Object.entries(unzipSync(folder.read('gradescope/autograder.zip')))) {
    mkdirSync(dirname(join(folder.path, 'gradescope/source', name)), { recursive: true });
    writeFileSync(join(folder.path, 'gradescope/source', name), content);
  }
  expect(
    shell('.', 'mkdir gradescope/results; cp gradescope/{source/run_autograder,}; bash gradescope/run_autograder')
      .status,
  ).toBe(0);
  expect(JSON.parse(folder.read('gradescope/results/results.json').toString())).toMatchObject({ score: 5 });

  const recipe = folder
    .read('autolab/autograde-Makefile')
    .toString()
    .replace('all:', '')
    .replaceAll('\t@', '')
    .replaceAll('$$', '$');
  expect(shell('autolab', recipe).stdout).toMatch(/\n\{"scores":\{"double":4,"large":1\}\}\n$/);

  expect(folder.read('github/.tortile/assignment.handout.json').toString()).not.toMatch(/model_n|4321/);
  const workflow = folder.read('github/.github/workflows/classroom.yml').toString();
  const steps = [/run: (node .*)/, /run: \|\n([^]*)/].map((pattern) => pattern.exec(workflow)?.[1]);
  const run = shell('github', ['cp -r ../autolab/tortile/node_modules .tortile', ...steps].join('\n'));
  expect([run.status, run.stdout]).toEqual([0, expect.stringContaining('Autograding complete::Points 4/4')]);
  expect(run.stdout).toContain('Autograding report::{"totalPoints":4,"maxPoints":4}');
});
