import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../test/chromium.ts';
import { buildSite, pageOn, site } from '../built-site.ts';
import { duration, scratchFolder, times } from '../measure.ts';
import type { Suite } from '../suite.ts';
import { markJigsaws, writeClass } from './marking/class.ts';

export const suite: Suite = {
  title: 'Mark a class',
  method:
    'The class of 30 from the marking suite, in the built web app in headless Chromium, from choosing the folder to the ' +
    "last student. It includes Python's first start, from files that are served with no network. The command marks the " +
    'same folder, and writes its report.',
  async run() {
    const scratch = scratchFolder();
    const [built, folder] = [join(scratch, 'site'), writeClass(scratch, 30)];
    buildSite(built, 'mark-a-class');
    // The first run on a machine makes the snapshot of Python's memory.
    await markJigsaws(writeClass(scratch, 6));
    const command = await markJigsaws(folder);
    const browser = await chromium.launch(chromiumOptions());
    try {
      const page = await pageOn(browser, built);
      await page.goto(`${site}#/mark-a-class`);
      const choosing = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: 'Choose a folder' }).click();
      const chooser = await choosing;
      const start = performance.now();
      await chooser.setFiles(folder);
      await page.locator('[data-status]', { hasText: ': 30 students.' }).waitFor({ timeout: 900_000 });
      const ms = performance.now() - start;
      if ((await page.getByText('All checks pass').count()) !== 10)
        throw new Error('The page marked the class wrongly.');
      return [
        {
          work: 'A class of 30',
          ours: duration(ms),
          peer: `The command: ${duration(command.ms)}`,
          ratio: `${times(ms / command.ms)} its time`,
          goal: 'at most 2×',
          met: ms <= 2 * command.ms,
        },
      ];
    } finally {
      await browser.close();
    }
  },
};
