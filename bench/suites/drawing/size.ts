import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { bundling } from '../../bundling.mjs';
import { root, times } from '../../measure.ts';
import type { Row } from '../../suite.ts';

function gzippedSize(contents: string, external: string[] = []): number {
  const stdin = { contents, resolveDir: join(root, 'bench') };
  return gzipSync(
    buildSync({ ...bundling, stdin, external, format: 'esm', minify: true, write: false }).outputFiles[0].contents,
  ).length;
}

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
    withGoal('Core and render-canvas, gzipped', gzippedSize(everything('render-canvas'))),
    withGoal(
      'Core and render-svg, gzipped, without `core/outlines`',
      gzippedSize(everything('render-svg'), ['@tortile/core/outlines']),
    ),
    rowOf(
      'Core and render-svg with `core/outlines`: the glyphs, and the bidirectional algorithm',
      gzippedSize(everything('render-svg')),
    ),
  ];
}
