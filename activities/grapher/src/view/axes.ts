import {
  type Child,
  fade,
  group,
  type GroupNode,
  measureText,
  memo,
  path,
  PathBuilder,
  rect,
  text,
} from '@tortile/core';
import { clamp, type Theme } from '@tortile/engine/view';
import { shortNumber, ticks } from '../numbers.ts';
import { type Plot, xToPixel, yToPixel } from './layout.ts';

const size = 12;

const tickLabel = (value: number): string =>
  shortNumber(value, 15)
    .replace(/0{6,}$/, (zeros) => `e${zeros.length}`)
    .replace(/^-/, '−');

function ticksOf({ box, window }: Plot): { xs: number[]; ys: number[] } {
  const across = (spacing: number): number[] => ticks(window.xMin, window.xMax, box.width / spacing);
  const widest = Math.max(0, ...across(44).map((x) => measureText(tickLabel(x), { size })));
  return { xs: across(Math.max(44, widest + 16)), ys: ticks(window.yMin, window.yMax, box.height / 32) };
}

/** Grid lines at round values, and the two axes. */
export const drawGrid: (plot: Plot, theme: Theme) => GroupNode = memo((plot, theme) => {
  const { box, window } = plot;
  const lines = (xs: number[], ys: number[], stroke: string): Child => {
    const builder = new PathBuilder();
    for (const x of xs) builder.moveTo(xToPixel(plot, x), box.y).lineTo(xToPixel(plot, x), box.y + box.height);
    for (const y of ys) builder.moveTo(box.x, yToPixel(plot, y)).lineTo(box.x + box.width, yToPixel(plot, y));
    return xs.length + ys.length > 0 && path(builder.build(), { stroke });
  };
  const zeroWithin = (low: number, high: number): number[] => (low <= 0 && high >= 0 ? [0] : []);
  const { xs, ys } = ticksOf(plot);
  return group([
    lines(xs, ys, fade(theme.line, 0.55)),
    lines(zeroWithin(window.xMin, window.xMax), zeroWithin(window.yMin, window.yMax), theme.muted),
  ]);
});

/** The ticks' values along the left and bottom edges, each on a patch that keeps it readable over points. */
export const drawTickLabels: (plot: Plot, theme: Theme) => GroupNode = memo((plot, theme) => {
  const { box } = plot;
  const bottom = box.y + box.height;
  const label = (value: number, left: (width: number) => number, y: number): Child => {
    const content = tickLabel(value);
    const width = measureText(content, { size }) + 10;
    const x = left(width);
    if (x !== clamp(x, box.x, box.x + box.width - width)) return undefined;
    return group([
      rect({ x, y: y - 8, width, height: 16, radius: 2, fill: fade(theme.surface, 0.94) }),
      text(content, { x: x + 5, y, size, baseline: 'middle', fill: theme.muted }),
    ]);
  };
  const { xs, ys } = ticksOf(plot);
  const clearOfCorners = (y: number): boolean => yToPixel(plot, y) > box.y + 8 && yToPixel(plot, y) < bottom - 24;
  return group([
    ...xs.map((x) => label(x, (width) => xToPixel(plot, x) - width / 2, bottom - 9)),
    ...ys.filter(clearOfCorners).map((y) => label(y, () => box.x, yToPixel(plot, y))),
  ]);
});
