import { candidatesOf, findSubmissions, jigsawAssignment } from '@tortile/jigsaw/marking';
import {
  additionOf,
  arrivalsOf,
  emptyRecord,
  Marker,
  mergeRecords,
  rosterOf,
  runStudent,
  saveRecord,
  settingFor,
} from '@tortile/marking';
import { nodeSandbox } from '@tortile/python/node';
import { readTable } from '@tortile/read';
import { findStudents, unpack } from '@tortile/read/submissions';
import { beforeAll, expect, test } from 'vitest';
import { edited, faultyOnes } from '../../../test/jigsaw-submissions.ts';
import { zipOf } from '../../../test/zip.ts';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { reportWriter } from './report-page.ts';

const slow = { timeout: 400_000 };
const hostile = '<img src=x onerror=alert(1)>';
const zip = await zipOf({
  'José García_1_assignsubmission_file_/jigsaw.py': faultyOnes.fit,
  [`${hostile}_2_assignsubmission_file_/jigsaw.py`]: edited(
    faultyOnes.missing,
    'n1234567',
    'n2',
    'José García',
    '</script><b>',
  ),
  'Zed_3_assignsubmission_file_/shot.png': '',
});
const assignment = await jigsawAssignment();
const filesIn = async (bytes: Uint8Array) =>
  unpack([{ file: 'class.zip', path: ['class.zip'], size: bytes.length, read: async () => bytes }]);

/** The class as the command marks it. */
let record = emptyRecord;
beforeAll(async () => {
  const sandbox = nodeSandbox();
  const arrivals = await arrivalsOf(candidatesOf(await findSubmissions(await findStudents(await filesIn(zip)))));
  const work = additionOf(emptyRecord, settingFor(assignment, { name: 'jigsaw' }), arrivals, 'class');
  const marker = new Marker(sandbox, assignment);
  const runs = rosterOf(work).map((student) => runStudent(marker, work, student));
  const results = await Promise.all(runs).finally(() => sandbox.close());
  record = mergeRecords(work, { results: results.flatMap((result) => result ?? []) });
}, slow.timeout);

/** Marks José by keyboard, reloads, and checks what is downloaded. Both pages must do this alike. */
async function finishMarking(app: App, reload: () => Promise<unknown>) {
  const { page } = app;
  const click = (name: string | RegExp) => page.getByRole('button', { name }).click();
  expect(await page.locator('.tile .name').allInnerTexts()).toEqual([hostile, 'José García', 'Zed']);
  expect(await app.violations()).toEqual([]);
  await click(/José García/);
  // The blank is 12 px too deep, and the outlines take 2 of them.
  expect(await page.locator('[data-check=fit]').innerText()).toMatch(/gap (?:9|10|11) px wide/);
  await page.locator('[data-check=fit] img').scrollIntoViewIfNeeded();
  await expect.poll(() => page.locator('[data-check=fit] img').getAttribute('src')).toContain('The fault');
  expect(await app.violations()).toEqual([]);

  await page.keyboard.press('Enter');
  await page.keyboard.type('45');
  expect(await page.locator('.refusal:not(:empty)').innerText()).toBe('Picture takes a mark from 0 to 4.');
  expect(await page.locator('.sum').innerText()).toBe('So far 18 / 25');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('\n1,5\n=Lovely <b>work</b>');
  await page.getByRole('textbox', { name: /Part B/ }).fill('7');
  // The last mark is still in its box when the page goes.
  await reload();
  expect(await page.locator('.sum').innerText()).toBe('Total 22.5 / 25');
  await page.keyboard.press('ArrowRight');
  expect(await page.locator('.who h2').innerText()).toBe('Zed');
  await page.keyboard.press('Escape');
  await click('Send back');

  const rows = readTable((await app.download(() => click('Download marks (CSV)'))).bytes).map((row) =>
    row.map(({ text }) => text),
  );
  expect(rows[2].slice(0, 12)).toEqual([
    'José García',
    'n1234567',
    '1',
    '',
    '3',
    '4',
    '5',
    '2',
    '1.5',
    '7',
    '22.5',
    "'=Lovely <b>work</b>",
  ]);
  const { files } = await filesIn(new Uint8Array((await app.download(() => click('Download feedback'))).bytes));
  const feedback = new TextDecoder().decode(await files.find(({ file }) => file.includes('José'))?.read());
  expect([
    files.length,
    /22\.5 \/ 25[^]*=Lovely &lt;b&gt;/.test(feedback),
    /Zed|onerror|<script/.test(feedback),
  ]).toEqual([3, true, false]);
}

test(
  'a dropped zip is marked as the command marks it, and neither Cancel nor a reload loses anything',
  slow,
  async () => {
    const app = await openApp('mark-a-class');
    expect(await app.violations()).toEqual([]);
    // Python is held up until the reload, so the marking cannot end before it is cancelled.
    await app.page.evaluate(() => void (caches.open = () => new Promise(() => undefined)));
    await app.drop({ 'class.zip': zip });
    await app.page.getByText(/^Found 3 students, by Moodle's names/).waitFor();
    await app.button('Cancel');
    await app.saved();
    await app.reload();
    await app.button('Run the rest');
    await expect.poll(() => app.status(), slow).toBe('class: 3 students.');
    const saved = JSON.parse((await app.download(() => app.menu('Save to a file'))).bytes.toString());
    expect(saved.document).toEqual(JSON.parse(JSON.stringify(record)));
    await finishMarking(app, () => app.saved().then(() => app.reload()));

    await app.button('Students');
    await app.page.getByRole('button', { name: /José García/ }).click();
    await app.button('Play it');
    await app.page.locator('[data-play]').getByText('Finished.').waitFor(slow);
    await app.button('Debug');
    await app.page.locator('.cm-content').getByText('José García').waitFor();
    await app.page.goBack();
    await expect.poll(() => app.page.locator('.sum').innerText()).toBe('Total 22.5 / 25');
  },
);

test('a copy that is dropped with new work opens its class, and one in a zip is no student', slow, async () => {
  const app = await openApp('mark-a-class');
  const copy = saveRecord(record);
  const late = await zipOf({ 'Yan_4_assignsubmission_file_/jigsaw.py': faultyOnes.fit, 'ed.tortile.json': copy });
  await app.drop({ 'late.zip': late, 'di.tortile (1).json': copy });
  const names = () => app.page.locator('.tile .name').allInnerTexts();
  await expect.poll(names, { timeout: 60_000 }).toEqual([hostile, 'José García', 'Yan', 'Zed']);
});

test('the command’s index.html works from a disk, and keeps the marks when it is written again', slow, async () => {
  const write = await reportWriter();
  const app = await openApp('mark-a-class', { device: 'phone', theme: 'dark', isAlone: true });
  await app.page.goto(write(record));
  await finishMarking(app, () => (write({ ...record, title: 'Second' }), app.page.reload()));
});
