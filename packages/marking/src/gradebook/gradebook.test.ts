import { readTable } from '@tortile/read';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { classWith, decided, rubric, withFiles } from '../../test/classes.ts';
import {
  autolabOutput,
  canvasGradebook,
  type Change,
  classOf,
  type ClassRecord,
  ColumnNeeded,
  feedbackZip,
  fillGradebook,
  gradescopeResults,
  junitReport,
  markSheet,
  moodleWorksheet,
  systemOf,
} from '../index.ts';

const cells = (csv: string) => readTable(csv).map((row) => row.map(({ text }) => text));
const art = (student: string, value: number): Change => ({ kind: 'mark', student, of: 'art', value });
const unzipped = async (record: ClassRecord, system) => {
  const { content, notes } = await feedbackZip(classOf(record), system, ({ score }) => `Total ${score.total}`);
  return {
    files: Object.fromEntries(Object.entries(unzipSync(content)).map(([name, file]) => [name, strFromU8(file)])),
    notes,
  };
};

describe('Canvas', async () => {
  const run = await classWith({
    'leeann_101_9001_stars.py': 'a = 1',
    'kimbo_LATE_102_9002_2_stars.py': '# fails size',
  });
  const partner: Change = { kind: 'members', student: 'Canvas 101', value: [{ name: 'Cy Zed', number: 'n3' }] };
  const done = decided(run, 'Di', art('Canvas 101', 3.5), art('Canvas 102', 1), partner);
  const exported = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Loops (7),Stars (8),Current Score',
    ',,,,,,Manual Posting,',
    '    Points Possible,,,,,5.00,20.00,(read only)',
    '"Kim, Bo",102,n2,bo,Lab 1,EX,,50',
    '"Lee, Ann",101,n1,ann,Lab 1,-1,3.00,60',
    '"Zed, Cy",103,n3,cy,Lab 2,4,,70',
    '"Roe, Mo",104,n4,mo,Lab 2,4,11.00,70',
  ].join('\r\n');

  test('gets the columns that its importer needs, and a row for each partner', () => {
    const { name, content } = canvasGradebook(classOf(done));
    expect([name, systemOf(classOf(done))]).toEqual(['canvas.csv', 'canvas']);
    expect(cells(content)).toEqual([
      ['Student', 'ID', 'Section', 'Stars'],
      ['Points Possible', '', '', '10'],
      ['kimbo', '102', '', '5'],
      ['leeann', '101', '', '9.5'],
      ['Cy Zed', '', '', '9.5'],
    ]);
    expect(cells(markSheet(classOf(done)).content).map((row) => [row[0], row[7]])).toContainEqual(['Cy Zed', '9.5']);
  });

  test('an unfinished class says so, and nobody gets 0 for want of a run or a program', async () => {
    const half = await withFiles(await classWith({ 'roemo_104_9004_shot.png': '' }, run), {
      'zedcy_103_9003_a.py': 'c = 1',
    });
    const { name, content, notes } = canvasGradebook(classOf(half));
    expect([name, markSheet(classOf(half)).name]).toEqual(['canvas-incomplete.csv', 'marks-incomplete.csv']);
    expect(cells(content).slice(2)).toEqual([
      ['kimbo', '102', 'The total is incomplete: it waits for art.', '4'],
      ['leeann', '101', 'The total is incomplete: it waits for art.', '6'],
    ]);
    expect(notes).toContain('These have no mark yet, and are left out: roemo and zedcy.');
  });

  test('its own export comes back filled in and scaled, with every other cell as it was', () => {
    const { content, notes } = fillGradebook(classOf(done), exported);
    const grades = ['Stars (8)', 'Manual Posting', '20.00', '10', '19', '19', '11.00'];
    expect(cells(content)).toEqual(cells(exported).map((row, index) => row.with(6, grades[index])));
    expect(notes.join(' ')).toMatch(/out of 20.*name or number.*Cy Zed.*no work.*Roe, Mo/);
  });

  test('a column of another name has to be chosen, and another course is refused', () => {
    const renamed = exported.replace('Stars', 'Week 2');
    expect(() => fillGradebook(classOf(done), renamed)).toThrow(ColumnNeeded);
    expect(() => fillGradebook(classOf(done), renamed)).toThrow('"Loops (7)" or "Week 2 (8)"');
    expect(cells(fillGradebook(classOf(done), renamed, { column: 'week 2' }).content)[3][6]).toBe('10');
    expect(() => fillGradebook(classOf(run), exported.replaceAll(',10', ',20'))).toThrow('nobody in this file');
    expect(() => fillGradebook(classOf(run), exported.replace('20.00', 'n/a'))).toThrow('cannot be scaled');
    expect(() => fillGradebook(classOf(run), 'name,mark\nAnn,3')).toThrow('not Canvas’s gradebook');
  });

  test('feedback is named so that its first two numbers are the user and the attachment', async () => {
    const { files, notes } = await unzipped(done, 'canvas');
    const found = Object.entries(files).map(([name, page]) => [
      ...name.split('_').filter((part) => /^\d+$/.test(part)),
      page.split('\n')[1],
    ]);
    expect(found).toEqual([
      ['102', '9002', 'Total 5'],
      ['101', '9001', 'Total 9.5'],
    ]);
    expect(notes).toEqual([expect.stringContaining('by hand: Cy Zed')]);
  });
});

describe('Moodle', async () => {
  const run = await classWith({
    'download/Ann Lee_11_assignsubmission_file/stars.py': 'a = 1',
    'download/Bo_Kim_12_assignsubmission_file/stars.py': '# fails size',
  });
  const done = decided(run, 'Di', art('Moodle 11', 4), art('Moodle 12', 1), {
    kind: 'comment',
    student: 'Moodle 12',
    value: '=1 < 2\nGood',
  });

  test('gets its three columns, and comments as HTML', () => {
    expect(cells(moodleWorksheet(classOf(done)).content)).toEqual([
      ['Identifier', 'Full name', 'Status', 'Grade', 'Maximum Grade', 'Last modified (grade)', 'Feedback comments'],
      ['Participant 11', 'Ann Lee', '', '10', '10'],
      ['Participant 12', expect.stringMatching(/Bo.Kim/), '', '5', '10', '', '<p>=1 &lt; 2</p><p>Good</p>'],
    ]);
  });

  test('its own worksheet comes back filled in, in any language', () => {
    const rows = (word: string) =>
      `\n${word}11,Ann Lee,Sent,,"100,00",-,Old\n${word}12,Bo Kim,Sent,,"100,00",-,\n${word}13,Cy,None,7,"100,00",-,`;
    const english = `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments${rows('Participant ')}`;
    expect(
      cells(fillGradebook(classOf(done), english).content)
        .slice(1)
        .map((row) => row.slice(3)),
    ).toEqual([
      ['100', '100,00', '-', 'Old'],
      ['50', '100,00', '-', '<p>=1 &lt; 2</p><p>Good</p>'],
      ['7', '100,00', '-'],
    ]);
    const german = `ID,Name,Status,Bewertung,Bestwertung,Zuletzt,Kommentar${rows('Teilnehmer/in')}`;
    expect(() => fillGradebook(classOf(done), german)).toThrow(ColumnNeeded);
    expect(cells(fillGradebook(classOf(done), german, { column: 'Bewertung' }).content)[2][3]).toBe('50');
    expect(() => fillGradebook(classOf(done), english.replace('Maximum Grade', 'Scale'))).toThrow('on a scale');
  });

  test('feedback has the participant’s id after its first underscore', async () => {
    const { files } = await unzipped(done, 'moodle');
    expect(Object.entries(files).map(([name, page]) => [...name.split('_').slice(1), page])).toEqual([
      ['11', 'assignsubmission', 'file', '/feedback.html', 'Total 10'],
      ['12', 'assignsubmission', 'file', '/feedback.html', 'Total 5'],
    ]);
  });
});

describe('an autograder', async () => {
  const [student] = classOf(await classWith({ 'stars.py': '# fails points, fails secret' })).students;

  test('does not tell Gradescope that an open check has failed', () => {
    const [points, size] = rubric.criteria[0].checks;
    const { tests } = gradescopeResults({ ...rubric, flags: [points, size], criteria: [] }, student);
    expect(tests.map(({ status }) => status)).toEqual(['failed', undefined]);
  });

  test('gives Gradescope a score for each criterion, and holds back a hidden check', () => {
    expect(gradescopeResults(rubric, student)).toEqual({
      score: 0,
      output: expect.stringMatching(/incomplete.*One star \(up to 2 more\); Artwork \(up to 4 more\)/),
      tests: [
        {
          name: 'One star',
          score: 0,
          max_score: 4,
          visibility: 'visible',
          output: expect.stringContaining('points is wrong'),
        },
        {
          name: 'The sky',
          score: 0,
          max_score: 2,
          visibility: 'after_published',
          output: expect.stringContaining('secret is wrong'),
        },
      ],
    });
  });

  test('ends Autolab’s output with the scores', () => {
    const output = autolabOutput(rubric, student);
    expect(JSON.parse(output.split('\n').at(-1) ?? '')).toEqual({ scores: { star: 0, sky: 0 } });
    expect([output.includes('points is wrong'), output.includes('secret')]).toEqual([true, false]);
  });

  test('gives JUnit a test for each check, with its text escaped', () => {
    const xml = junitReport(rubric, [student]);
    expect(xml).toContain('<testsuite name="One star" tests="2" failures="1" errors="0" skipped="1">');
    expect(xml).toContain('<failure message="points is wrong &lt;&amp;&gt;.">');
    expect(xml).not.toContain('secret is');
  });
});
