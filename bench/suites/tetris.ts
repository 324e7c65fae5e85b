import { runArena, withCommas } from '@tortile/engine';
import { tetrisArena } from '@tortile/tetris';
import { duration, inChromium, median, percentile } from '../measure.ts';
import type { Row, Suite } from '../suite.ts';

function frameRows(): Promise<Row[]> {
  return inChromium('tetris.page.ts', async (page) => {
    const rows: Row[] = [];
    for (const [renderer, name] of Object.entries({ canvas: 'Canvas', svg: 'SVG' })) {
      const times = await page.evaluate<number[]>(`bench.timeFrames('${renderer}', 600)`);
      const slow = percentile(times, 0.95);
      rows.push({
        work: `Script in a frame, ${name}`,
        ours: `median ${duration(median(times))}; 95% within ${duration(slow)}`,
        goal: '95% under 4 ms',
        met: slow < 4,
      });
    }
    return rows;
  });
}

function arenaRows(): Row[] {
  const arena = tetrisArena({ rows: 10, cols: 10 });
  const start = performance.now();
  const { mean = 0, standardError } = runArena(arena, 500, '1');
  const rate = (1000 * arena.piecesPlaced()) / (performance.now() - start);
  return [
    {
      work: 'Mean lines on 10×10, 500 games',
      ours: `${withCommas(Math.round(mean))} ± ${Math.round(standardError)}`,
      peer: 'Published: Dellacherie about 2,400; BCTS about 4,200',
      goal: 'at least 4,000',
      met: mean >= 4000,
    },
    {
      work: 'Pieces placed a second',
      ours: withCommas(Math.round(rate)),
      goal: 'at least 20,000',
      met: rate >= 20_000,
    },
  ];
}

export const suite: Suite = {
  title: 'Falling Blocks',
  method:
    'A frame is all the script of a mounted game in Chromium: a key down and up, the host, the rules, the view, the live ' +
    'renderer and the spoken controls, at 900×660 and two pixels to the unit. It is ' +
    'timed over 600 frames of a Marathon that starts 12 rows high, with a move in every frame and three pieces a second. ' +
    'The arena is that of `tortile arena tetris --rows 10 --cols 10`, and ± is the standard error.',
  run: async () => [...(await frameRows()), ...arenaRows()],
};
