import type { Procedure, Program } from '../language/syntax.ts';
import { black, type Paint, white } from './paint.ts';

/** Where the tortoise is: the origin is at the centre, y is up, and the heading is in degrees to the left of east. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

/** A procedure call that is under way. */
export interface Call {
  readonly procedure: Procedure;
  /** The index of the line that made it. */
  readonly from: number;
  /** Where its variables start in `values`. */
  readonly base: number;
  /** How long `loops` and `fills` were when it was made. */
  readonly loops: number;
  readonly fills: number;
}

/** All that a run has come to between two steps. A copy of it can be run on from there. */
export interface State {
  /** The index of the line that runs next; past the last line when the program has ended. */
  next: number;
  steps: number;
  /** The steps so far, with long lines counted as several. */
  cost: number;
  x: number;
  y: number;
  heading: number;
  /** The degrees that the last step turned to the left. */
  turned: number;
  paint: Paint;
  paper: Paint;
  penDown: boolean;
  width: number;
  fontSize: number;
  hidden: boolean;
  /** How many marks are on the trail, and how many of them are lines or arcs made with the pen down. */
  marks: number;
  segments: number;
  /** How many random numbers have been used. */
  rolls: number;
  /** The main program's variables, then those of each call. NaN is one with no value yet. */
  values: number[];
  calls: Call[];
  /** For each open `repeat`, its count and then the round that it is on. */
  loops: number[];
  /** The mark of each open `fill`. */
  fills: number[];
}

export function startState(program: Program): State {
  return {
    next: 0,
    steps: 0,
    cost: 0,
    x: 0,
    y: 0,
    heading: 0,
    turned: 0,
    paint: black,
    paper: white,
    penDown: true,
    width: 4,
    fontSize: 16,
    hidden: false,
    marks: 0,
    segments: 0,
    rolls: 0,
    values: program.globals.map(() => NaN),
    calls: [],
    loops: [],
    fills: [],
  };
}

export function copyState(state: Readonly<State>): State {
  const { values, calls, loops, fills } = state;
  return { ...state, values: values.slice(), calls: calls.slice(), loops: loops.slice(), fills: fills.slice() };
}

/** A number without the dust of binary arithmetic: 0.3, not 0.30000000000000004. */
export function tidy(value: number, places: number = 9): number {
  return Number(value.toFixed(places)) + 0;
}

/** A pose as it is reported. */
export function tidyPose({ x, y, heading }: Pose, places?: number): Pose {
  return { x: tidy(x, places), y: tidy(y, places), heading: tidy(heading, places) % 360 };
}
