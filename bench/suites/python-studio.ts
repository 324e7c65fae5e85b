import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { chromiumOptions } from '../../test/chromium.ts';
import { buildSite, pageOn, site } from '../built-site.ts';
import { duration, median, percentile, scratchFolder } from '../measure.ts';
import { playTetris, tetrisMethod } from '../studio-tetris.ts';
import type { Row, Suite } from '../suite.ts';

const rounds = 7;
const stepsBack = 600;
const frame = 1000 / 60;

const stroke = 'from turtle import *\ncolor("red")\npensize(30)\nforward(200)\n';

/** Four steps to a segment, each of which has a colour, and so an item, of its own. */
const longWalk = `from turtle import *
tracer(0)
for i in range(50_000):
    pencolor(i % 255 / 255, 0.3, 0.6)
    forward(3)
    left(i * i % 1009 * 0.7)
update()
`;

/** The start of a script in the page: `press` a button, and read a `pixel` from the middle of the picture. */
const inPage = `
  const press = (name) => [...document.querySelectorAll('button')].find((one) => one.textContent.trim() === name).click();
  const frame = () => new Promise(requestAnimationFrame);
  const canvas = document.querySelector('main canvas');
  const pixel = (down) => canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2 + down, 1, 1).data;`;

async function runToEnd(page: Page, source: string): Promise<number> {
  await page.getByRole('textbox', { name: 'Program' }).fill(source);
  const start = performance.now();
  await page.getByRole('button', { name: 'Go to the end' }).click();
  await page.locator('[data-status]', { hasText: 'Finished' }).waitFor({ timeout: 300_000 });
  return performance.now() - start;
}

async function firstStroke(page: Page): Promise<number> {
  await runToEnd(page, 'pass');
  await page.getByRole('textbox', { name: 'Program' }).fill(stroke);
  await page.waitForTimeout(1500);
  const milliseconds = await page.evaluate(`(async () => { ${inPage}
    const start = performance.now();
    press('Run');
    do await frame(); while (pixel(12)[1] > 0);
    return performance.now() - start;
  })()`);
  await page.locator('[data-status]', { hasText: 'Finished' }).waitFor();
  return milliseconds as number;
}

function stepTimes(page: Page): Promise<number[]> {
  return page.evaluate(`(async () => { ${inPage}
    const slider = document.querySelector('[aria-label=Step]');
    const times = [];
    for (let step = 0; step < ${stepsBack}; step++) {
      await frame();
      const [start, wanted] = [performance.now(), slider.valueAsNumber - 1];
      press('Step back');
      for (let turn = 0; turn < 10; turn++) await undefined;
      if (slider.valueAsNumber !== wanted) throw new Error('The page has not taken the step.');
      pixel(0);
      document.body.offsetHeight;
      times.push(performance.now() - start);
    }
    return times;
  })()`);
}

export const suite: Suite = {
  title: 'The Python studio',
  method:
    'The built page in Chromium at 1280×800, with no GPU. The first stroke is timed from the click on Run to the frame ' +
    `that shows its ink, 1.5 s after the run before; the median of ${rounds}. A step back is timed from the click until the ` +
    `variables are laid out and the picture’s pixels can be read, for ${stepsBack} steps from the end of a walk of 50,000 ` +
    `segments, each of its own colour. ${tetrisMethod}`,
  async run(): Promise<Row[]> {
    const folder = join(scratchFolder(), 'site');
    buildSite(folder, 'python');
    const options = chromiumOptions();
    const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), '--js-flags=--expose-gc'] });
    try {
      const page = await pageOn(browser, folder);
      await page.goto(`${site}#/python`);
      const loading = await runToEnd(page, 'pass');
      while (!(await page.evaluate(`caches.match('python-snapshot').then(Boolean)`))) await page.waitForTimeout(50);
      await page.reload();
      const again = await runToEnd(page, 'pass');
      const strokes: number[] = [];
      for (let round = 0; round < rounds; round++) strokes.push(await firstStroke(page));
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const recording = await runToEnd(page, longWalk);
      const recorded = Number(await page.getByRole('slider', { name: 'Step' }).inputValue());
      if (recorded < 200_000) throw new Error(`The trace has only ${recorded} steps.`);
      await page.waitForTimeout(3000);
      const steps = await stepTimes(page);
      const [first, usual, slow] = [median(strokes), median(steps), percentile(steps, 0.99)];
      return [
        { work: 'Starting Python, on the first visit', ours: duration(loading) },
        { work: 'The same, on a later visit', ours: duration(again) },
        { work: 'Run to first stroke', ours: duration(first), goal: 'under 300 ms', met: first < 300 },
        { work: 'Running and recording 200,000 steps', ours: duration(recording) },
        { work: 'A step back in them', ours: duration(usual), goal: 'within a frame', met: usual < frame },
        { work: 'The same, 99th percentile', ours: duration(slow), goal: 'within a frame', met: slow < frame },
        ...(await playTetris(browser, page)),
      ];
    } finally {
      await browser.close();
    }
  },
};
