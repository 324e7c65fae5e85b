import { decodeText } from '@tortile/read';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { authorOf, describeDownload, findStudents, findSubmissions, programOf } from './index.ts';

const star = 'def star(): pass\n';
const signed = (name: string, number = 'n1234567') => `# Student no: ${number}\n# Student name: ${name}\n${star}`;

/** The submissions in some files, each by its whole path. A list of paths are each a good program. */
async function read(given: Record<string, string> | string[], options: object = { defines: 'star' }) {
  const entries = Array.isArray(given) ? given.map((file) => [file, star]) : Object.entries(given);
  const files = entries.map(([file, text]) => {
    const bytes = new TextEncoder().encode(text);
    return { file, path: file.split('/'), size: bytes.length, read: async () => bytes };
  });
  return findSubmissions(await findStudents({ files, unread: [] }), options);
}

const rows = (all) => all.map(({ identity: { name, downloadId }, main }) => [name, downloadId, main.name ?? null]);
const filesOf = async (submission) =>
  Object.fromEntries(
    Object.entries((await programOf(submission)).files).map(([name, bytes]) => [name, decodeText(bytes)]),
  );

describe('each form of download', () => {
  test('Canvas’s quiz uploads', async () => {
    const all = await read([
      'c/lee_ann101_question_55_9001_a.py',
      'c/lee_bo102_question_55_9002_a.py',
      'c/103_question_55_9003_a.py',
    ]);
    expect(rows(all)).toEqual([
      ['103', '103', 'a.py'],
      ['lee_ann', '101', 'a.py'],
      ['lee_bo', '102', 'a.py'],
    ]);
    expect(all[1].identity.origin).toMatchObject({ scheme: 'Canvas', attachmentId: '9001' });
  });

  test('Canvas’s files that were sent again, and one that is really called data-1.txt', async () => {
    const [ann] = await read({
      'c/ann_101_9001_a-3.py': `import art, sky\nopen('data-1.txt'), open('data.txt'), open('words.txt')\n${star}`,
      'c/ann_101_9002_art-2.py': '',
      'c/ann_101_9003_sky-0b9f6c1e-3d52-4a7e-9c11-5f2a8e7d4b60.py': '',
      'c/ann_101_9004_data-1.txt': 'one',
      'c/ann_101_9005_data.txt': 'plain',
      'c/ann_101_9006_words-1.txt': 'words',
    });
    expect(await filesOf(ann)).toMatchObject({
      'art.py': '',
      'sky.py': '',
      'data-1.txt': 'one',
      'data.txt': 'plain',
      'words.txt': 'words',
    });
  });

  test('Blackboard’s user names, with and without receipts', async () => {
    const stem = (user: string) => `c/Task_1_${user}_attempt_2024-09-24-21-26-05`;
    const files = { [`${stem('ann_lee')}_a.py`]: star, [`${stem('bo_lee')}_a.py`]: star };
    expect(rows(await read(files)).map(([, id]) => id)).toEqual(['ann_lee', 'bo_lee']);
    const [ann] = await read({ ...files, [`${stem('ann_lee')}.txt`]: 'Name: Ann Lee (ann_lee)' });
    expect(ann.identity).toMatchObject({
      name: 'Ann Lee',
      number: null,
      flags: [],
      origin: { handedIn: '2024-09-24T21:26' },
    });
  });

  test('Moodle’s groups', async () => {
    const all = await read([
      'c/Default group_assignsubmission_file/a.py',
      'c/Red_assignsubmission_onlinetext/onlinetext.html',
    ]);
    expect(rows(all)).toEqual([
      ['Default group', null, 'a.py'],
      ['Red', null, null],
    ]);
    expect(all[0].identity.origin?.group).toBe('Default group');
  });

  test('Brightspace’s uploads, of which the later holds only the mended file', async () => {
    const folder = (date: string) => `c/397063-2557369 - Ann Lee - ${date}`;
    const [ann, ...others] = await read({
      [`${folder('Oct 1, 2024 1205 AM')}/a.py`]: `${star}# new`,
      [`${folder('Sep 24, 2024 926 PM')}/a.py`]: star,
      [`${folder('Sep 24, 2024 926 PM')}/art.py`]: '',
      'c/index.html': '',
    });
    expect([others, ann.identity]).toMatchObject([
      [],
      { name: 'Ann Lee', downloadId: '397063', origin: { handedIn: '2024-10-01T00:05' } },
    ]);
    expect(await filesOf(ann)).toEqual({ 'a.py': `${star}# new`, 'art.py': '' });
  });

  test('Gradescope’s metadata', async () => {
    const person = (name: string, sid: string) => `  - :name: ${name}\n    :sid: ${sid}\n`;
    const all = await read({
      'c.zip/export/submission_5001/a.py': signed('Ann Lee', '99'),
      'c.zip/export/submission_5002/a.py': signed('Bo Kim', '2222222'),
      'c.zip/export/submission_metadata.yml':
        `---\nsubmission_5001:\n  :submitters:\n${person('Ann Lee', "'0071'")}  :created_at: 2024-09-24 21:26:05.1 -07:00\n` +
        `  :history:\n  - :submitters: []\nsubmission_5002:\n  :submitters:\n${person('Bo Kim', '2222222')}${person('"Zo\\xEB"', '3')}`,
    });
    expect(all.map(({ identity }) => identity)).toMatchObject([
      { name: 'Ann Lee', number: '0071', flags: [{ kind: 'otherNumber' }], origin: { handedIn: '2024-09-25T04:26Z' } },
      { name: 'Bo Kim', number: '2222222', flags: [], origin: { group: 'Bo Kim, Zoë' } },
      { name: 'Zoë', number: '3', flags: [], origin: { group: 'Bo Kim, Zoë' } },
    ]);
  });
});

test.each([
  [
    ['c/ann/assignment_1_2016_jigsaw.py', 'c/bo/assignment_1_2016_jigsaw.py', 'c/cy/assignment_1_2016_jigsaw.py'],
    '3 students, by subfolder',
  ],
  [['c/ann/task_101_9001_a.py', 'c/bo/task_101_9001_a.py'], '2 students, by subfolder'],
  [['c/assignment_1_2016_ann.py', 'c/assignment_1_2016_bo.py'], '2 students, by file'],
  [['c/task_1_9900001_ann.py', 'c/task_1_9900002_bo.py'], '2 students, by file'],
  [['c/ann_1_2016_a.py', 'c/bo_1_2016_a.py', 'c/jigsaw_2016_10_21_cy.py'], '3 students, by file'],
  [['Class_104_2016_work.zip/ann/a.py', 'Class_104_2016_work.zip/bo/a.py'], '2 students, by subfolder'],
  [['class_104_9_work.zip/ann_101_1_a.py', 'class_104_9_work.zip/bo_102_2_a.py'], "2 students, by Canvas's names"],
  [['c/am/ann_101_1_a.py', 'c/am/bo_102_2_a.py', 'c/pm/cy_103_3_a.py'], "3 students, by Canvas's names"],
  [['ann_101_1_a.py', 'ann_101_2_b.py', 'bo_102_3_a.zip/a.py'], "2 students, by Canvas's names"],
  [['c/ann_101_1_a.py', 'c/bo_102_2_a.py', 'c/cy.py', 'c/grades.csv'], "3 students: 2 by Canvas's names and 1 by file"],
  [['c/ann/submission_1/a.py', 'c/bo/submission_1/a.py'], '2 students, by subfolder'],
  [['c.zip/week/ann/a.py', 'c.zip/week/bo/a.py', 'c.zip/README.txt'], '2 students, by subfolder'],
  [['ann.zip/a.py', 'ann.zip/shot.png', 'bo.zip/a.py'], '2 students, by subfolder'],
])('%j is %s', async (paths, words) => {
  expect(describeDownload(await read(paths))).toBe(`Found ${words}.`);
});

describe('anonymous marking', () => {
  const program = [
    '# Student no: n01234567',
    '# Student name: Zoë Green',
    '"""Zoë drew this. Ask zg@uni.example."""',
    "__author__ = 'Zoë'",
    'student_number = 1234567',
    "color('green'); write('By Zoë Green, 1234567')",
    star,
  ].join('\n');

  test.each([
    ['c/LATE_anon_Zk9Qp_9004_zoe_green-1.py', 'c/anon_Zk9Qp_9005_readme.txt', 'anon_Zk9Qp'],
    [
      'c/Participant_11_assignsubmission_file/ZoeGreen.py',
      'c/Participant_11_assignsubmission_file/readme.txt',
      'Participant 11',
    ],
    [
      'c/Teilnehmer_in_13_assignsubmission_file_/n1234567.zip/Green/a.py',
      'c/Teilnehmer_in_13_assignsubmission_file_/README.md',
      'Teilnehmer/in 13',
    ],
  ])('%s gives away no name', async (path, readme, name) => {
    const [submission] = await read({ [path]: program, [readme]: 'A game by Zoë Green' });
    expect(submission.identity).toMatchObject({ name, number: null, flags: [], origin: { isAnonymous: true } });
    const texts = await Promise.all(submission.files.map(async (file) => decodeText(await file.read())));
    expect(JSON.stringify([submission, texts]).replace("color('green')", '')).not.toMatch(/zo[eë]|green|zg@|1234567/i);
    const source = texts.find((text) => text.includes(star)) ?? '';
    expect(source).toContain("student_number = 9999999\ncolor('green'); write('By Xxx Xxxxx, 9999999')");
    expect(authorOf(source)).toMatchObject({ name: 'Xxx Xxxxx', number: 'x99999999' });
  });

  test('an empty header stays empty, and code is not taken for one', async () => {
    const text = `# Student name: PUT YOUR NAME HERE\n${star}# Name: Top left\nfirst_name = 'Ada'\nprint('Top left', 'a@b.example')`;
    expect(await filesOf((await read({ 'c/anon_Zk9Qp_9004_a.py': text }))[0])).toEqual({ 'a.py': text });
  });

  test.each([
    '# Your name: Al Green',
    '"""\nAuthor: Al Green\n"""',
    'import os\n# Name + Section: Al Green',
    '# by Al Green',
    '#\u00a0Student\u00a0name：Al Green',
  ])('the header %j is masked, and a program’s own text is not', async (header) => {
    const code = `\n${star}run(\n"""color green""")`;
    const [submission] = await read({ 'c/anon_Zk9Qp_9004_a.py': header + code });
    expect(await filesOf(submission)).toEqual({ 'a.py': header.replace('Al Green', 'Xx Xxxxx') + code });
  });

  test('Canvas gives one row for each id, and keeps what feedback needs', async () => {
    const all = await read({
      'c/LATE_anon_Zk9Qp_9004_a.py': star,
      'c/LATE_anon_Zk9Qp_9005_b.png': '',
      'c/anon_x7YtR_text.html': '',
    });
    expect(all.map(({ identity }) => identity)).toMatchObject([
      { downloadId: 'x7YtR', late: false },
      { downloadId: 'Zk9Qp', late: true, origin: { attachmentId: '9004', entry: 'LATE_anon_Zk9Qp_9004_a.py' } },
    ]);
  });
});

test('a program may be a notebook, or have .txt after its name', async () => {
  const notebook = JSON.stringify({ cells: [{ cell_type: 'code', source: [star] }] });
  const all = await read({
    'c/ann/a.py.txt': `import art\n${star}`,
    'c/ann/art.py.txt': '',
    'c/bo.ipynb': notebook,
    'c/cy.txt': star,
  });
  expect(rows(all).map(([name, , main]) => `${name} ${main}`)).toEqual(['ann a.py', 'bo bo.ipynb', 'cy cy.txt']);
  expect(Object.keys(await filesOf(all[0]))).toEqual(['art.py', 'a.py']);
});

test('a loose helper is no student, but a classmate’s random.py is, and nobody else sees it', async () => {
  const all = await read({ 'c/ann.py': 'import art, random', 'c/art.py': '', 'c/random.py': '' }, {});
  expect(all.map(({ files }) => files.map(({ name }) => name))).toEqual([['ann.py', 'art.py'], ['random.py']]);
});

test('a screenshot is left out, but not a picture whose name the program puts together', async () => {
  const all = await read({
    'c/ann/a.py': star,
    'c/ann/shot.png': 'x',
    'c/bo/a.py': 'f"card{1}.png"',
    'c/bo/card1.png': 'x',
  });
  const names = await Promise.all(all.map(async (submission) => Object.keys(await filesOf(submission))));
  expect(names).toEqual([['a.py'], ['card1.png', 'a.py']]);
});

test('a copied library does not crowd out the program', async () => {
  const library = Array.from({ length: 300 }, (_, index) => [`c/ann/lib/m${index}.py`, '']);
  const all = await read({ ...Object.fromEntries(library), 'c/ann/work.py': star, 'c/bo/a.py': star });
  expect(rows(all)[0]).toEqual(['ann', null, 'work.py']);
});

test('however files are named and nested, each student has exactly one row, with their own files', async () => {
  const lookAlikes = [
    ...[
      'assignment_1_2016_jigsaw',
      'kim_104_9_a',
      'a_question_1_2_b',
      'anon_Zk9Qp_1_a',
      'submission_1',
      'a - b',
      'index',
    ],
    ...['T_x_attempt_2016-08-21-23-59-01_a', 'Al_3_assignsubmission_file_a', '1-2 - Al - Sep 1, 2024 926 PM - a'],
  ];
  const word = fc.oneof(
    fc.constantFrom('a', 'main', 'my work', '課題', 'LATE'),
    fc.constantFrom(...lookAlikes),
    fc.stringMatching(/^[a-z][a-z\d_ ]{0,9}$/),
  );
  const sent = fc.record({
    folders: fc.array(word, { maxLength: 2 }),
    stem: word,
    type: fc.constantFrom('py', 'py.txt', 'png', 'pdf'),
  });
  const student = fc.record({
    name: fc.constantFrom('ann_lee', 'bo_lee', 'lee', 'zoë'),
    files: fc.array(sent, { minLength: 1, maxLength: 3 }),
  });
  // Where a system gives each file a name of its own, folders arrive in a zip.
  const flat = (own: string[]) => (own.length > 1 ? `${own[0]}.zip/${own.slice(1).join('/')}` : own[0]);
  const schemes: Record<string, (name: string, id: number, upload: number, own: string[]) => string> = {
    canvas: (name, id, upload, own) => `${name}_${id % 2 ? 'LATE_' : ''}${id}_${upload}_${flat(own)}`,
    quiz: (name, id, upload, own) => `${name}${id}_question_55_${upload}_${flat(own)}`,
    anonymous: (_, id, upload, own) => `anon_Zk${id}_${upload}_${flat(own)}`,
    blackboard: (name, id, _, own) => `Task_1_${id}_${name}_attempt_2024-09-24-21-26-05_${flat(own)}`,
    moodle: (name, id, _, own) => `${name}_${id}_assignsubmission_file/${own.join('/')}`,
    flatMoodle: (name, id, _, own) => `${name}_${id}_assignsubmission_file_${flat(own)}`,
    brightspace: (name, id, upload, own) =>
      `${id}-77 - ${name} - Sep ${(upload % 9) + 1}, 2024 926 PM/${own.join('/')}`,
    gradescope: (_, id, __, own) => `submission_${id}/${own.join('/')}`,
    folders: (name, id, _, own) => `${name} ${id}/${own.join('/')}`,
    zips: (name, id, _, own) => `${name} ${id}.zip/${own.join('/')}`,
  };
  const around = fc.constantFrom('class', 'class.zip', 'class.zip/week 5', 'Class_104_2016_work.zip');
  const students = fc.array(student, { minLength: 2, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(schemes)), around, students, async (scheme, root, people) => {
      // Folders that hold nothing but a system's names cannot be told from its sections.
      fc.pre(
        !/^(?:folders|zips)$/.test(scheme) ||
          people.some(
            ({ files: [{ folders, stem }] }) => ![...folders, stem].some((name) => lookAlikes.includes(name)),
          ),
      );
      const files: Record<string, string> = scheme === 'gradescope' ? { [`${root}/submission_metadata.yml`]: '' } : {};
      for (const [index, { name, files: own }] of people.entries())
        for (const [at, { folders, stem, type }] of [{ ...own[0], type: 'py' }, ...own.slice(1)].entries())
          files[
            `${root}/${schemes[scheme](name, 101 + index, 9000 + 10 * index + at, [...folders, `${stem}.${type}`])}`
          ] = `${star}owner = ${index}`;
      const owners = await Promise.all(
        (await read(files)).map(async (row) => {
          const texts = await Promise.all(row.files.map(async (file) => decodeText(await file.read())));
          return [...new Set(texts.map((text) => text.at(-1)))].join('+');
        }),
      );
      expect(owners.sort()).toEqual(people.map((_, index) => String(index)));
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  );
});
