import { group, memo, type Scene, scene, type Size } from '@tortile/core';
import { type Camera, cameraMatrix } from '@tortile/engine/view';
import { thinnestAt } from '../layers.ts';
import { markNodes } from '../shapes.ts';
import type { Recording } from '../../rules/running/recording.ts';
import { kinds, type Trail } from '../../rules/running/trail.ts';

/** Effort is counted in short, thin lines. This much can be redrawn for every frame, and this much is one slice. */
const effortPerFrame = 12_000;
const effortPerSlice = 4000;
const pixelsPerEffort = 1500;
const longestOnScreen = 1500;

/** A fill cannot be painted in slices. Past this many moves, or edges across an average row, it would stall the page. */
const mostInFill = 100_000;
const mostAcrossFill = 2000;

function isTooHard({ kind, y, detail, arcs }: Trail, fill: number): boolean {
  if (detail[fill] - fill > mostInFill) return true;
  let [low, high, climbed] = [y[fill], y[fill], 0];
  for (let mark = fill + 1; mark < detail[fill]; mark++) {
    const arc = kind[mark] === kinds.arc ? arcs[detail[mark]] : undefined;
    const bulge = arc ? Math.abs(arc.radius) * Math.min(1, Math.abs(arc.extent) / 180) : 0;
    climbed += arc ? Math.abs(arc.radius * arc.extent) / 90 : Math.abs(y[mark] - y[mark - 1]);
    low = Math.min(low, y[mark] - bulge);
    high = Math.max(high, y[mark] + bulge);
  }
  return climbed > mostAcrossFill * (high - low);
}

const hardFills = memo((trail: Trail, count: number): ReadonlySet<number> => {
  const found = new Set<number>();
  for (let mark = 0; mark < count; mark++) if (trail.isFilled(mark, count) && isTooHard(trail, mark)) found.add(mark);
  return found;
}, 2);

/** Whether a run has a fill that is too intricate for a page, so that only its outline is painted. */
export function leavesOutFills({ trail }: Recording): boolean {
  return hardFills(trail, trail.count).size > 0;
}

/** The mark at which painting from `from` has used up some effort. */
function reach(trail: Trail, from: number, count: number, zoom: number, effort: number): number {
  const { kind, size, x, y, detail } = trail;
  const onScreen = (length: number): number => Math.min(longestOnScreen, length * zoom + 1);
  let mark = from;
  for (; mark < count && effort > 0; mark++) {
    if (kind[mark] === kinds.fill) effort -= 5 + Math.max(0, detail[mark] - mark);
    else if (size[mark] === 0) effort -= 0.1;
    else {
      let length = mark ? Math.abs(x[mark] - x[mark - 1]) + Math.abs(y[mark] - y[mark - 1]) : 0;
      if (kind[mark] === kinds.arc)
        length = Math.abs(trail.arcs[detail[mark]].radius * trail.arcs[detail[mark]].extent) / 50;
      const area = onScreen(length + size[mark]) * onScreen(size[mark]);
      effort -= (kind[mark] === kinds.line ? 1 : 4) + area / pixelsPerEffort;
    }
  }
  return mark;
}

/** Whether a run's whole drawing is too much to redraw for every frame. */
export function isHeavy(recording: Recording, zoom: number): boolean {
  const { trail } = recording;
  return reach(trail, 0, trail.count, zoom, effortPerFrame) < trail.count || leavesOutFills(recording);
}

/**
 * The next part of a heavy drawing, to be painted over the parts before it, and the mark that it ends at.
 * `count` is how many marks the moment has.
 */
export function drawSlice(
  { trail }: Recording,
  from: number,
  count: number,
  camera: Camera,
  screen: Size,
): { readonly scene: Scene; readonly end: number } {
  const end = reach(trail, from, count, camera.zoom, effortPerSlice);
  const skipsFill = (mark: number): boolean => hardFills(trail, trail.count).has(mark);
  const nodes = markNodes(trail, from, end, count, { thinnest: thinnestAt(camera.zoom), skipsFill });
  return { scene: scene(screen, [group(nodes, { transform: cameraMatrix(camera, screen) })]), end };
}

/** Whether what was painted up to a mark, for a moment of `before` marks, is still right for one of `count`. */
export function canPaintOn({ trail }: Recording, painted: number, before: number, count: number): boolean {
  if (count === before || count < painted) return count === before;
  // A fill lies under its outline, so one that has closed or opened since changes what is already there.
  for (
    let mark = trail.kind.indexOf(kinds.fill);
    mark >= 0 && mark < painted;
    mark = trail.kind.indexOf(kinds.fill, mark + 1)
  )
    if (trail.isFilled(mark, before) !== trail.isFilled(mark, count)) return false;
  return true;
}
