// A tkinter game that draws its whole canvas afresh in each frame, left running in the Python studio.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { root } from './measure.ts';
import type { Row } from './suite.ts';

const minutes = Number(process.env.TETRIS_MINUTES ?? 10);
/** Memory that grows by less than this share, from the end of the first tenth of the time, is flat. */
const flat = 0.1;

export const tetrisMethod: string =
  'The Tetris is `examples/tkinter/tetris.py`, with a timer of 10 ms and a new game whenever one ends. A frame counts if ' +
  `its canvas was painted. It runs for ${minutes} minutes (\`TETRIS_MINUTES\`) after the debugger’s record is full. Memory ` +
  'is read after three collections in the page and in Python’s worker, at a tenth of that time and at its end.';

function restless(): string {
  const source = readFileSync(join(root, 'examples/tkinter/tetris.py'), 'utf8');
  const changed = source
    .replace('DELAY = 400', 'DELAY = 10')
    .replace('        timerFired(data)\n', '        init(data) if data.isGameOver else timerFired(data)\n');
  if (!changed.includes('DELAY = 10\n') || !changed.includes('init(data) if'))
    throw new Error('The Tetris has changed.');
  return changed;
}

/** Counts the screen's frames in which a canvas is painted. */
const counting = `{
  const { clearRect } = CanvasRenderingContext2D.prototype;
  let isPainted = false;
  window.painted = 0;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    isPainted = true;
    clearRect.apply(this, box);
  };
  requestAnimationFrame(function count() {
    window.painted += isPainted;
    isPainted = false;
    requestAnimationFrame(count);
  });
}`;

/** The frames a second while something is awaited. */
async function rateDuring(page: Page, waiting: () => Promise<unknown>): Promise<{ rate: number; seconds: number }> {
  const read = (): Promise<[number, number]> => page.evaluate('[painted, performance.now()]');
  const [before, start] = await read();
  await waiting();
  const [after, end] = await read();
  return { rate: (1000 * (after - before)) / (end - start), seconds: (end - start) / 1000 };
}

/** In megabytes: the page's own heap, and all that the browser's pages and workers hold, Python among them. */
async function memoryOf(browser: Browser, page: Page): Promise<{ heap: number; resident: number }> {
  const devtools = await page.context().newCDPSession(page);
  // What a collection frees goes back to the system only a little later.
  for (let round = 0; round < 3; round++) {
    await page.waitForTimeout(3000);
    for (const worker of page.workers()) await worker.evaluate('gc({ flavor: "last-resort" })');
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
  return { heap: usedSize / 1e6, resident: sizes.reduce((sum, size) => sum + Number(size), 0) / 1e3 };
}

/** The rows of that game, in a page that shows the studio. The browser must expose `gc`. */
export async function playTetris(browser: Browser, page: Page): Promise<Row[]> {
  const status = (hasText: string): Promise<void> =>
    page.locator('[data-status]', { hasText }).waitFor({ timeout: 300_000 });
  await page.evaluate(counting);
  await page.getByRole('textbox', { name: 'Program' }).fill(restless());
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await status('listening for keys');
  const recorded = await rateDuring(page, () => status('steps are recorded'));
  await page.waitForTimeout(6000 * minutes);
  const early = await memoryOf(browser, page);
  const { rate } = await rateDuring(page, () => page.waitForTimeout(54_000 * minutes));
  const late = await memoryOf(browser, page);
  await status('listening for keys');
  const growth = (work: string, kind: keyof typeof early): Row => ({
    work,
    ours: `${early[kind].toFixed(0)} MB, then ${late[kind].toFixed(0)} MB`,
    goal: 'flat',
    met: late[kind] < early[kind] * (1 + flat),
  });
  return [
    { work: 'A Tetris that redraws 157 items', ours: `${rate.toFixed(1)} frames a second`, goal: '60', met: rate > 59 },
    {
      work: `The same in its first ${recorded.seconds.toFixed(0)} s, while each step is recorded`,
      ours: `${recorded.rate.toFixed(1)} frames a second`,
    },
    growth('Its page’s heap', 'heap'),
    growth('All its memory, with Python’s', 'resident'),
  ];
}
