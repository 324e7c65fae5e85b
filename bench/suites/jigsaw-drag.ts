import type { Page } from 'playwright-core';
import { duration, inChromium, percentile, run, times } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

const frameBudget = 16.7;

/** Runs steps on a table, which is `table` in each script, in a browser of its own. */
function atTable<Value>(
  opening: string,
  work: (timed: (script: string) => Promise<number[]>, page: Page) => Promise<Value>,
): Promise<Value> {
  return inChromium('jigsaw-drag.page.ts', async (page) => {
    await page.evaluate(`(async () => { globalThis.table = await bench.${opening}; })()`);
    return work((script) => page.evaluate(script), page);
  });
}

/** The resident megabytes of the largest renderer process, which is the page's. */
async function memoryOf(page: Page): Promise<number> {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = run('ps', ['-o', 'rss=', '-p', ids.join()]).trim().split(/\s+/).map(Number);
  return (Math.max(...kilobytes) * 1024) / 1e6;
}

function frameRow(work: string, ours: number[], konva?: number[]): Row {
  const slow = percentile(ours, 0.95);
  const peer = konva && percentile(konva, 0.95);
  return {
    work: `${work}, 95th percentile`,
    ours: duration(slow),
    ...(peer && { peer: `Konva ${duration(peer)}`, ratio: times(slow / peer) }),
    goal: `${frameBudget} ms`,
    met: slow <= frameBudget,
  };
}

/** The mean of the frames between the pick-up and the drop. The browser's clock is too coarse for a median. */
const carrying = (frames: number[]): number => frames.slice(1, -1).reduce((a, b) => a + b) / (frames.length - 2);

export const suite: Suite = {
  title: 'Dragging and panning a jigsaw',
  method:
    'Headless Chromium with no GPU, in a box of 1280×720, with the default picture, whose largest cut has 4,988 pieces, unless a row names the hill town, which has the most shapes. ' +
    'The game is mounted by the host. A frame is the pointer event, the rules, the view and the drawing, until a pixel can be read back; it leaves out the compositor. ' +
    'Each gesture is 240 frames, with its pick-up and drop. Konva has the same deal, as cached paths with no bevel, shadow or ' +
    'ghost, and is moved directly. While zoomed or panned into new ground, Tortile may show enlarged tiles until it rests.',
  async run() {
    const konva = await atTable('konva(1000)', async (timed) => ({
      oneLayer: await timed('table.drag(false)'),
      ownLayer: await timed('table.drag(true)'),
      pan: await timed('table.pan()'),
    }));
    const rows = await atTable('tortile(1000)', async (timed) => {
      const drag = await timed('table.drag(true)');
      const found = [
        frameRow('Drag, 1,000 pieces in view; Konva on one layer', drag, konva.oneLayer),
        {
          work: 'Mean frame of the same drag; Konva with a drag layer',
          ours: duration(carrying(drag)),
          peer: `Konva ${duration(carrying(konva.ownLayer))}`,
          ratio: times(carrying(drag) / carrying(konva.ownLayer)),
          goal: '1×',
          met: carrying(drag) <= carrying(konva.ownLayer),
        },
        frameRow('The same drag; Konva with a drag layer', drag, konva.ownLayer),
        frameRow('Pan, 1,000 pieces in view', await timed('table.drag(false)'), konva.pan),
        {
          ...frameRow('Zoom in six times and out again, 1,000 pieces', await timed('table.zoom()')),
          goal: undefined,
          met: undefined,
        },
      ];
      await timed('table.zoomTo(50)');
      return [
        ...found,
        frameRow('Drag, 1,000 pieces of 50 px', await timed('table.drag(true)')),
        frameRow('Pan, 1,000 pieces of 50 px', await timed('table.drag(false)')),
      ];
    });
    const townDrag = await atTable("tortile(1000, { picture: 'hill-town' })", (timed) => timed('table.drag(true)'));
    const townScroll = await atTable("tortile(1000, { picture: 'hill-town', inTray: true })", (timed) =>
      timed('table.scrollTray()'),
    );
    const dragAt = (pieces: number) =>
      atTable(`tortile(${pieces})`, async (timed, page) => ({
        frames: await timed('table.drag(true)'),
        opening: await page.evaluate<number>('table.opening'),
        megabytes: await memoryOf(page),
      }));
    const [few, many] = [await dragAt(500), await dragAt(5000)];
    const growth = carrying(many.frames) / carrying(few.frames);
    return [
      ...rows,
      frameRow('Drag, 1,000 pieces of the hill town', townDrag),
      frameRow('Scroll the tray, 1,000 pieces of the hill town', townScroll),
      {
        work: 'Mean drag frame, 5,000 pieces',
        ours: duration(carrying(many.frames)),
        peer: `${duration(carrying(few.frames))} at 500`,
        ratio: times(growth),
        goal: '2×',
        met: growth <= 2,
      },
      {
        work: 'Resident memory of the page’s process, 5,000 pieces',
        ours: `${Math.round(many.megabytes)} MB`,
        peer: `${Math.round(few.megabytes)} MB at 500`,
        goal: '500 MB',
        met: many.megabytes < 500,
      },
      { work: 'Pick up, 5,000 pieces', ours: duration(many.frames[0]), peer: `${duration(few.frames[0])} at 500` },
      {
        work: 'Deal and whole first picture, 5,000 pieces',
        ours: duration(many.opening),
        peer: `${duration(few.opening)} at 500`,
      },
    ];
  },
};
