import { contains, group, grow, memo, type Size } from '@tortile/core';
import { type Camera, cameraMatrix, type SourceLine, type Trace, type TracedStep } from '@tortile/engine/view';
import { pauseLineOf } from './rules/running/flow.ts';
import { inspect } from './rules/running/inspect.ts';
import type { Recording } from './rules/running/recording.ts';
import { cameraOn, extentOf } from './view/extent.ts';
import { inkAt } from './view/layers.ts';
import { momentAt } from './view/moment.ts';
import { outlinesOf } from './view/stage/glow.ts';
import { markAt } from './view/stage/pointing.ts';
import { isHeavy } from './view/stage/slices.ts';
import { placedMascot } from './view/stage/stage.ts';

const lineAt = (line: number): SourceLine => ({ file: '', line });

/** Three decimals, or three figures where that shows more: 0.0004 is not 0. */
const short = (value: number): string => `${Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3))}`;

function stepOf(recording: Recording, step: number): TracedStep {
  const { line, variables, stack, depth, x, y, heading, colour, width } = inspect(recording, step);
  return {
    next: line === undefined ? undefined : lineAt(line),
    turtle: { x, y, heading, isDown: colour !== undefined, colour, width },
    variables: variables.map(({ name, value }) => ({ name, value: short(value) })),
    calls: stack.map(({ name, line, parameters }) => ({
      name,
      values: parameters.map(({ value }) => short(value)).join(' '),
      from: lineAt(line),
    })),
    depth,
  };
}

/** A finished recording, for a debugger. The ink of a heavy drawing is left out: paint it with `drawSlice`. */
export function traceOf(recording: Recording): Trace {
  const { program, trail } = recording;
  const end = momentAt(recording, recording.steps);
  const extent = extentOf(trail, end.hidden ? undefined : end);
  const isHeavyAt = memo((zoom: number) => isHeavy(recording, zoom), 2);
  const marksAt = memo((step: number) => momentAt(recording, step).marks, 2);
  return {
    steps: recording.steps,
    inspect: (step) => stepOf(recording, step),
    findBreakpoint: (breakpoints, from, to) =>
      recording.findLine(new Set(breakpoints.map(({ line }) => pauseLineOf(program, line))), from, to),
    // True size with the origin in the middle, so that a changed number shows; smaller only if the drawing needs it.
    homeCamera(screen: Size): Camera {
      const room = grow({ x: -screen.width / 2, y: -screen.height / 2, ...screen }, -12);
      const corner = { x: extent.x + extent.width, y: extent.y + extent.height };
      return contains(room, extent) && contains(room, corner) ? { x: 0, y: 0, zoom: 1 } : cameraOn(extent, screen, 1);
    },
    fittedCamera: (screen) => cameraOn(extent, screen, 40),
    draw(position, surface, camera) {
      const moment = momentAt(recording, position);
      const transform = cameraMatrix(camera, surface);
      return {
        paper: moment.paper,
        under: !isHeavyAt(camera.zoom) && group([inkAt(trail, moment, camera.zoom)], { transform }),
        over: placedMascot(moment, transform),
      };
    },
    strokeAt(step, point, slack) {
      const found = markAt(recording, marksAt(step), point, slack);
      if (!found) return undefined;
      const outlines = outlinesOf(trail, [[found.mark, found.mark + 1]]);
      return { ...lineAt(found.line), step: recording.stepOfMark(found.mark), outlines };
    },
    strokesOf: ({ line }, step, most) => outlinesOf(trail, recording.marksOf(line, marksAt(step), most)),
  };
}
