import { InputError } from '@tortile/core';
import { parseProgram } from '../language/parse.ts';
import type { Program, ProgramError } from '../language/syntax.ts';
import { Machine } from './machine.ts';
import { type Pose, type State, tidyPose } from './state.ts';
import { Trail } from './trail.ts';

/** How `runProgram` runs. */
export interface RunOptions {
  /** Decides what `random` gives; "1" unless given. */
  readonly seed?: string;
  /** Stops when the main program first goes past this many lines, blank lines and comments counted. */
  readonly line?: number;
}

/** Where a run left the tortoise, and what it drew. */
export interface Run extends Pose {
  /** How many lines and arcs were made with the pen down. */
  readonly segments: number;
  readonly steps: number;
  /** How many of the program's lines were reached. */
  readonly line: number;
  /** What stopped the run early. Its drawing up to there is kept. */
  readonly error: ProgramError | undefined;
  /** For `drawRun`. Its shape may change in any release. */
  readonly internal: { readonly program: Program; readonly trail: Trail; readonly state: Readonly<State> };
}

export const defaultSeed: string = '1';

/** Throws an `InputError` that lists a program's syntax errors, if it has any. */
export function refuseErrors(program: Program): void {
  if (program.errors.length > 0) throw new InputError(program.errors);
}

/**
 * Runs a program. Syntax errors are thrown, all in one `InputError`; a run-time error is given in the result.
 *
 *     const { x, y, heading } = runProgram('move 50\nleft 90\nmove 20');
 */
export function runProgram(input: Program | string, { seed = defaultSeed, line = Infinity }: RunOptions = {}): Run {
  const program = typeof input === 'string' ? parseProgram(input) : input;
  refuseErrors(program);
  const trail = new Trail();
  const machine = new Machine(program, seed, trail);
  const { state } = machine;
  while (!machine.ended && (state.next < line || state.calls.length > 0)) machine.step();
  return {
    ...tidyPose(state),
    segments: state.segments,
    steps: state.steps,
    line: Math.min(line, program.statements.length),
    error: machine.error,
    internal: { program, trail, state },
  };
}
