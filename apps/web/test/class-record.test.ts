import { readFileSync } from 'node:fs';
import { unpackLink } from '@tortile/engine';
import { type Change, classOf, entriesFor, mergeRecords, openRecord, saveRecord } from '@tortile/marking';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const record = openRecord(JSON.parse(readFileSync('test/fixtures/class-1.json', 'utf8')));
const copyWith = (by: string, ...changes: Change[]) =>
  saveRecord(mergeRecords(record, { entries: entriesFor(classOf(record), changes, by, 1) }));
const comment = (student: string, value: string): Change => ({ kind: 'comment', student, value });
const classIn = async (app: App) =>
  classOf(openRecord(JSON.parse((await app.download(() => app.menu('Save to a file'))).bytes.toString())));

test('two tabs that mark at once keep both, in one class, and a student’s link holds nobody else', async () => {
  const app = await openApp('mark-a-class');
  await app.drop({ 'class.tortile.json': saveRecord(record) });
  await app.saved();
  const other = await app.secondTab();
  await app.drop({ 'di.json': copyWith('Di', comment('Canvas 102', 'From Di'), comment('Canvas 103', 'Good')) });
  await app.saved();
  await other.drop({ 'ed.json': copyWith('Ed', comment('Canvas 103', 'Poor')) });
  await other.saved();
  await app.reload();
  expect(other.page.url()).toBe(app.page.url());
  for (const tab of [app, other]) {
    const { students, conflicts } = await classIn(tab);
    const sides = conflicts.map(({ entries }) => entries.map(({ value }) => value).sort());
    expect([students[1].comment, sides]).toEqual(['From Di', [['Good', 'Poor']]]);
  }

  await app.page.getByRole('button', { name: /Student 1/ }).click();
  await app.menu('Share a link');
  const link = await app.page.getByRole('textbox', { name: 'Link' }).inputValue();
  const shared = unpackLink(link.split('/').at(-1) ?? '');
  expect(classOf(openRecord(shared)).students.map(({ comment }) => comment)).toEqual(['Draw a symbol for an X.']);
  expect(JSON.stringify(shared)).not.toMatch(/Canvas 10[234]|student[234]|From Di/);
});
