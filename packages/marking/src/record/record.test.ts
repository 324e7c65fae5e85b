import { describe, expect, test } from 'vitest';
import { arrivalsIn, classWith, decided, memoryStorage, rubric, run, withFiles } from '../../test/classes.ts';
import {
  additionOf,
  arrivalsOf,
  BrowserStore,
  type Change,
  classOf,
  type ClassRecord,
  commentsOf,
  decide,
  describeConflict,
  describeIncomplete,
  describeOtherClass,
  emptyRecord,
  failuresOf,
  feedbackOf,
  memberOf,
  mergeRecords,
  modulesIn,
  partOf,
  readCopy,
  saveRecord,
  shareOut,
  stillToRun,
  studentAlone,
} from '../index.ts';

const [ann, bo, cy] = ['Canvas 1', 'Canvas 2', 'Canvas 3'];
const download = {
  'leeann_1_11_stars.py': 'ann = 1',
  'kimbo_2_12_stars.py': 'bo = 1 # fails size',
  'zedcy_LATE_3_13_stars.py': 'cy = 1 # fails points, fails size',
};
const base = await classWith(download);
const mark = (student: string, value: number | null, of = 'art'): Change => ({ kind: 'mark', student, of, value });
const comment = (student: string, value: string): Change => ({ kind: 'comment', student, value });
const studentIn = (record: ClassRecord, key: string) => classOf(record).student(key) ?? expect.unreachable(key);
const totals = (record: ClassRecord) => [ann, bo, cy].map((key) => studentIn(record, key).score.total);
const comments = (record: ClassRecord) => classOf(record).students.map((each) => [each.marked.source, each.comment]);
const marked = decided(base, 'Di', mark(ann, 4), mark(bo, 3), mark(cy, 2), comment(ann, 'Lovely'));

describe('new work', () => {
  test('joins the class, and only it is run', async () => {
    const later = await withFiles(marked, { ...download, 'oneal_LATE_4_14_stars.py': 'al = 1' });
    expect(stillToRun(later).map(({ key }) => key)).toEqual(['Canvas 4']);
    expect(totals(later)).toEqual([10, 7, 4]);
    expect(describeIncomplete(classOf(later))).toBe(
      '2 of 4 students are not finished: 1 not run and 1 with marks still to give.',
    );
    expect(await withFiles(marked, download)).toBe(marked);
  });

  test('keeps the marks of a changed file, with a flag until they are confirmed', async () => {
    const later = await classWith({ 'leeann_1_21_stars-1.py': 'ann = 2' }, marked);
    const student = studentIn(later, ann);
    expect(student).toMatchObject({
      comment: 'Lovely',
      given: { art: 4 },
      flags: [{ kind: 'changed' }],
      isComplete: false,
    });
    const confirmed = decided(later, 'Di', { kind: 'confirm', student: ann, value: student.version.digest });
    expect(studentIn(confirmed, ann)).toMatchObject({ flags: [], isComplete: true });
    expect(studentIn(await classWith(download, confirmed), ann).marked.source).toBe('ann = 2');
    expect(studentIn(await classWith({ 'leeann_1_31_stars-2.py': 'ann = 3' }, confirmed), ann).isChanged).toBe(true);
  });

  test('marks that were given anonymously pass to each student once Canvas shows the names', async () => {
    const [one, two] = ['# Student name: Ann Lee\nann = 1', '# Student name: Bo Kim\nbo = 1 # fails size'];
    const hidden = { 'anon_Zk9Qp_11_stars.py': one, 'anon_x7YtR_12_stars.py': two };
    const blind = await classWith(hidden);
    const marks = classOf(blind).students.map(({ key, marked }) => mark(key, marked.source.includes('ann =') ? 4 : 1));
    const named = { 'leeann_1_11_stars.py': one, 'kimbo_2_12_stars.py': two };
    const shown = await classWith(named, decided(blind, 'Di', ...marks));
    for (const record of [shown, await classWith(hidden, shown)])
      expect(classOf(record).students).toMatchObject([
        { marked: { name: 'Bo Kim', downloadId: '2', folder: 'kimbo-2' }, given: { art: 1 }, isComplete: true },
        { marked: { name: 'Ann Lee', downloadId: '1', folder: 'leeann-1' }, given: { art: 4 }, isComplete: true },
      ]);
    const partners = await classWith({ 'roemo_3_11_stars.py': one }, shown);
    expect(classOf(partners).students.map(({ given }) => given.art)).toEqual([1, 4, undefined]);
  });

  test('a download from another learning system is taken for another class', async () => {
    const added = additionOf(base, { rubric }, await arrivalsIn({ 'download/Al_7_assignsubmission_file/a.py': '' }));
    expect(describeOtherClass(base, added)).toBe('the class came from Canvas, and this work from Moodle');
  });

  test('a student’s own modules are listed for the marker', async () => {
    const files = { 'al_4_14_main.py': 'import art, course', 'al_4_15_art.py': 'a = 1', 'al_4_16_course.py': '' };
    const { version } = studentIn(await classWith(files, base), 'Canvas 4');
    expect(modulesIn(version, { given: [['course.py', '']] }).map(([name]) => name)).toEqual(['art.py']);
  });

  test('the same file sent again is no change, and no program loses no marks', async () => {
    const later = await classWith({ 'leeann_1_21_stars-1.py': 'ann = 1', 'kimbo_2_22_shot.png': '' }, marked);
    expect(studentIn(later, ann).isComplete).toBe(true);
    expect(studentIn(later, bo)).toMatchObject({ given: { art: 3 }, isChanged: true });
  });

  test.each([
    ['an id of Canvas’s', { 'leeann_101_11_a.py': 'a = 1' }, { 'roemo_101_21_a.py': 'b = 1' }],
    ['a common file name', { 'ann/main.py': 'a = 1' }, { 'bo/main.py': 'b = 1' }],
    ['the assignment’s name', { 'ann/stars.py': 'a = 1' }, { 'bo/stars.py': 'b = 1' }],
    [
      'a path',
      { 'a.py': '# Student name: Ann Lee\n# Student no: n1111111' },
      { 'a.py': '# Student name: Bo Kim\n# Student no: n2222222' },
    ],
  ])('someone else with %s inherits nothing', async (_, first, second) => {
    const one = await classWith(first);
    const two = await classWith(second, decided(one, 'Di', comment(classOf(one).students[0].key, 'Mine')));
    const [[own], [other]] = [Object.values(first), Object.values(second)];
    expect(Object.fromEntries(comments(two))).toEqual({ [own]: 'Mine', [other]: '' });
  });

  test('a file that is given alone finds its student by its name or its path', async () => {
    const one = await classWith({ 'download/ann/main.py': 'a = 1', 'download/bo/main.py': 'b = 1', 'cy.py': 'c = 1' });
    const all = decided(one, 'Di', comment('ann', 'A'), comment('cy', 'C'));
    const [again] = await arrivalsIn({ 'ann/main.py': 'a = 2' });
    const byPath = { ...again, identity: { ...again.identity, file: './download/ann/main.py' } };
    const later = await classWith({ 'late/cy.py': 'c = 2' }, mergeRecords(all, additionOf(all, { rubric }, [byPath])));
    expect(comments(later)).toEqual([
      ['a = 2', 'A'],
      ['b = 1', ''],
      ['c = 2', 'C'],
    ]);
  });

  test('a new version of the teacher’s module is no change to anyone’s work', async () => {
    const [{ identity }] = await arrivalsIn({ 'ann.py': '' });
    const digestWith = async (module: string) => {
      const load = async () => ({ main: 'ann.py', files: { 'ann.py': 'import shapes', 'shapes.py': module } });
      const [arrival] = await arrivalsOf([{ identity, warnings: [], load }], { given: [['shapes.py', btoa(module)]] });
      return [arrival.digest, arrival.id];
    };
    const [before, after] = [await digestWith('a = 1'), await digestWith('a = 2')];
    expect([after[0] === before[0], after[1] === before[1]]).toEqual([true, false]);
  });

  test('another class is told from late work', async () => {
    const reasonFor = async (record: ClassRecord, files: Record<string, string>, other = rubric) => {
      const arrivals = await arrivalsIn(files);
      return describeOtherClass(record, additionOf(record, { rubric: other }, arrivals), arrivals.length);
    };
    const five = (text: string) => Object.fromEntries([...'abcde'].map((name) => [`${name}.py`, `${name} = ${text}`]));
    const large = await classWith(five('1'));
    expect(await reasonFor(base, { 'roemo_1_21_a.py': 'x', 'poejo_2_22_a.py': 'y' })).toMatch(
      /2 new students .* someone else/,
    );
    expect(await reasonFor(base, download, { ...rubric, title: 'Tetris', criteria: [] })).toMatch(/another assignment/);
    expect(await reasonFor(large, five('2'))).toMatch(/all 5 students/);
    expect(await reasonFor(large, { ...five('2'), 'a.py': 'a = 1' })).toBeUndefined();
    expect(await reasonFor(base, { 'leeann_1_21_a.py': 'x', 'roemo_9_29_a.py': 'y' })).toBeUndefined();
    expect(await reasonFor(base, download, { ...rubric, title: 'Stars, week 2' })).toBeUndefined();
  });
});

describe('two markers', () => {
  const di = decided(base, 'Di', mark(ann, 4), mark(bo, 3), comment(ann, 'Lovely'));
  const ed = decided(base, 'Ed', mark(ann, 2), mark(bo, 3), mark(cy, 1));
  const both = mergeRecords(di, readCopy({ record: di }, JSON.parse(saveRecord(ed))));

  test('keep both sides of a disagreement until one is chosen', () => {
    const state = classOf(both);
    expect(state.conflicts.map((conflict) => conflict.student)).toEqual([ann]);
    const { about, sides } = describeConflict(state, state.conflicts[0]);
    expect([about, sides]).toMatchObject([
      'Artwork',
      [
        { by: 'Di', text: '4' },
        { by: 'Ed', text: '2' },
      ],
    ]);
    expect([ann, bo].map((key) => studentIn(both, key).isComplete)).toEqual([false, true]);
    const settled = mergeRecords(decided(both, 'Di', sides[0].change), ed);
    expect([classOf(settled).conflicts, totals(settled)]).toEqual([[], [10, 7, 3]]);
  });

  test('each get a share, which merges back', () => {
    const shared = decided(base, 'Di', ...shareOut(classOf(base), ['Di', 'Ed']));
    const eds = classOf(shared).students.flatMap(({ key, marker }) => (marker === 'Ed' ? [key] : []));
    const part = partOf(classOf(shared), eds);
    expect([eds, saveRecord(part).includes('leeann')]).toEqual([[cy], false]);
    expect(totals(mergeRecords(shared, decided(part, 'Ed', mark(cy, 4))))).toEqual([6, 4, 6]);
  });

  test('in two tabs lose nothing, even if the page moves, and another class sees none of it', async () => {
    const storage = memoryStorage();
    const [one, two] = [1, 2].map(() => new BrowserStore(base, storage, '/marks/index.html'));
    decide(one, 'Di', comment(ann, 'First'), mark(bo, 1));
    decide(two, 'Di', comment(ann, 'Second'), mark(cy, 2));
    one.refresh();
    const moved = new BrowserStore(base, storage, '/moved/index.html');
    expect([moved.record, totals(moved.record)]).toEqual([one.record, [6, 5, 4]]);
    expect(
      classOf(one.record)
        .conflicts[0].entries.map(({ value }) => value)
        .sort(),
    ).toEqual(['First', 'Second']);
    const other = await classWith({ 'leeann_1_91_tetris.py': 'other = 1' });
    expect(new BrowserStore(other, storage, '/marks/index.html').record.entries).toEqual([]);
  });

  test('are told when the browser keeps nothing', () => {
    const store = new BrowserStore(base, undefined, '/');
    decide(store, 'Di', mark(ann, 1));
    expect([store.isUnsaved, studentIn(store.record, ann).given]).toEqual([true, { art: 1 }]);
  });
});

describe('marking', () => {
  test('a comment of the bank is changed once for everyone who has it', () => {
    const bank = (deduction: number, criterion?: string): Change => ({
      kind: 'bank',
      of: 'b',
      value: { text: 'Untidy', deduction, criterion },
    });
    const apply = (student: string): Change => ({ kind: 'apply', student, of: 'b', value: true });
    const given = decided(marked, 'Di', bank(1, 'art'), apply(ann), apply(cy));
    expect(totals(given)).toEqual([9, 7, 3]);
    expect(totals(decided(given, 'Ed', bank(3, 'art')))).toEqual([7, 7, 2]);
    expect(totals(decided(given, 'Ed', bank(5)))).toEqual([5, 7, 0]);
    expect(totals(decided(given, 'Ed', { kind: 'bank', of: 'b', value: null }))).toEqual([10, 7, 4]);
    expect(studentIn(decided(base, 'Di', bank(1, 'art'), apply(ann)), ann)).toMatchObject({
      score: { total: 9 },
      isComplete: true,
    });
  });

  test('a waived check is passed by all, frees those that need it, and is still counted', () => {
    const waived = decided(marked, 'Di', { kind: 'waive', of: 'points', value: true });
    expect([totals(waived), studentIn(waived, cy).score.checks.size.passed]).toEqual([[10, 7, 6], false]);
    expect(failuresOf(classOf(waived))).toMatchObject([
      { check: { id: 'points' }, failed: [cy], isWaived: true },
      { check: { id: 'size' }, failed: [bo], open: [cy] },
      { failed: [] },
    ]);
    expect(totals(decided(marked, 'Di', { kind: 'verdict', student: cy, of: 'size', value: true }))).toEqual([
      10, 7, 6,
    ]);
  });

  test('late work costs what the rule says, and waits where the days are not known', async () => {
    const rule = (value): Change => ({ kind: 'lateRule', value });
    const days = (value: number): Change => ({ kind: 'daysLate', student: cy, value });
    const whole = decided(marked, 'Di', mark(cy, 4, 'star'));
    expect(totals(decided(whole, 'Di', rule({ percent: 10, per: 'once' })))).toEqual([10, 7, 7]);
    const daily = decided(whole, 'Di', rule({ percent: 10, per: 'day', most: 30 }));
    expect(studentIn(daily, cy)).toMatchObject({ daysLate: null, isComplete: false });
    expect([0, 2, 9].map((count) => totals(decided(daily, 'Di', days(count)))[2])).toEqual([8, 6, 5]);
    const timed = await classWith({
      'download/1-9 - Ann Lee - Sep 24, 2024 500 PM/a.py': 'a = 1',
      'download/2-9 - Bo Kim - Sep 25, 2024 501 PM/a.py': 'b = 1',
    });
    const due = decided(timed, 'Di', rule({ percent: 10, per: 'day', due: '2024-09-24T17:00' }));
    expect(classOf(due).students.map(({ score }) => score.penalty)).toEqual([0, 2]);
  });

  test('partners share one submission’s marks, and have their own again when they part', () => {
    const members = (student: string, value): Change => ({ kind: 'members', student, value });
    const paired = decided(marked, 'Di', members(ann, [memberOf(studentIn(marked, bo))]));
    const edited = decided(paired, 'Di', mark(bo, 1));
    expect([totals(paired), totals(edited)]).toEqual([
      [10, 10, 4],
      [7, 7, 4],
    ]);
    expect(feedbackOf(classOf(edited), studentIn(edited, bo))).toMatchObject({ name: 'kimbo', partners: ['leeann'] });
    expect(totals(decided(edited, 'Di', members(bo, [])))).toEqual([7, 7, 4]);
    expect(studentIn(decided(edited, 'Di', members(bo, [])), bo).given).toEqual({ art: 3 });
  });

  test('a note on a line loses its place, and not its words, when the file changes', async () => {
    const noted = decided(base, 'Di', { kind: 'note', student: ann, of: 'n', value: { line: 1, text: 'Name it' } });
    expect(studentIn(noted, ann).notes).toEqual([{ id: 'n', line: 1, text: 'Name it' }]);
    const later = await classWith({ 'leeann_1_21_stars.py': '\nann = 2' }, noted);
    expect(studentIn(later, ann).notes).toEqual([{ id: 'n', line: 0, text: 'Name it' }]);
    expect(commentsOf(studentIn(later, ann))).toBe('On an earlier version: Name it');
  });

  test.each([
    [4, [true, true], undefined],
    [2, [true, false], undefined],
    [3, [true, false], expect.any(String)],
    [0, [false], expect.any(String)],
  ])('feedback agrees with a mark of %d', (value, verdicts, remark) => {
    const record = decided(base, 'Di', mark(bo, value, 'star'));
    const [star] = feedbackOf(classOf(record), studentIn(record, bo)).criteria;
    expect([star.mark, star.checks.map(({ verdict }) => verdict.passed), star.remark]).toEqual([
      value,
      verdicts,
      remark,
    ]);
  });
});

test('a student’s link holds their marks, and nothing of anyone else or of the assignment', async () => {
  const header = '# Student name: X\n# Student no: n1234567\n';
  const files = { 'leeann_1_11_stars.py': `${header}ann = 1`, 'kimbo_2_12_stars.py': `${header}bo = 1` };
  const all = await run(await withFiles(emptyRecord, files, { rubric, assignment: [['solution.py', 'bW9kZWw=']] }));
  const bank = (of: string): Change => ({ kind: 'bank', of, value: { text: `For ${of}`, deduction: 1 } });
  const first = decided(all, 'Di', comment(ann, 'Like kimbo’s'), mark(ann, 3), bank('leeann'), bank('kimbo'));
  const record = decided(first, 'Di', comment(ann, 'Good'), { kind: 'apply', student: ann, of: 'leeann', value: true });
  const alone = studentAlone(classOf(record), studentIn(record, ann));
  expect(saveRecord(alone)).not.toMatch(/kimbo|bo = 1|Canvas 2|solution|bW9kZWw/);
  expect([alone.files.length, classOf(alone).students]).toMatchObject([1, [{ comment: 'Good', score: { total: 8 } }]]);
});
