import { type Change, classOf, type ClassRecord, type Marking } from '@tortile/marking';
import { expect, test } from 'vitest';
import { classWith, decided } from '../../../../packages/marking/test/classes.ts';
import { embed, readEmbedded } from './embedded.ts';
import { feedbackPage } from './feedback.ts';

const hostile = '</script><img src=x>';
const record = await classWith({
  'download/ann_LATE_101_9001_stars.py': `# fails secret ${hostile}\nprint(1)\n`,
  'download/ben_102_9002_stars.py': 'print(2)\n',
});
const student = classOf(record).students[0].key;

function pageAfter(...changes: Change[]) {
  const state = classOf(decided(record, 'Mo', ...changes));
  return feedbackPage(state, state.students[0]);
}

const wordsOf = (page: string) => page.replace(/<style>.*<\/style>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

test('feedback agrees with a mark that overrules a check', async () => {
  expect(wordsOf(await pageAfter())).toMatch(/The sky 0 \/ 2 ✗ Failed: The secret check/);
  const words = wordsOf(await pageAfter({ kind: 'mark', student, of: 'sky', value: 2 }));
  expect(words).toContain('The sky 2 / 2 ✓ The secret check');
  expect(words).not.toMatch(/Failed|wrong/);
});

test('the rows of feedback add up to its total, and everyone’s text stays text', async () => {
  const page = await pageAfter(
    { kind: 'mark', student, of: 'art', value: 3 },
    { kind: 'bank', of: 'a', value: { text: hostile, deduction: 0.5 } },
    { kind: 'apply', student, of: 'a', value: true },
    { kind: 'note', student, of: 'n', value: { line: 2, text: hostile } },
    { kind: 'comment', student, value: hostile },
    { kind: 'lateRule', value: { percent: 10, per: 'once' } },
  );
  expect(wordsOf(page)).toContain(
    'One star 4 / 4 The sky 0 / 2 Artwork 3 / 4 From the comments −0.5 Late −1 Total 5.5 / 10',
  );
  expect(page).not.toMatch(/<\/?script|<img|\bben\b|\bMo\b/);
});

test('a page gives back its whole class, and parses a student’s pictures only when they are read', () => {
  const exhibits: Marking['exhibits'] = [{ title: 'Notes', place: 'top', text: hostile }];
  const results = record.results.map((result) => ({ ...result, marking: { ...result.marking, exhibits } }));
  const whole: ClassRecord = JSON.parse(JSON.stringify({ ...record, results }));
  const texts = new Map([...embed(whole).matchAll(/id="(.+?)">(.*?)<\/script>/gs)].map(([, id, text]) => [id, text]));
  const asked: string[] = [];
  const read = readEmbedded((id) => (asked.push(id), texts.get(id) ?? ''));
  const { students } = classOf(read);
  expect(asked).toHaveLength(1);
  expect(students[0].marked.exhibits.map(({ text }) => text)).toEqual([hostile]);
  expect(asked).toHaveLength(2);
  expect(JSON.parse(JSON.stringify(read))).toEqual(whole);
});
