// From a point of the picture to the step that drew there, and from a line of the program to what it drew.
import {
  boundsOf,
  circle,
  contains,
  outlineOf,
  pathContains,
  type PathData,
  type Point,
  polygon,
  polyline,
  rect,
} from '@tortile/core';
import { clamp, type SourceLine, type TracedStroke } from '@tortile/engine/view';
import { itemNode, type StepEvent, type TracedFrame } from '@tortile/python';
import type { PythonRecording } from './recording.ts';
import type { Version } from './stack.ts';

/** A search looks at this many points at most, which keeps pointing quick in the largest drawings. */
const mostSearched = 500_000;

function outlineOfShape({ item }: Version): PathData {
  if ('coords' in item) return outlineOf(polygon(item.coords, {}));
  return outlineOf(rect(boundsOf(itemNode(item)) ?? { x: item.x, y: item.y, width: 0, height: 0 }));
}

/** The stretch of a line that the step of one of its points drew. A dot gives its rim. */
function outlineOfStroke({ item, coords, steps, length }: Version, point: number): PathData {
  let [first, last] = [point, point];
  while (first > 1 && steps[first - 1] === steps[point]) first--;
  while (2 * last + 2 < length && steps[last + 1] === steps[point]) last++;
  const stretch = coords.slice(2 * first - 2, 2 * last + 2);
  const [x, y] = stretch;
  const isDot = stretch.every((value, at) => Math.abs(value - (at % 2 ? y : x)) < 0.5);
  return outlineOf(isDot && item.type === 'line' ? circle({ x, y, radius: item.width / 2 }) : polyline(stretch, {}));
}

/** How far a point is from the segment that ends at one of a line's points. */
function distanceTo(coords: readonly number[], end: number, { x, y }: Point): number {
  const x0 = coords[2 * end - 2];
  const y0 = coords[2 * end - 1];
  const dx = coords[2 * end] - x0;
  const dy = coords[2 * end + 1] - y0;
  const share = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((x - x0 - share * dx) ** 2 + (y - y0 - share * dy) ** 2);
}

function covers(version: Version, point: Point): boolean {
  const { item } = version;
  if (item.type === 'polygon')
    return item.fill !== undefined && pathContains(outlineOfShape(version), point, 'evenodd');
  const box = boundsOf(itemNode(item));
  return box !== undefined && contains(box, point);
}

/** The ink that shows at a point after some steps. Of strokes that are missed by less than `slack`, the nearest wins. */
export function strokeAt(recording: PythonRecording, step: number, at: Point, slack: number): TracedStroke | undefined {
  let found: { version: Version; point: number } | undefined;
  let leastGap = slack;
  let effort = 0;
  recording.stackAt(step).search((version) => {
    const { item, coords, length } = version;
    effort += length / 2 + (item.type === 'line' ? 0 : 20);
    if (item.turtle !== undefined) return false;
    if (item.type !== 'line') {
      if (!covers(version, at)) return effort > mostSearched;
      found ??= { version, point: 0 };
      return true;
    }
    for (let point = length / 2 - 1; point > 0 && leastGap > 0; point--) {
      const gap = distanceTo(coords, point, at) - item.width / 2;
      // What lies under a near miss, such as a large dot, is not what was meant.
      if (gap <= 0 && found && item.width > 2 * slack) return true;
      if (gap >= leastGap) continue;
      found = { version, point };
      leastGap = gap;
    }
    return leastGap <= 0 || effort > mostSearched;
  });
  const drawnAt = found?.version.steps[found.point] ?? -1;
  if (!found || drawnAt < 0) return undefined;
  const { file, line } = recording.steps[drawnAt].event;
  const outline = found.point ? outlineOfStroke(found.version, found.point) : outlineOfShape(found.version);
  return { file, line, step: drawnAt, outlines: [outline] };
}

/** What a line has drawn after some steps, itself or by a call: the latest `most` strokes. */
export function strokesOf(recording: PythonRecording, wanted: SourceLine, step: number, most: number): PathData[] {
  const isAt = ({ file, line }: SourceLine): boolean => line === wanted.line && file === wanted.file;
  const isCalledFrom = (caller: TracedFrame | null): boolean => {
    while (caller && !isAt(caller)) caller = caller.caller;
    return caller !== null;
  };
  const isWanted = (event: StepEvent | undefined): boolean =>
    event !== undefined && (isAt(event) || isCalledFrom(event.frame.caller));
  const outlines: PathData[] = [];
  let effort = 0;
  recording.stackAt(step).search((version) => {
    const { item, steps, length } = version;
    if (item.turtle !== undefined) return false;
    if (item.type !== 'line' && isWanted(recording.steps[steps[0]]?.event)) outlines.push(outlineOfShape(version));
    for (let point = 1; item.type === 'line' && point < length / 2 && outlines.length < most; point++) {
      if ((point === 1 || steps[point] !== steps[point - 1]) && isWanted(recording.steps[steps[point]]?.event))
        outlines.push(outlineOfStroke(version, point));
    }
    effort += 1 + length / 2;
    return outlines.length >= most || effort > mostSearched;
  });
  return outlines;
}
