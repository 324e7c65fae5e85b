import { classOf, openRecord, saveRecord } from '@tortile/marking';
import { readTable } from '@tortile/read';
import { expect, test } from 'vitest';
import { classWith, decided } from '../../../packages/marking/test/classes.ts';
import { runsSweeps } from '../../../test/sweeps.ts';
import { openApp } from './app.ts';
import { reportWriter } from './report-page.ts';

const copied = 'def star(size):\n    for i in range(5):\n        forward(size * 2 + 1)\n        right(144)\nstar(50)\n';

test.runIf(runsSweeps)('two markers finish a class, with every rule, and send it back', async () => {
  const record = await classWith({
    'download/ann_101_9001_stars.py': 'print(1)\n# fails secret\n',
    'download/ben_LATE_102_9002_stars.py': 'print(2)\n# fails size\n',
    'download/cat_103_9003_stars.py': copied,
    'download/dan_104_9004_stars.py': copied,
  });
  const app = await openApp('mark-a-class', { isAlone: true });
  const { page } = app;
  await page.goto((await reportWriter())(record));
  const click = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
  const show = async (name: RegExp) => {
    await page.getByRole('navigation').getByRole('button', { name }).click();
    await app.shoot(`report-${name.source}`);
    expect(await app.violations()).toEqual([]);
  };
  await page.getByLabel('Marking as').fill('Mo');

  await show(/Similar/);
  await click('Give both the marks of cat');
  await page.getByText('No pair alike.').waitFor();

  // Dan shares Cat's marks, so he has no row.
  await show(/criterion/);
  await page.locator('[data-mark=art]').first().focus();
  await page.keyboard.type('4\n3\n9\n');
  expect(await page.locator('.refusal:not(:empty)').innerText()).toBe('Artwork takes a mark from 0 to 4.');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2\n');
  await click('One star');
  await click('Accept');

  await show(/Checks/);
  await click(/^Waive ?: The secret check/);

  await show(/Rules/);
  await click('Set a rule');
  await page.getByLabel('New comment', { exact: true }).fill('No <b>comments</b>');
  await page.keyboard.press('Tab');
  await page.keyboard.type('1\n');

  await show(/Students/);
  await click(/^ann/);
  await page.keyboard.press('1');
  expect(await page.locator('.sum').innerText()).toBe('Total 9 / 10');
  await page.locator('[data-line="1"] .count').click();
  await page.keyboard.type('Why 1?');
  await page.keyboard.press('Escape');
  expect(await app.violations()).toEqual([]);
  await page.keyboard.press('Escape');
  await show(/Rules/);
  await page.getByLabel('Deduct').first().fill('0.5');

  await show(/Markers/);
  const ann = classOf(record).students[0].key;
  const theirs = decided(record, 'Vi', { kind: 'mark', student: ann, of: 'art', value: 1 });
  await app.upload('vi.json', saveRecord(theirs).slice(0, 99), () => click('Load a copy'));
  await page.getByText(/^vi\.json:.*this is not valid JSON/).waitFor();
  await app.upload('vi.json', saveRecord(theirs), () => click('Load a copy'));
  await page.getByText('1 disagreement').waitFor();
  await show(/Send/);
  expect(await page.locator('[data-incomplete]').innerText()).toContain('1 on which markers disagree');
  expect((await app.download(() => click('Canvas gradebook'))).name).toBe('canvas-incomplete.csv');
  await show(/Markers/);
  await click(/Keep 1 Vi/);

  await page.reload();
  const saved = openRecord(JSON.parse((await app.download(() => click('Save a copy'))).bytes.toString()));
  expect(saved.results).toEqual(JSON.parse(JSON.stringify(record.results)));
  expect(classOf(saved).student(ann)).toMatchObject({ notes: [{ line: 1, text: 'Why 1?' }] });

  await show(/Send/);
  const rows = [1, 2, 3, 4].map((n) => `S${n},10${n},A,5,`);
  const exported = ['Student,ID,Section,Quiz (7),Week 3 (8)', 'Points Possible,,,5,10', ...rows].join('\n');
  await app.upload('grades.csv', exported, () => click('Choose the exported file'));
  const { name, bytes } = await app.download(() => click('Week 3'));
  // Ann: 6, 1 for art, less 0.5. Ben: 6 as accepted, 3, less a tenth of 10. Cat and Dan: 6 and 2.
  expect([name, ...readTable(bytes).map((row) => row[4].text)]).toEqual([
    'canvas.csv',
    'Week 3 (8)',
    '10',
    '6.5',
    '8',
    '8',
    '8',
  ]);
});
