import { readFileSync } from 'node:fs';
import { readTable } from '@tortile/read';
import { expect, test } from 'vitest';
import { memoryStorage } from '../../test/classes.ts';
import {
  additionOf,
  BrowserStore,
  classOf,
  describeFlag,
  drawFigure,
  markSheet,
  mergeRecords,
  openFirstReport,
  openRecord,
  programIn,
  readCopy,
  saveRecord,
  settingOf,
  stillToRun,
} from '../index.ts';

const fixture = (name: string) => readFileSync(new URL(`../../../../test/fixtures/${name}`, import.meta.url), 'utf8');
const stored = JSON.parse(fixture('class-1.json'));
const record = openRecord(stored);
const { students } = classOf(record);
const withoutFlags = (csv: string) => readTable(csv).map((row) => row.map(({ text }) => text).toSpliced(12, 1));
const sheetOf = (each) => withoutFlags(markSheet(classOf(each)).content);
const released = withoutFlags(fixture('class-1.csv'));
const report = openFirstReport({ title: 'Week 5', students: stored.document.students, total: 4 });

test('a class of the first form gives the marks that its release gave', () => {
  expect(sheetOf(record)).toEqual(released);
  expect([record.title, settingOf(record)]).toMatchObject(['Week 5', { assignment: 'jigsaw', python: 3 }]);
});

test('it keeps every flag, sentence, line and picture', () => {
  expect(students[1].flags.map(describeFlag)).toEqual([
    'The same student number is also given by Student 2.',
    'The file has changed since you marked it.',
  ]);
  expect(students[0].flags).toEqual([]);
  for (const [index, before] of stored.document.students.entries()) {
    const { checks, exhibits, items, source } = students[index].marked;
    for (const [id, { detail, ...rest }] of Object.entries<{ detail: string }>(before.checks))
      expect(checks[id]).toMatchObject({ ...rest, detail: detail.replace('Not checked. ', '') });
    const figures = exhibits.flatMap((exhibit) => exhibit.figures ?? []);
    const sets = before.sets.map(({ figure, isFaulty }) => ({ ...figure, isFaulty }));
    expect(figures).toMatchObject([...(before.solved ? [before.solved] : []), ...before.pieces, ...sets]);
    expect([items, source]).toEqual([before.items, before.source]);
    for (const figure of figures) expect(drawFigure({ items }, figure).background).toBe(before.background);
  }
});

test('it is the same once it is stored again', () => {
  expect(openRecord(JSON.parse(saveRecord(record)))).toEqual(record);
});

test('its programs, of which only the main file was kept, are not run again under a new rubric', () => {
  const { rubric } = settingOf(record);
  const changed = mergeRecords(record, additionOf(record, { rubric: { ...rubric, title: 'Later' } }, []));
  expect(stillToRun(changed).map(({ key }) => key)).toEqual(['Canvas 104']);
});

test('a class that was left half run keeps its files, and those who wait', () => {
  const half = openRecord(JSON.parse(fixture('saves/mark-a-class.json')));
  const [run] = classOf(half).students;
  expect([run.isRun, programIn(half, run.version)]).toMatchObject([true, { main: 'rocket.py' }]);
  expect(stillToRun(half).map(({ key }) => key)).toEqual(['Canvas 107']);
});

test('the decisions that the first report saved go with its class, however often they are loaded', () => {
  const once = mergeRecords(report, readCopy({ record: report }, JSON.parse(fixture('decisions-1.json'))));
  expect(sheetOf(once)).toEqual(released);
  expect(mergeRecords(once, readCopy({ record: once }, JSON.parse(fixture('decisions-1.json'))))).toBe(once);
});

test('those that it left in the browser pass to its class, and to no later one in the folder', () => {
  const storage = memoryStorage();
  for (const [key, decision] of stored.document.decisions)
    storage.setItem(`tortile-marks:/marks/index.html:${key}`, JSON.stringify(decision));
  expect(sheetOf(new BrowserStore(report, storage, '/marks/index.html').record)).toEqual(released);
  expect(sheetOf(new BrowserStore(report, storage, '/moved/index.html').record)).toEqual(released);
  expect(new BrowserStore({ ...report, ids: ['later'] }, storage, '/marks/index.html').record.entries).toEqual([]);
});
