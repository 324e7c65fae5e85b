import {
  type Box,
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
import type { Rectangle } from '../types.ts';
import { handleReach, isUnderHandle } from './handles.ts';
import { boxOf, type Plot, plotIn, xToPixel, yToPixel } from './layout.ts';

const size = 12;

const tickLabel = (value: number): string =>
  shortNumber(value, 15)
    .replace(/0{6,}$/, (zeros) => `e${zeros.length}`)
    .replace(/^-/, '−');

const labelWidth = (value: number): number => measureText(tickLabel(value), { size }) + 10;

function ticksOf({ box, window }: Plot): { xs: number[]; ys: number[] } {
  const across = (spacing: number): number[] => ticks(window.xMin, window.xMax, box.width / spacing);
  const widest = Math.max(0, ...across(44).map((x) => measureText(tickLabel(x), { size })));
  return { xs: across(Math.max(44, widest + 16)), ys: ticks(window.yMin, window.yMax, box.height / 32) };
}

/** The window that shows a rectangle, with room for the tick labels to its left and below. */
export function windowAround(rectangle: Rectangle, card: Box): Rectangle {
  const { xMin, xMax, yMin, yMax } = rectangle;
  const { box } = plotIn(card, rectangle);
  const bottom = (yMax - yMin) * Math.max(0.06, 28 / Math.max(60, box.height - 1.6 * 28));
  const tall = { ...rectangle, yMin: yMin - bottom, yMax: yMax + bottom * 0.7 };
  const widest = Math.max(0, ...ticksOf({ box, window: tall }).ys.map(labelWidth));
  const left = Math.max(40, Math.min(widest + handleReach, box.width / 2));
  const pad = (least: number, pixels: number): number =>
    (xMax - xMin) * Math.max(least, pixels / Math.max(60, box.width - left - 24));
  return { ...tall, xMin: xMin - pad(0.06, left), xMax: xMax + pad(0.036, 24) };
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

/**
 * The ticks' values along the left and bottom edges, each on a patch that keeps it readable over points. One that a
 * handle of `held` would cover is left out, since a part of a number reads as another.
 */
export const drawTickLabels: (plot: Plot, theme: Theme, held?: Rectangle) => GroupNode = memo((plot, theme, held) => {
  const { box } = plot;
  const bottom = box.y + box.height;
  const label = (value: number, left: (width: number) => number, y: number): Child => {
    const width = labelWidth(value);
    const x = left(width);
    if (x !== clamp(x, box.x, box.x + box.width - width)) return undefined;
    if (held && isUnderHandle({ x: x + 5, y: y - 5, width: width - 10, height: 10 }, boxOf(plot, held)))
      return undefined;
    return group([
      rect({ x, y: y - 8, width, height: 16, radius: 2, fill: fade(theme.surface, 0.94) }),
      text(tickLabel(value), { x: x + 5, y, size, baseline: 'middle', fill: theme.muted }),
    ]);
  };
  const { xs, ys } = ticksOf(plot);
  const clearOfCorners = (y: number): boolean => yToPixel(plot, y) > box.y + 8 && yToPixel(plot, y) < bottom - 24;
  return group([
    ...xs.map((x) => label(x, (width) => xToPixel(plot, x) - width / 2, bottom - 9)),
    ...ys.filter(clearOfCorners).map((y) => label(y, () => box.x, yToPixel(plot, y))),
  ]);
});
