import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';
import { chromiumOptions } from '../../test/chromium.ts';
import { buildSite, pageOn, site } from '../built-site.ts';
import { duration, median, root, scratchFolder } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

/** What `firstLoad` gives for the build of release 0.1.0, in bytes. */
const released = { all: 113_506, script: 53_815 };

export async function firstLoad(browser: Browser, folder: string): Promise<typeof released> {
  const files = new Set<string>();
  const page = await pageOn(browser, folder, (path) => files.add(path));
  await page.goto(site);
  await page.locator('[data-page=home] canvas').last().waitFor();
  for (let count = 0; count < files.size; await page.waitForTimeout(2000)) count = files.size;
  await page.close();
  const sizeOf = (paths: string[]): number => paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  return { all: sizeOf([...files]), script: sizeOf([...files].filter((path) => path.endsWith('.js'))) };
}

function growthRow(work: string, ours: number, before: number): Row {
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  const growth = (100 * (ours - before)) / before;
  return {
    work,
    ours: kilobytes(ours),
    peer: `Release 0.1.0: ${kilobytes(before)}`,
    ratio: `${growth < 0 ? '−' : '+'}${Math.abs(growth).toFixed(1)}%`,
    goal: 'at most +10%',
    met: growth <= 10,
  };
}

/** The milliseconds from following the link to the library until a frame with all its tiles has been drawn. */
async function listingTime(browser: Browser, folder: string, count: number): Promise<number> {
  const stored = JSON.parse(readFileSync(join(root, 'test/fixtures/saves/jigsaw.json'), 'utf8'));
  const entries = Array.from({ length: count }, (_, index) => {
    return { key: `${index}`, stage: 'playing', created: index, updated: index, stored };
  });
  const backup = { format: 'tortile-backup', version: 2, entries, results: [], preferences: {} };
  const page = await pageOn(browser, folder);
  await page.goto(site);
  await page.getByRole('button', { name: 'Menu' }).click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore a backup' }).click();
  await (await choosing).setFiles({ name: 'backup.json', mimeType: '', buffer: Buffer.from(JSON.stringify(backup)) });
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await page.locator('[data-entry-key]').first().waitFor();
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    await page.goto(`${site}#/statistics`);
    await page.locator('[data-page=statistics]').waitFor();
    times.push(
      await page.evaluate(`(async () => {
        const start = performance.now();
        const frame = () => new Promise(requestAnimationFrame);
        location.hash = '#/library';
        while (document.querySelectorAll('[data-entry-key]').length < ${count}) await frame();
        await frame();
        return performance.now() - start;
      })()`),
    );
  }
  await page.close();
  return median(times);
}

export const suite: Suite = {
  title: 'The home page and the library',
  method:
    'The first load is every file that Chromium asks for on a first visit to the home page, each gzipped. The ' +
    'service worker, which stores the rest of the app afterwards, is left out. The release was measured in the same ' +
    'way. The library’s time is the median of five, from following its link to a frame with every tile.',
  async run() {
    const folder = scratchFolder();
    buildSite(folder);
    const browser = await chromium.launch(chromiumOptions());
    try {
      const { all, script } = await firstLoad(browser, folder);
      return [
        growthRow('The home page’s first load', all, released.all),
        growthRow('Its script alone', script, released.script),
        { work: 'Listing 500 entries', ours: duration(await listingTime(browser, folder, 500)) },
      ];
    } finally {
      await browser.close();
    }
  },
};
