import { hexOf } from './paint.ts';
import type { Recording } from './recording.ts';
import { type Pose, tidyPose } from './state.ts';

/** A variable and what it holds. */
export interface Binding {
  readonly name: string;
  readonly value: number;
}

/** A call on the stack. */
export interface StackEntry {
  readonly name: string;
  /** The line that made the call. */
  readonly line: number;
  readonly parameters: readonly Binding[];
}

/** What a debugger shows between two steps. */
export interface Inspection extends Pose {
  /** The line that runs next, unless the program has ended. */
  readonly line: number | undefined;
  /** The pen's colour as `#rrggbb`, unless it is up. */
  readonly colour: string | undefined;
  readonly width: number;
  readonly segments: number;
  /** The variables that have a value: those of the innermost call, then those of the main program. */
  readonly variables: readonly Binding[];
  /** The innermost 50 calls, innermost first. */
  readonly stack: readonly StackEntry[];
  readonly depth: number;
}

/** Looks at a run after this many steps. */
export function inspect(recording: Recording, step: number): Inspection {
  const { statements, globals } = recording.program;
  const state = recording.stateAt(step);
  const bind = (names: readonly string[], base: number): Binding[] =>
    names.map((name, slot) => ({ name, value: state.values[base + slot] })).filter(({ value }) => !Number.isNaN(value));
  const call = state.calls.at(-1);
  const locals = call ? bind(call.procedure.locals, call.base) : [];
  return {
    ...tidyPose(state),
    line: state.next < statements.length ? state.next + 1 : undefined,
    colour: state.penDown ? hexOf(state.paint) : undefined,
    width: state.width,
    segments: state.segments,
    variables: [...locals, ...bind(globals, 0).filter(({ name }) => !call?.procedure.locals.includes(name))],
    stack: state.calls
      .slice(-50)
      .reverse()
      .map(({ procedure, from, base }) => ({
        name: procedure.name,
        line: from + 1,
        parameters: bind(procedure.parameters, base),
      })),
    depth: state.calls.length,
  };
}
