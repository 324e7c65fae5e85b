import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ClassRecord, classOf } from '@tortile/marking';
import { feedbackPage } from '@tortile/report/pages';
import { expect, onTestFinished, test } from 'vitest';
import { classWith, decided, rubric, run, withFiles } from '../../../../packages/marking/test/classes.ts';
import { ReportFolder } from './folder.ts';

const first = await classWith({ 'download/leeann_11_1_a.py': 'pass', 'download/kimbo_12_2_a.py': '# fails points' });
const resent = await withFiles(first, { 'download/kimbo_12_3_a-1.py': '# mended' });
const reweighed = { ...rubric, criteria: rubric.criteria.map((criterion) => ({ ...criterion, marks: 7 })) };

test.each<[string, ClassRecord, string[]]>([
  ['nothing new', first, ['kimbo-12', 'leeann-11']],
  ['new work', resent, ['leeann-11']],
  ['a result that was kept before its page was written', await run(resent), ['leeann-11']],
  ['a marker’s mark', decided(first, 'Di', { kind: 'mark', student: 'Canvas 11', of: 'art', value: 3 }), ['kimbo-12']],
  ['a waived check', decided(first, 'Di', { kind: 'waive', of: 'points', value: true }), []],
  ['other weights', await withFiles(first, {}, { rubric: reweighed }), []],
])('a run that stops as soon as it has begun leaves no stale feedback, after %s', async (_, record, kept) => {
  const path = mkdtempSync(join(tmpdir(), 'tortile-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  const earlier = new ReportFolder(path, []);
  earlier.begin(first);
  for (const { result, key } of classOf(first).students) await earlier.addResult(result!, key);

  new ReportFolder(path, []).begin(record);
  const state = classOf(new ReportFolder(path, []).record);
  const pageOf = ({ marked }) => join(path, marked.folder, 'feedback.html');
  const left = state.students.filter((student) => existsSync(pageOf(student)));
  expect(left.map(({ marked }) => marked.folder)).toEqual(kept);
  for (const student of left) expect(readFileSync(pageOf(student), 'utf8')).toBe(await feedbackPage(state, student));
});
