import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { classOf, type ClassRecord, entriesFor, openRecord } from '@tortile/marking';
import { chromium, type Page } from 'playwright-core';
import { classPage } from '../../apps/report/src/pages/index.ts';
import { chromiumOptions } from '../../test/chromium.ts';
import { cli, duration, median, root, run, scratchFolder } from '../measure.ts';
import type { Suite } from '../suite.ts';

const size = 1000;

/** A class whose students take another's results in turn, each under a name of their own, with two marks given. */
function enlarged(small: ClassRecord): ClassRecord {
  const examples = classOf(small).students.flatMap(({ version, result }) =>
    result?.marking.python ? [{ version, result }] : [],
  );
  const copies = Array.from({ length: size }, (_, index) => {
    const { version, result } = examples[index % examples.length];
    const id = String(1000 + index);
    const own = {
      key: `Canvas ${id}`,
      name: `Student ${id}`,
      number: `n${id}`,
      downloadId: id,
      folder: `student-${id}`,
    };
    return { version: { ...version, id, identity: { ...version.identity, ...own } }, result: { ...result, id } };
  });
  const record = {
    ...small,
    files: [],
    versions: copies.map(({ version }) => version),
    results: copies.map(({ result }) => result),
  };
  const state = classOf(record);
  const marks = state.students.flatMap(({ key: student }) =>
    ['picture', 'quality'].map((of) => ({ kind: 'mark', student, of, value: 2 }) as const),
  );
  return { ...record, entries: entriesFor(state, marks, 'A marker', 0) };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function visit(page: Page, file: string): Promise<[open: number, next: number]> {
  const open = await timed(async () => {
    await page.goto(pathToFileURL(file).href);
    await page.waitForFunction(() => {
      const pictures = [...document.querySelectorAll<HTMLImageElement>('.tile img')];
      const seen = pictures.filter((picture) => picture.getBoundingClientRect().top < innerHeight);
      return seen.length > 0 && seen.every(({ src, complete }) => src && complete);
    });
  });
  await page.getByRole('button', { name: `Everyone ${size}` }).waitFor();
  await page.locator('.tile').first().click();
  await page.locator('[data-mark=quality]').fill('1');
  const next = await timed(async () => {
    await page.keyboard.press('Control+Enter');
    await page.waitForFunction(() => document.querySelector('.who h2')?.textContent.includes('1001'));
  });
  await page.close();
  return [open, next];
}

export const suite: Suite = {
  title: 'A report of 1,000 students',
  method:
    'The command’s `index.html`, from the disk in headless Chromium, until every picture on the first screen is drawn. ' +
    'The students take the results of the six jigsaws of `examples/class` in turn, and each has two marks given. The ' +
    'median of three.',
  async run() {
    const scratch = scratchFolder();
    run(process.execPath, [cli, 'jigsaw', 'mark', join(root, 'examples/class.zip'), '-o', scratch]);
    const small = openRecord(JSON.parse(readFileSync(join(scratch, 'class.tortile.json'), 'utf8')));
    const file = join(scratch, 'large.html');
    writeFileSync(file, classPage(enlarged(small), readFileSync(join(dirname(cli), 'report.txt'), 'utf8')));
    const browser = await chromium.launch(chromiumOptions());
    try {
      const visits: [number, number][] = [];
      while (visits.length < 3)
        visits.push(await visit(await browser.newPage({ viewport: { width: 1280, height: 800 } }), file));
      const [open, next] = [0, 1].map((part) => median(visits.map((times) => times[part])));
      return [
        { work: 'A report of 1,000 students opens', ours: duration(open), goal: 'in 2 s', met: open <= 2000 },
        { work: 'A mark is kept, and the next student shown', ours: duration(next) },
        { work: 'The file', ours: `${Math.round(statSync(file).size / 1e6)} MB` },
      ];
    } finally {
      await browser.close();
    }
  },
};
