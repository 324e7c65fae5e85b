// As pointing.ts, for a window of widgets and canvases. Points and outlines are in the window's pixels.
import { contains, outlineOf, type PathData, type Point, rect, transformPath, translate } from '@tortile/core';
import type { SourceLine, TracedStroke } from '@tortile/engine/view';
import type { TurtleWindow, Widget } from '@tortile/python';
import { widgetsOf } from '../view/window.ts';
import { isMadeBy, originOf, strokeAt, strokesOf } from './pointing.ts';
import type { PythonRecording } from './recording.ts';

function outlineOfWidget({ x, y, width, height, clip }: Widget): PathData {
  return outlineOf(rect(clip ?? { x, y, width, height }));
}

function inWindow({ x, y }: Widget, origin: Point, outlines: readonly PathData[]): PathData[] {
  return outlines.map((outline) => transformPath(translate(x - origin.x, y - origin.y), outline));
}

/** The shape that shows at a point of a window after some steps, or else the widget. */
export function strokeInWindow(
  recording: PythonRecording,
  step: number,
  window: TurtleWindow,
  point: Point,
  slack: number,
): TracedStroke | undefined {
  const widget = widgetsOf(window).findLast((each) => contains(each.clip ?? each, point));
  if (!widget) return undefined;
  const { id, origin, line } = widget;
  if (origin) {
    const onCanvas = { x: point.x - widget.x + origin.x, y: point.y - widget.y + origin.y };
    const stroke = strokeAt(recording, recording.stackAt(step, id), onCanvas, slack);
    if (stroke) return { ...stroke, outlines: inWindow(widget, origin, stroke.outlines) };
  }
  const made = line === undefined ? undefined : originOf(recording, widget, recording.widgetSteps.get(id) ?? -1);
  return made && { ...made, outlines: [outlineOfWidget(widget)] };
}

/** The widgets and shapes of a window that a line has made after some steps, itself or by a call: `most` on a canvas. */
export function strokesInWindow(
  recording: PythonRecording,
  step: number,
  window: TurtleWindow,
  line: SourceLine,
  most: number,
): PathData[] {
  const isWanted = isMadeBy(recording, line);
  return widgetsOf(window).flatMap((widget) => {
    const { id, origin } = widget;
    const own = isWanted(widget, recording.widgetSteps.get(id) ?? -1) ? [outlineOfWidget(widget)] : [];
    return origin
      ? [...own, ...inWindow(widget, origin, strokesOf(recording, recording.stackAt(step, id), line, most))]
      : own;
  });
}
