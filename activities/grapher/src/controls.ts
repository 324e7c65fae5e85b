import { type Box, centreOf, contains, InputError, type Point, type Size } from '@tortile/core';
import { arrowSteps, type Input, type PointerInput, type ZoomInput } from '@tortile/engine/view';
import { type GrapherDocument, isUsable, methodsOf, problemOrError } from './document.ts';
import { multipleOf, roundStep, shortNumber } from './numbers.ts';
import type { Rectangle } from './types.ts';
import { type Grip, gripAt } from './view/handles.ts';
import { boxOf, fromPixel, type Plot } from './view/layout.ts';
import { plotsFor } from './view/plots.ts';

type Bounds = readonly [string, string];

/** A document, and the drag that is changing it. */
export interface GraphState {
  readonly document: GrapherDocument;
  readonly drag?: {
    /** How things stood when the pointer went down. */
    readonly before: GrapherDocument;
    readonly plot: Plot;
    readonly rectangle: Rectangle;
    /** The part of the rectangle that is held. Without one, the drag pans. */
    readonly grip: Grip | undefined;
  };
}

function withWindow(document: GrapherDocument, window: Rectangle): GrapherDocument {
  return isUsable(window) ? { ...document, window } : document;
}

function zoomed(plot: Plot, { x, y, dx, dy, factor }: Omit<ZoomInput, 'type'>): Rectangle {
  const { box } = plot;
  const corner = (left: number, top: number): Point =>
    fromPixel(plot, { x: x - dx + (left - x) / factor, y: y - dy + (top - y) / factor });
  const low = corner(box.x, box.y + box.height),
    high = corner(box.x + box.width, box.y);
  return { xMin: low.x, xMax: high.x, yMin: low.y, yMax: high.y };
}

/** One axis of a dragged rectangle. What moves lands on round numbers, and what does not keeps its text. */
function dragBounds(typed: Bounds, [low, high]: readonly number[], side: number, shift: number, pixel: number): Bounds {
  const step = roundStep(3 * pixel);
  const snap = (value: number): number => multipleOf(step, Math.round(value / step));
  const show = (value: number): string => shortNumber(value, 14);
  if (side < 0) return [show(snap(Math.min(low + shift, high - 2 * step))), typed[1] || show(high)];
  if (side > 0) return [typed[0] || show(low), show(snap(Math.max(high + shift, low + 2 * step)))];
  return snap(shift) === 0 ? typed : [show(low + snap(shift)), show(high + snap(shift))];
}

function follow(
  { before, plot, rectangle, grip }: NonNullable<GraphState['drag']>,
  input: PointerInput,
  current: GrapherDocument,
): GrapherDocument {
  const dx = input.x - input.start.x,
    dy = input.y - input.start.y;
  // A finger goes some way before the browser takes it for a scroll, and must change nothing until then.
  if (Math.hypot(dx, dy) < (input.by === 'touch' && current === before ? 16 : 3)) return before;
  if (!grip) return withWindow(before, zoomed(plot, { ...input, dx, dy, factor: 1 }));
  const { window, box } = plot;
  const xPixel = (window.xMax - window.xMin) / box.width,
    yPixel = (window.yMax - window.yMin) / box.height;
  const isWhole = grip.x === 0 && grip.y === 0;
  const { xMin, xMax, yMin, yMax } = rectangle;
  const x = isWhole || grip.x ? dragBounds(before.x, [xMin, xMax], grip.x, dx * xPixel, xPixel) : before.x;
  const y = isWhole || grip.y ? dragBounds(before.y, [yMin, yMax], grip.y, -dy * yPixel, yPixel) : before.y;
  return withWindow({ ...before, x, y }, window);
}

function gripFor(plot: Plot, rectangle: Rectangle, input: PointerInput): Grip | undefined {
  const box: Box = boxOf(plot, rectangle);
  const grip = input.shift || input.secondary ? undefined : gripAt(box, input, input.by === 'touch' ? 20 : 9);
  const isAllInView = contains(plot.box, box) && contains(plot.box, { x: box.x + box.width, y: box.y + box.height });
  // Zoomed in, the rectangle may be all there is to take hold of, so its inside pans.
  return grip && (grip.x || grip.y || isAllInView) ? grip : undefined;
}

function pressKey(document: GrapherDocument, plot: Plot, key: string): GrapherDocument | undefined {
  if (key === '0') return { ...document, window: undefined };
  const step = arrowSteps[key];
  const factor = key === '+' || key === '=' ? 1.5 : key === '-' ? 1 / 1.5 : 1;
  if (!step && factor === 1) return undefined;
  const move = { dx: -40 * (step?.x ?? 0), dy: -40 * (step?.y ?? 0), factor };
  return withWindow(document, zoomed(plot, { ...centreOf(plot.box), ...move }));
}

/**
 * What an input does to a live graph of some size: pan, zoom, or drag the rectangle. Undefined if it means nothing.
 * The arrow keys pan, `+` and `-` zoom, and `0` fits the rectangle; a command named as one of those keys does the same.
 */
export function controlGraph(state: GraphState, input: Input, size: Size): GraphState | undefined {
  const { document, drag } = state;
  if (input.type === 'move') return drag && { document: follow(drag, input, document), drag };
  if (input.type === 'up') return drag && { document: follow(drag, input, document) };
  if (input.type === 'cancel') return drag && { document: drag.before };
  const problem = problemOrError(document);
  if (problem instanceof InputError) return undefined;
  const { plots } = plotsFor(problem, size, methodsOf(document).length, document.window);
  if (input.type === 'key' || input.type === 'command') {
    const next = pressKey(document, plots[0], input.type === 'command' ? input.name : input.key);
    return next && { document: next };
  }
  const plot = 'x' in input ? plots.find(({ box }) => contains(box, input)) : undefined;
  if (plot && input.type === 'zoom') return { document: withWindow(document, zoomed(plot, input)) };
  if (!plot || input.type !== 'down') return undefined;
  const { rectangle } = problem;
  return { document, drag: { before: document, plot, rectangle, grip: gripFor(plot, rectangle, input) } };
}
