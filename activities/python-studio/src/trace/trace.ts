import { group, memo, type Size } from '@tortile/core';
import {
  type Camera,
  cameraMatrix,
  type SourceLine,
  type Theme,
  type Trace,
  type TracedCall,
  type TracedStep,
} from '@tortile/engine/view';
import type { TracedFrame, TurtleWindow } from '@tortile/python';
import { fittedCamera, homeCamera, nodesAt, surround } from '../view/stage.ts';
import { strokeAt, strokesOf } from './pointing.ts';
import type { PythonRecording } from './recording.ts';

const mostCalls = 50;

/** How the end of a trace stands. */
export interface TraceEnd {
  /** Whether the program is still going, so that its last step is under way. */
  readonly isAlive?: boolean;
  /** How far the latest movement has got, from 0 to 1. */
  readonly progress?: number;
}

function stepOf(recording: PythonRecording, step: number, { isAlive }: TraceEnd): TracedStep {
  const { steps, isFull, end } = recording;
  const { turtle } = steps[step] ?? recording;
  const event = steps[step]?.event ?? end ?? (isFull ? undefined : steps.at(-1)?.event);
  if (!event) return { next: undefined, turtle, variables: [], calls: [], depth: 0 };
  const calls: TracedCall[] = [];
  let outer: TracedFrame = event.frame;
  for (; outer.caller; outer = outer.caller) {
    if (calls.length === mostCalls) continue;
    const values = outer.variables.map(({ name, value }) => `${name}=${value}`).join(', ');
    calls.push({ name: outer.name, values, from: outer.caller });
  }
  const own = event.frame.variables;
  const globals = outer.variables.filter(({ name }) => !own.some((local) => local.name === name));
  const next = step < steps.length || (isAlive && !end) ? { file: event.file, line: event.line } : undefined;
  return { next, turtle, variables: [...own, ...globals], calls, depth: event.frame.depth };
}

// The same node for the same frame spares the canvas a repaint of everything.
const surroundOf = memo(
  (window: TurtleWindow, width: number, height: number, theme: Theme, x: number, y: number, zoom: number) =>
    surround(window, { width, height, theme }, { x, y, zoom }),
  2,
);

/** A recording as it stands, for a debugger. Ask for a new one when the recording has grown. */
export function traceOf(recording: PythonRecording, end: TraceEnd = {}): Trace {
  const { steps } = recording;
  return {
    steps: steps.length,
    inspect: (step) => stepOf(recording, step, end),
    findBreakpoint(breakpoints: readonly SourceLine[], from: number, to: number): number | undefined {
      if (breakpoints.length === 0) return undefined;
      const direction = Math.sign(to - from);
      for (let step = from + direction, left = Math.abs(to - from); left > 0; step += direction, left--) {
        const event = steps[step]?.event;
        if (event && breakpoints.some(({ file, line }) => line === event.line && file === event.file)) return step;
      }
      return undefined;
    },
    homeCamera: (screen: Size): Camera => homeCamera(recording, screen),
    fittedCamera: (screen: Size): Camera => fittedCamera(recording, screen),
    draw(position, surface, camera) {
      // A program sets up its window in its first lines, so the size is the latest one throughout.
      const { width, height, theme } = surface;
      const { background, canvas } = recording.windowAt(Math.floor(position));
      return {
        paper: background,
        under: group(nodesAt(recording, position, end.progress, canvas), { transform: cameraMatrix(camera, surface) }),
        over: surroundOf(recording.window, width, height, theme, camera.x, camera.y, camera.zoom),
      };
    },
    strokeAt: (step, point, slack) => strokeAt(recording, recording.stackAt(step), point, slack),
    strokesOf: (line, step, most) => strokesOf(recording, recording.stackAt(step), line, most),
  };
}
