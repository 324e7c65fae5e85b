import { type Box, grow, type Point, type Size } from '@tortile/core';
import type { Rectangle } from '../types.ts';

/** Where the parts of the picture go. */
export interface Layout {
  /** One card for each method. */
  readonly graphs: readonly Box[];
  readonly figures: Box;
  /** Left out where there is no room. */
  readonly errors: Box | undefined;
}

const margin = 8;
const gap = 10;

function split(box: Box, count: number, isRow: boolean): Box[] {
  const length = ((isRow ? box.width : box.height) - gap * (count - 1)) / count;
  return Array.from({ length: count }, (_, i) =>
    isRow
      ? { ...box, x: box.x + i * (length + gap), width: length }
      : { ...box, y: box.y + i * (length + gap), height: length },
  );
}

/** One graph has its figures beside it where the space is wide; otherwise they go underneath. */
export function layOut({ width, height }: Size, graphs: number): Layout {
  const all = grow({ x: 0, y: 0, width: Math.max(width, 240), height: Math.max(height, 160) }, -margin);
  const isFlat = all.height < 320 && all.width >= 480;
  if (isFlat || (all.width >= 640 && all.width > all.height * (graphs === 1 ? 1.1 : 2))) {
    const side = Math.min(graphs === 1 ? 264 : 350, all.width * (graphs === 1 ? 0.44 : 0.55));
    const x = all.x + all.width - side;
    const tall = all.height >= 450 ? Math.min(330, all.height - 180) : all.height;
    return {
      graphs: split({ ...all, width: all.width - side - gap }, graphs, true),
      figures: { x, y: all.y, width: side, height: tall },
      errors:
        tall < all.height ? { x, y: all.y + tall + gap, width: side, height: all.height - tall - gap } : undefined,
    };
  }
  const isWide = all.width >= 600;
  const figuresHeight = Math.min(isWide ? 230 : 190, all.height * 0.42);
  const errorsHeight = !isWide && all.height >= 640 ? Math.min(190, all.height * 0.23) : 0;
  const top = { ...all, height: all.height - figuresHeight - gap - (errorsHeight && errorsHeight + gap) };
  const under = { ...all, y: top.y + top.height + gap, height: figuresHeight };
  const [figures, beside] = isWide ? split(under, 2, true) : [under];
  const last = errorsHeight ? { ...all, y: all.y + all.height - errorsHeight, height: errorsHeight } : undefined;
  return { graphs: split(top, graphs, top.width > top.height * 0.9), figures, errors: beside ?? last };
}

/** A window on a graph, and the pixels that show it. */
export interface Plot {
  readonly box: Box;
  readonly window: Rectangle;
}

/** A card's plot leaves room for a title above, and for a key below. Tick labels lie inside it. */
export function plotIn({ x, y, width, height }: Box, window: Rectangle): Plot {
  return { box: { x: x + 1, y: y + 34, width: Math.max(1, width - 2), height: Math.max(1, height - 62) }, window };
}

export function xToPixel({ box, window }: Plot, x: number): number {
  return box.x + ((x - window.xMin) / (window.xMax - window.xMin)) * box.width;
}

export function yToPixel({ box, window }: Plot, y: number): number {
  return box.y + ((window.yMax - y) / (window.yMax - window.yMin)) * box.height;
}

/** The point of the graph under a pixel. */
export function fromPixel({ box, window }: Plot, { x, y }: Point): Point {
  return {
    x: window.xMin + ((x - box.x) / box.width) * (window.xMax - window.xMin),
    y: window.yMax - ((y - box.y) / box.height) * (window.yMax - window.yMin),
  };
}

/** A rectangle in pixels, cut off a little outside the plot so that a deep zoom gives no huge coordinates. */
export function boxOf(plot: Plot, { xMin, xMax, yMin, yMax }: Rectangle): Box {
  const outer = grow(plot.box, 40);
  const [left, right] = [xMin, xMax].map((x) => Math.min(outer.x + outer.width, Math.max(outer.x, xToPixel(plot, x))));
  const [top, bottom] = [yMax, yMin].map((y) => Math.min(outer.y + outer.height, Math.max(outer.y, yToPixel(plot, y))));
  return { x: left, y: top, width: right - left, height: bottom - top };
}
