import {
  type Box,
  type Child,
  ellipse,
  group,
  grow,
  memo,
  path,
  PathBuilder,
  rect,
  type Scene,
  scene,
  type SceneNode,
  shared,
  translate,
  unite,
} from '@tortile/core';
import { type Item, itemNode } from '@tortile/python';
import { type Mask, rectanglesOf } from './measure/mask.ts';
import { type Ink, isSameInk, type Sketch } from './measure/sketch.ts';
import type { Figure, Marking } from './types.ts';

/** The course's window. */
export const windowView: Box = { x: -700, y: -400, width: 1400, height: 800 };

const faultColour = '#e5001c';
const round = (value: number): number => Math.round(value * 100) / 100;

/** An item where it was drawn, without what only marking needs. */
function placed({ shape, dx, dy }: Ink): Item {
  const item = { ...shape };
  for (const key of ['line', 'file', 'inCall'] as const) delete item[key];
  if ('coords' in item)
    return { ...item, coords: item.coords.map((value, index) => round(value + (index & 1 ? dy : dx))) };
  return { ...item, x: round(item.x + dx), y: round(item.y + dy) };
}

/** What is drawn over a figure. */
export interface Notes {
  readonly fault?: Mask;
  readonly guides?: readonly Box[];
}

/** Makes a student's figures. Each refers to runs of items that earlier ones have, so a piece is stored once. */
export class Album {
  private readonly inks: Ink[] = [];
  /** Where in `inks` a run may start, for each shape. */
  private readonly starts: Map<Item, number[]> = new Map();

  get items(): Item[] {
    return this.inks.map(placed);
  }

  figure(caption: string, sketch: Sketch, view: Box, { fault, guides }: Notes = {}): Figure {
    const runs: number[] = [];
    let isAdding = false;
    for (let at = 0; at < sketch.length;) {
      const { shape } = sketch[at];
      const run = this.longestRun(sketch, at);
      const isKnown =
        run[1] > 2 ||
        (run[1] > 0 && 'coords' in shape && shape.coords.length > 8) ||
        (run[1] > 0 && shape.type === 'image');
      if (isKnown) runs.push(...run);
      else {
        const starts = this.starts.get(shape) ?? [];
        if (starts.length < (isAdding ? 4 : 64)) this.starts.set(shape, [...starts, this.inks.length]);
        if (isAdding) runs[runs.length - 3]++;
        else runs.push(this.inks.length, 1, 0, 0);
        this.inks.push(sketch[at]);
      }
      at += isKnown ? run[1] : 1;
      isAdding = !isKnown;
    }
    return { caption, view, runs, ...(fault && { fault: rectanglesOf(fault) }), ...(guides && { guides }) };
  }

  private longestRun(sketch: Sketch, at: number): number[] {
    let best = [0, 0, 0, 0];
    for (const first of this.starts.get(sketch[at].shape) ?? []) {
      const shift = { x: sketch[at].dx - this.inks[first].dx, y: sketch[at].dy - this.inks[first].dy };
      let count = 1;
      while (first + count < this.inks.length && isSameInk(this.inks[first + count], sketch[at + count], shift))
        count++;
      if (count > best[1]) best = [first, count, round(shift.x), round(shift.y)];
    }
    return best;
  }
}

/** Tk does not smooth its edges. Here the background would show between tiles in a scaled picture, so each is a little wider. */
function withoutSeams(item: Item): Item {
  if (item.type !== 'polygon' || item.outline || item.coords.length > 10) return item;
  const valuesOn = (axis: number): number => new Set(item.coords.filter((_, index) => index % 2 === axis)).size;
  return valuesOn(0) === 2 && valuesOn(1) === 2 ? { ...item, outline: item.fill, width: 1.5 } : item;
}

const runNode = memo((items: readonly Item[], first: number, count: number): SceneNode =>
  shared(group(items.slice(first, first + count).map((item) => itemNode(withoutSeams(item))))),
);

/** The fault in red on a faded picture. A small one also gets a ring, so that it can be found. */
function drawFault(rectangles: readonly number[], view: Box): Child[] {
  const outline = new PathBuilder();
  let around: Box | undefined;
  for (let at = 0; at < rectangles.length; at += 4) {
    const [x, y, width, height] = rectangles.slice(at, at + 4);
    outline
      .moveTo(x, y)
      .lineTo(x + width, y)
      .lineTo(x + width, y + height)
      .lineTo(x, y + height)
      .closePath();
    around = unite(around, { x, y, width, height });
  }
  if (!around) return [];
  const { x, y, width, height } = grow(around, 14);
  const ring = { x: x + width / 2, y: y + height / 2, radiusX: 0.7 * width, radiusY: 0.7 * height };
  return [
    rect({ ...view, fill: '#ffffff8c' }),
    path(outline.build(), {
      fill: faultColour,
      stroke: faultColour,
      strokeWidth: 1.5,
      join: 'round',
      label: 'The fault',
    }),
    Math.max(width, height) < 160 && ellipse({ ...ring, stroke: faultColour, strokeWidth: 4 }),
  ];
}

/** A figure as a scene, a pixel to each of the window's. */
export function drawFigure({ items, background }: Pick<Marking, 'items' | 'background'>, figure: Figure): Scene {
  const { caption, view, runs, fault = [], guides = [] } = figure;
  const drawn: Child[] = [];
  for (let at = 0; at < runs.length; at += 4)
    drawn.push(group([runNode(items, runs[at], runs[at + 1])], { transform: translate(runs[at + 2], runs[at + 3]) }));
  const dashed = guides.flatMap((box) => [
    rect({ ...box, stroke: 'white', strokeWidth: 5 }),
    rect({ ...box, stroke: '#10233f', strokeWidth: 3, dash: [12, 8] }),
  ]);
  return scene({ width: view.width, height: view.height, background, label: caption }, [
    group([...drawn, ...drawFault(fault, view), ...dashed], { transform: translate(-view.x, -view.y) }),
  ]);
}
