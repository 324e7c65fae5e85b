import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { bundling } from '../../bundling.mjs';
import { root, times } from '../../measure.ts';
import type { Row } from '../../suite.ts';

/** `external` names what is left out: another entry, or the files that a page loads only when a scene needs them. */
function gzippedSize(contents: string, external: string[] = []): number {
  const stdin = { contents, resolveDir: join(root, 'bench') };
  return gzipSync(
    buildSync({ ...bundling, stdin, external, format: 'esm', minify: true, write: false }).outputFiles[0].contents,
  ).length;
}

const picture = `import { circle, group, rect, scene, text } from '@tortile/core';
  const at = { x: 50, y: 50, fill: 'gold' };
  const picture = scene({ width: 200, height: 100 }, [
    group([rect({ ...at, width: 90, height: 30 }), circle({ ...at, radius: 20 })]),
    text('Hello', at),
  ]);`;
const onCanvas = `${picture} import { renderCanvas } from '@tortile/render-canvas'; renderCanvas(picture);`;
const inSvg = `${picture} import { LiveSvg } from '@tortile/render-svg/live'; new LiveSvg(svg).show(picture);`;
const onDemand = ['*/decode-image.ts', '*/effects.ts', '*/bitmaps.ts'];

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const everything = (renderer: string): string => `export * from '@tortile/core'; export * from '@tortile/${renderer}';`;

export function sizeRows(): Row[] {
  const [konva, two] = ['konva', 'two.js'].map((name) => gzippedSize(`export { default } from '${name}';`));
  const smaller = Math.min(konva, two);
  const peer = `Konva: ${kilobytes(konva)}; Two.js: ${kilobytes(two)}`;
  const rowOf = (work: string, bytes: number): Row => ({
    work,
    ours: kilobytes(bytes),
    peer,
    ratio: times(bytes / smaller),
  });
  const withGoal = (work: string, bytes: number): Row => ({
    ...rowOf(work, bytes),
    goal: 'a third of the smaller',
    met: bytes <= smaller / 3,
  });
  return [
    withGoal('A page that draws shapes and text on a canvas, gzipped', gzippedSize(onCanvas, onDemand)),
    withGoal('The same in a live SVG', gzippedSize(inSvg)),
    rowOf('All of core and render-canvas', gzippedSize(everything('render-canvas'))),
    rowOf(
      'All of core and render-svg, without `core/outlines`',
      gzippedSize(everything('render-svg'), ['@tortile/core/outlines']),
    ),
    rowOf(
      'Core and render-svg with `core/outlines`: the glyphs, and the bidirectional algorithm',
      gzippedSize(everything('render-svg')),
    ),
  ];
}
