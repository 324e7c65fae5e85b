import { readdirSync, readFileSync } from 'node:fs';
import { Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, test } from 'vitest';
import { zipOf } from '../../../../test/zip.ts';
import { findStudents, unpack } from './index.ts';

const sent = (file: string, bytes: Uint8Array) => ({ file, path: [file], size: bytes.length, read: async () => bytes });
const classOf = async (files: Record<string, string | Uint8Array>) =>
  findStudents(await unpack([sent('class.zip', await zipOf(files))]));
const textOf = async (file) => new TextDecoder().decode(await file.read());
const namesOf = (students) =>
  Object.fromEntries(students.map(({ name, files }) => [name, files.map((file) => file.name)]));

test('Canvas gives a name, an id and lateness, and the last upload under its own name', async () => {
  const [kim, lee] = await classOf({
    'leeann_LATE_123_1000_jigsaw-1.py': 'new',
    'leeann_123_999_jigsaw.py': 'old',
    'leeann_LATE_123_1001_art-2.py': '',
    'kimbo_77_5_Screen Shot.png': '',
    '__MACOSX/._kimbo_77_5_Screen Shot.png': '',
  });
  expect(kim).toMatchObject({ name: 'kimbo', downloadId: '77', number: undefined, late: false });
  expect(lee).toMatchObject({ late: true, files: [{ name: 'jigsaw.py' }, { name: 'art.py' }] });
  expect([await textOf(lee.files[0]), lee.warnings]).toEqual(['new', [expect.stringContaining('2 versions')]]);
});

test('Moodle has folders or long names, and two students may share a name', async () => {
  const students = await classOf({
    'José García_12_assignsubmission_file_/work.zip': await zipOf({ 'a1/jigsaw.py': 'x', 'a1/.DS_Store': '' }),
    'Al Li_13_assignsubmission_file_jigsaw.py': '',
    'Al Li_14_assignsubmission_onlinetext/onlinetext.html': '',
  });
  expect(students.map(({ name, downloadId, late, files }) => [name, downloadId, late, files[0].name])).toEqual([
    ['Al Li', '13', null, 'jigsaw.py'],
    ['Al Li', '14', null, 'onlinetext.html'],
    ['José García', '12', null, 'a1/jigsaw.py'],
  ]);
  expect(await textOf(students[2].files[0])).toBe('x');
});

test('Blackboard’s receipt gives the name, and the last attempt is taken', async () => {
  const stem = (day: number) => `Assignment_1 Jigsaw_n123_attempt_2016-08-${day}-23-59-01`;
  const [student, ...others] = await classOf({
    [`${stem(20)}_first.py`]: '',
    [`${stem(21)}.txt`]: `Name: Zoë O'Neil (n123)\r\nFiles:\r\n\tOriginal filename: my work.py\r\n\tFilename: ${stem(21)}_my20work.py\r\n`,
    [`${stem(21)}_my20work.py`]: '',
  });
  expect(others).toEqual([]);
  expect(student).toMatchObject({
    name: "Zoë O'Neil",
    downloadId: 'n123',
    number: undefined,
    files: [{ name: 'my work.py' }],
  });
  expect(student.warnings).toEqual(['There are 2 attempts. The last, of 2016-08-21 23:59, is taken.']);
});

test('otherwise a student is a subfolder, an inner zip or a file, inside any one folder around them all', async () => {
  const students = await classOf({
    'week 5/ann/jigsaw.py': '',
    'week 5/ann/art/cat.py': '',
    'week 5/bo.zip': await zipOf({ '..\\..\\jigsaw.py': '' }),
    'week 5/cy.py': '',
    'week 5/cy.png': '',
    'week 5/di.png': '',
  });
  expect(namesOf(students)).toEqual({
    ann: ['art/cat.py', 'jigsaw.py'],
    bo: ['jigsaw.py'],
    cy: ['cy.png', 'cy.py'],
    di: ['di.png'],
  });
});

/** A zip whose directory gives each file this size. */
function declaring(zip: Uint8Array, size: number): Uint8Array {
  const view = new DataView(zip.buffer);
  for (let at = 0; at < zip.length - 28; at++)
    if (view.getUint32(at, true) === 0x02014b50) view.setUint32(at + 24, size, true);
  return zip;
}

test('a zip past a limit, or damaged, costs only its student', async () => {
  const students = await classOf({
    'bomb.zip': declaring(await zipOf({ 'a.zip': '' }), 600_000_000),
    'cut.zip': (await zipOf({ 'a.py': 'pass' })).slice(0, 40),
    'deep.zip': await zipOf({ 'a.zip': await zipOf({ 'b.zip': await zipOf({ 'a.py': '' }) }) }),
    'good.py': 'pass',
    'liar.zip': declaring(await zipOf({ 'a.py': '#'.repeat(5_000_000) }), 10),
  });
  expect(students.map(({ name, problems }) => [name, problems[0]?.message])).toEqual([
    ['bomb', expect.stringContaining('500 MB')],
    ['cut', expect.stringContaining('not a whole zip')],
    ['deep', expect.stringContaining('3 deep')],
    ['good', undefined],
    ['liar', undefined],
  ]);
  expect(await textOf(students[3].files[0])).toBe('pass');
  await expect(students[4].files[0].read()).rejects.toThrow('damaged');
});

test('a zip whose two headers differ in their flags is read, as other programs read it', async () => {
  const zip = await zipOf({ 'ann.py': 'pass' });
  // The bit that says how hard the file was squeezed, in its local header.
  zip[6] ^= 4;
  expect(await textOf((await unpack([sent('class.zip', zip)])).files[0])).toBe('pass');
});

test('files that are only listed count against no limit', async () => {
  const videos = { 'ann/a.py': '', 'ann/a.mp4': '', 'bo/b.mp4': '', 'bo/c.mp4': '', 'cy/d.mp4': '' };
  const students = await findStudents(await unpack([sent('class.zip', declaring(await zipOf(videos), 2e9))]));
  expect(students.map(({ name, problems }) => [name, ...problems])).toEqual([['ann'], ['bo'], ['cy']]);
});

test('a virtual environment is left out under any name, but not the work that is saved in it', async () => {
  const files = `ann/a.py ann/env/pyvenv.cfg ann/env/bin/rst2html.py ann/env/lib/python3.12/site-packages/pip/x.py
    bo/a.py bo/py27/Scripts/activate_this.py bo/py27/Lib/os.py bo/lib/art.py
    cy/venv/main.py cy/venv/Scripts/pip-script.py di/a.py di/c/conda-meta/history di/c/cwp.py
    ed/.DS_Store flo/env/pyvenv.cfg flo/`;
  const students = await classOf(Object.fromEntries(files.split(/\s+/).map((name) => [name, ''])));
  expect(namesOf(students)).toEqual({
    ...{ ann: ['a.py'], bo: ['a.py', 'lib/art.py'], cy: ['venv/main.py'], di: ['a.py'] },
    ...{ ed: [], flo: [] },
  });
});

test('bzip2 is read, over several blocks, and a method that is not read is named', async () => {
  // CPython's zipfile made it: ann.py with ZIP_BZIP2 at level 1, and bo.py with ZIP_LZMA.
  const zip = Buffer.from(
    'UEsDBC4AAAAMAGRCIl4VIkGq0wAAAGBbAwAGAAAAYW5uLnB5QlpoMTFBWSZTWeQrEuwAfEPZgAAQAGAgACUAkIAgAJAgBgFKppoPTUBUPICobgKhuAqGQFQyAqHsBUMxAqGQFQ1AVDcBUOGKCskyms+hZoagBP4mzAAAgAMBAAEoBIQBAASBADAKVQ9IydwFQ1AVDICoZAVDkBUOQFQ9gKhuAqG4CoZyAqGkCofmKCskymsgTXg6YAI5WzAAAgAMBAAEoBIQBAAOCAGAmqoekZO4KjUFRkFRkFRxCo1yCo6QqNoVG4KjiFRiFR+LuSKcKEg9TxXkgFBLAwQ/AAIADgBkQiJeJNRwzhcAAAAEAAAABQAAAGJvLnB5CQQFAF0AAIAAADgYSs4Q2v1f//ptAABQSwECLgMuAAAADABkQiJeFSJBqtMAAABgWwMABgAAAAAAAAAAAAAAgAEAAAAAYW5uLnB5UEsBAj8DPwACAA4AZEIiXiTUcM4XAAAABAAAAAUAAAAAAAAAAAAAAIAB9wAAAGJvLnB5UEsFBgAAAAACAAIAZwAAADEBAAAAAA==',
    'base64',
  );
  const filesOf = async (bytes) => (await unpack([sent('class.zip', new Uint8Array(bytes))])).files;
  const [ann, bo] = await filesOf(zip);
  expect(await textOf(ann)).toBe('forward(1)\n'.repeat(20_000));
  await expect(bo.read()).rejects.toThrow('LZMA');
  await expect((await filesOf(declaring(new Uint8Array(zip), 10)))[0].read()).rejects.toThrow('damaged');
  await expect((await filesOf(zip.fill(0, 70, 110)))[0].read()).rejects.toThrow('damaged');
});

// The bytes are what CPython's codecs give.
test.each([
  ['shift_jis', ['山田太郎', '能登花子', '能見一郎'], ['8e52936391be9859', '945c936f89d48e71', '945c8ca988ea9859']],
  ['gbk', ['张伟', '王芳', '李娜的作业'], ['d5c5ceb0', 'cdf5b7bc', 'c0eec4c8b5c4d7f7d2b5']],
  ['cp949', ['김민준', '이서연', '박지훈'], ['b1e8b9cec1d8', 'c0ccbcadbfac', 'b9dac1f6c8c6']],
  ['cp866', ['Иванов', 'Петрова'], ['88a2a0adaea2', '8fa5e2e0aea2a0']],
  ['cp437', ['José', 'Müller', 'Zoë'], ['4a6f7382', '4d816c6c6572', '5a6f89']],
])('a zip’s names are read in %s', async (encoding, names, bytes) => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    useUnicodeFileNames: false,
    encodeText: (name) => (name ? Buffer.from(`${name}2e7079`, 'hex') : undefined),
  });
  for (const name of bytes) await writer.add(name);
  const found = await unpack([sent('class.zip', await writer.close())]);
  expect((await findStudents(found)).map(({ name }) => name).sort()).toEqual(names.toSorted());
  const guessed = { cp949: 'euc-kr', cp866: 'ibm866' }[encoding] ?? encoding;
  expect(found.guesses).toEqual(encoding === 'cp437' ? [] : [{ file: 'class.zip', encoding: guessed }]);
});

// To make it again: `zip -X ../class.zip *`, in examples/class.
test('the example class’s zip holds what its folder does', async () => {
  const { files } = await unpack([sent('class.zip', new Uint8Array(readFileSync('examples/class.zip')))]);
  expect(files.map(({ path }) => path[1])).toEqual(readdirSync('examples/class').sort());
  for (const file of files.filter(({ file }) => file.endsWith('.py')))
    expect(await textOf(file)).toBe(readFileSync(`examples/class/${file.path[1]}`, 'utf8').replaceAll('\r', ''));
});
