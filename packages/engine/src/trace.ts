// What a debugger reads. Each language fills it from its own record of a run.
import {
  type Child,
  group,
  type GroupNode,
  joinPaths,
  path,
  type PathData,
  type Point,
  type Size,
} from '@tortile/core';
import type { Surface } from './activity.ts';
import type { Camera } from './camera.ts';

/** A line of a program, from 1. A language with one file to a program calls that file `''`. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** Where a turtle is, with y up, and what is known of its pen. */
export interface TracedTurtle extends Point {
  readonly heading: number;
  readonly isDown: boolean;
  readonly colour?: string;
  readonly width?: number;
}

/** A call that is under way. */
export interface TracedCall {
  readonly name: string;
  /** Its values, as the language writes them. */
  readonly values: string;
  /** The line that made it, unless an event did. */
  readonly from: SourceLine | undefined;
}

/** What a debugger shows between two steps. */
export interface TracedStep {
  /** The line that runs next, unless the program has ended. */
  readonly next: SourceLine | undefined;
  readonly turtle: TracedTurtle | undefined;
  /** Those of the innermost call, then those of the main program. */
  readonly variables: readonly { readonly name: string; readonly value: string }[];
  /** Innermost first. `depth` counts those that are left out too. */
  readonly calls: readonly TracedCall[];
  readonly depth: number;
}

/** Something on the paper, and the step that put it there. */
export interface TracedStroke extends SourceLine {
  /** -1 if that step was not recorded. */
  readonly step: number;
  readonly outlines: readonly PathData[];
}

/**
 * A run, in which any step can be visited in any order. A position counts steps: 2.5 is half-way through the third.
 * Points and outlines are in the drawing's units, with y down.
 */
export interface Trace {
  readonly steps: number;
  inspect(step: number): TracedStep;
  /** The first step after `from`, on the way to `to` in either direction, at which one of some breakpoints pauses. */
  findBreakpoint(breakpoints: readonly SourceLine[], from: number, to: number): number | undefined;
  /** The camera that a run starts with, and the one that fills the screen with its drawing. */
  homeCamera(screen: Size): Camera;
  fittedCamera(screen: Size): Camera;
  /** The paper's colour, and what lies under and over picked strokes, in the screen's pixels. */
  draw(position: number, surface: Surface, camera: Camera): { paper: string; under: Child; over: Child };
  /** What shows at a point. A stroke may be missed by `slack`. */
  strokeAt(step: number, point: Point, slack: number): TracedStroke | undefined;
  /** What a line has drawn by a step, itself or by a call: `most` strokes at most. */
  strokesOf(line: SourceLine, step: number, most: number): readonly PathData[];
}

/** Picks out some strokes: a bright line with a dark edge, which shows on any colour. */
export function glowAlong(outlines: readonly PathData[], zoom: number, colour: string): GroupNode {
  const parts: PathData[] = [];
  for (let at = 0; at < outlines.length; at += 64) parts.push(joinPaths(outlines.slice(at, at + 64)));
  const pixels = outlines.length > 200 ? 2 : 4;
  const pass = (stroke: string, width: number): GroupNode =>
    group(parts.map((data) => path(data, { stroke, strokeWidth: width / zoom, cap: 'round', join: 'round' })));
  return group([pass('#22303a', pixels + 2.5), pass(colour, pixels)]);
}
