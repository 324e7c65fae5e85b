// The lines that a Tortoise program should draw, and those that a student's window has.
import { hexColour, type Point } from '@tortile/core';
import type { Drawing, Item } from '@tortile/python';
import { runProgram } from '../rules/running/run.ts';

export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly colour: string;
  readonly width: number;
}

/** The course's window is this wide and high. */
export const side = 500;
export const lineWidth = 4;
/** Pixels. A program that rounds at each move may drift this far. */
const slack = 4;

const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const onCanvas = ({ x, y }: Point): Point => ({ x: side / 2 + x, y: side / 2 - y });

/** By the rules. */
export function strokesFor(lines: readonly string[]): Stroke[] {
  const { trail } = runProgram(lines.join('\n')).internal;
  return Array.from({ length: trail.count }, (_, mark) => mark)
    .filter((mark) => trail.size[mark] > 0)
    .map((mark) => {
      const named = lines.slice(0, trail.line[mark]).findLast((line) => line.startsWith('color')) ?? 'color black';
      const colour = hexColour(named.slice('color'.length).replace(/#.*/, '').trim());
      return { from: onCanvas(trail.startOf(mark)), to: onCanvas(trail.endOf(mark)), colour, width: lineWidth };
    });
}

/** The tortoise's corners, its tip first. */
export function arrowFor(lines: readonly string[]): Point[] {
  const { x, y, heading } = runProgram(lines.join('\n'));
  return [0, 135, -135].map((turn) => {
    const angle = ((heading + turn) * Math.PI) / 180;
    return onCanvas({ x: x + 10 * Math.cos(angle), y: y + 10 * Math.sin(angle) });
  });
}

function pointsOf(coords: readonly number[]): Point[] {
  return Array.from({ length: coords.length / 2 }, (_, at) => ({ x: coords[2 * at], y: coords[2 * at + 1] }));
}

export function hasArrow({ items }: Drawing, corners: readonly Point[]): boolean {
  const isArrow = (item: Item): boolean =>
    item.type === 'polygon' &&
    corners.every((corner) => pointsOf(item.coords).some((point) => distanceBetween(point, corner) <= slack));
  return items.some(isArrow);
}

/** White on white is how some programs lift the pen. Lines that were there before any was run are no ink. */
export function strokesIn({ items }: Drawing, start?: Drawing): Stroke[] {
  const keyOf = (item: Item): string => ('coords' in item ? item.coords.join() : '');
  const before = new Set(start?.items.map(keyOf));
  return items.flatMap((item) => {
    if (item.type !== 'line' || item.colour === '#ffffff' || before.has(keyOf(item))) return [];
    const points = pointsOf(item.coords);
    return points.slice(1).map((to, at) => ({ from: points[at], to, colour: item.colour, width: item.width }));
  });
}

function gapTo({ from, to }: Stroke, point: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return distanceBetween(point, { x: from.x + share * across, y: from.y + share * down });
}

/** Those of some strokes that others of the same colour do not cover. */
export function uncovered(strokes: readonly Stroke[], others: readonly Stroke[]): Stroke[] {
  return strokes.filter(({ from, to, colour }) =>
    [0, 0.25, 0.5, 0.75, 1].some((share) => {
      const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      return !others.some((other) => other.colour === colour && gapTo(other, point) <= slack);
    }),
  );
}

export function areAlike(a: readonly Stroke[], b: readonly Stroke[]): boolean {
  return uncovered(a, b).length === 0 && uncovered(b, a).length === 0;
}
