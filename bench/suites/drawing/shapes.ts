import { renderSvg } from '@tortile/render-svg';
import { Scenegraph, SVGStringRenderer } from 'vega-scenegraph';
import { duration, inChromium, median, race, times } from '../../measure.ts';
import type { Row } from '../../suite.ts';
import { growthRow } from './growth.ts';
import { field, marks, sceneOfMarks } from './pictures.ts';

/** The exports of the script in the page. */
declare const bench: typeof import('./shapes.page.ts');

export function chromiumRows(): Promise<Row[]> {
  return inChromium('drawing/shapes.page.ts', async (page) => {
    const contenders = [
      ['Tortile', 10_000],
      ['Konva', 10_000],
      ['Two.js', 10_000],
      ['Tortile', 100_000],
    ] as const;
    const runs = contenders.map((): { ms: number; painted: number }[] => []);
    for (let round = 0; round < 8; round++) {
      for (const [index, args] of contenders.entries()) {
        await page.requestGC();
        runs[index].push(await page.evaluate(([library, count]) => bench.draw(library, count), args));
      }
    }
    if ([1, 2].some((peer) => Math.abs(runs[peer][0].painted / runs[0][0].painted - 1) > 0.05)) {
      throw new Error('The libraries did not draw the same picture.');
    }
    const [ours, konva, two, tenfold] = runs.map((results) => median(results.slice(1).map(({ ms }) => ms)));
    const speed = Math.min(konva, two) / ours;
    return [
      {
        work: '10,000 shapes, built and drawn in Chromium',
        ours: duration(ours),
        peer: `Konva: ${duration(konva)}; Two.js: ${duration(two)}`,
        ratio: `${times(speed)} as fast`,
        goal: '2× the faster',
        met: speed >= 2,
      },
      growthRow('100,000 shapes in Chromium', ours, tenfold, duration),
    ];
  });
}

function vegaSvg({ squares, discs }: ReturnType<typeof marks>): string {
  const graph = new Scenegraph();
  const add = (marktype: string, items: object[]): void => {
    const mark = graph.mark({ marktype, interactive: false, aria: false }, null, graph.root.items[0].items.length);
    mark.items = items.map((item) => Object.assign(item, { mark }));
  };
  add(
    'rect',
    squares.map(({ x, y, size, fill }) => ({ x, y, width: size, height: size, fill })),
  );
  add(
    'symbol',
    discs.map(({ x, y, size, fill }) => ({ x, y, size: size * size, fill })),
  );
  return new SVGStringRenderer().initialize(null, field.width, field.height).render(graph.root).svg();
}

export async function svgRow(): Promise<Row> {
  const data = marks(10_000);
  if (vegaSvg(data).split('<path').length < 10_000) throw new Error('vega-scenegraph did not write every shape.');
  // Encoding the text makes the engine join it up, as writing a file would.
  const { ours, vega } = await race(
    { ours: () => Buffer.from(renderSvg(sceneOfMarks(data))), vega: () => Buffer.from(vegaSvg(data)) },
    21,
    5,
  );
  const peer = `vega-scenegraph: ${duration(vega)}`;
  return {
    work: '10,000 shapes to SVG text',
    ours: duration(ours),
    peer,
    ratio: `${times(vega / ours)} as fast`,
    goal: 'at least 2×',
    met: vega >= 2 * ours,
  };
}
