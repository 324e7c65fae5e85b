// From a point of the picture to the step that drew there, and from a line of the program to what it drew.
import {
  boundsOf,
  circle,
  contains,
  grow,
  outlineOf,
  pathContains,
  type PathData,
  type Point,
  polygon,
  polyline,
  rect,
} from '@tortile/core';
import { clamp, type SourceLine, type TracedStroke } from '@tortile/engine/view';
import { itemNode, type ItemSource, type StepEvent, type TracedFrame } from '@tortile/python';
import type { PythonRecording } from './recording.ts';
import type { Stack, Version } from './stack.ts';

/** A search looks at this many points at most, which keeps pointing quick in the largest drawings. */
const mostSearched = 500_000;

function outlineOfShape({ item }: Version): PathData {
  if (item.type === 'polygon') return outlineOf(polygon(item.coords, {}));
  const node = itemNode(item);
  if (node.type === 'ellipse' || node.type === 'polyline') return outlineOf(node);
  return outlineOf(rect(boundsOf(node) ?? { x: 0, y: 0, width: 0, height: 0 }));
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

/** A shape with no fill is only its outline. */
function covers(version: Version, { x, y }: Point, slack: number): boolean {
  const { item } = version;
  const box = boundsOf(itemNode(item));
  if (!box || !contains(grow(box, slack), { x, y })) return false;
  const outline = outlineOfShape(version);
  const isInside = pathContains(outline, { x, y }, 'evenodd');
  if (!('coords' in item) || ('fill' in item && item.fill)) return isInside;
  const reach = slack + item.width / 2;
  const differs = (dx: number, dy: number): boolean =>
    pathContains(outline, { x: x + dx, y: y + dy }, 'evenodd') !== isInside;
  return differs(reach, 0) || differs(-reach, 0) || differs(0, reach) || differs(0, -reach);
}

/** The line that made an item or a widget, unless nothing is known of it. */
function lineOf({ steps }: PythonRecording, { file, line }: ItemSource): SourceLine | undefined {
  return line === undefined || steps.length === 0 ? undefined : { file: file ?? steps[0].event.file, line };
}

/**
 * The line and the step that made something, given the step in which it first showed. The step is -1 if it was not
 * recorded.
 */
export function originOf(
  recording: PythonRecording,
  source: ItemSource,
  shownAt: number,
): Omit<TracedStroke, 'outlines'> | undefined {
  const { steps } = recording;
  const place = lineOf(recording, source) ?? steps[shownAt]?.event;
  if (!place) return undefined;
  const { file, line } = place;
  let step = shownAt;
  while (step >= 0 && (steps[step].event.line !== line || steps[step].event.file !== file)) step--;
  return { file, line, step };
}

/** The ink that shows at a point. Of strokes that are missed by less than `slack`, the nearest wins. */
export function strokeAt(recording: PythonRecording, stack: Stack, at: Point, slack: number): TracedStroke | undefined {
  let found: { version: Version; point: number } | undefined;
  let leastGap = slack;
  let effort = 0;
  stack.search((version) => {
    const { item, coords, length } = version;
    effort += length / 2 + (item.type === 'line' ? 0 : 20);
    if (item.turtle !== undefined) return false;
    if (item.type !== 'line') {
      if (!covers(version, at, slack)) return effort > mostSearched;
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
  if (!found) return undefined;
  const { version, point } = found;
  // A turtle's line knows only the line of the program that began it.
  const origin = originOf(
    recording,
    version.steps[point] === version.steps[0] ? version.item : {},
    version.steps[point],
  );
  return origin && { ...origin, outlines: [point ? outlineOfStroke(version, point) : outlineOfShape(version)] };
}

/** Returns a test of whether a line made something, itself or by a call, given the step in which that showed. */
export function isMadeBy(
  recording: PythonRecording,
  wanted: SourceLine,
): (source: ItemSource, shownAt: number) => boolean {
  const isAt = ({ file, line }: SourceLine): boolean => line === wanted.line && file === wanted.file;
  const isCalledFrom = (caller: TracedFrame | null): boolean => {
    while (caller && !isAt(caller)) caller = caller.caller;
    return caller !== null;
  };
  return (source, shownAt) => {
    const event: StepEvent | undefined = recording.steps[shownAt]?.event;
    const own = lineOf(recording, source) ?? event;
    return (own !== undefined && isAt(own)) || (event !== undefined && isCalledFrom(event.frame.caller));
  };
}

/** What a line has drawn on a canvas: the latest `most` strokes. */
export function strokesOf(recording: PythonRecording, stack: Stack, wanted: SourceLine, most: number): PathData[] {
  const isWanted = isMadeBy(recording, wanted);
  const outlines: PathData[] = [];
  let effort = 0;
  stack.search((version) => {
    const { item, steps, length } = version;
    if (item.turtle !== undefined) return false;
    if (item.type !== 'line' && isWanted(item, steps[0])) outlines.push(outlineOfShape(version));
    for (let point = 1; item.type === 'line' && point < length / 2 && outlines.length < most; point++) {
      const startsStroke = point === 1 || steps[point] !== steps[point - 1];
      if (startsStroke && isWanted(steps[point] === steps[0] ? item : {}, steps[point]))
        outlines.push(outlineOfStroke(version, point));
    }
    effort += 1 + length / 2;
    return outlines.length >= most || effort > mostSearched;
  });
  return outlines;
}
