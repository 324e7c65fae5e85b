import type { Problem, Size } from '@tortile/core';
import type { Drawing, FilmFrame } from './drawing.ts';

/** A program, and copies of all the files that it may see. Paths are relative, with `/` between folders. */
export interface Program {
  /** The path of the file to run: a script or a Jupyter notebook. Its folder is the working directory. */
  readonly main: string;
  /** Give source files as bytes where you have them, so that Python reads their encoding. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  /** The encoding of text files that are not Unicode and declare none. Unless given, it is guessed, with a warning. */
  readonly encoding?: string;
}

/** What one run may use. */
export interface Limits {
  /** Of processor time or, in a browser, of work. Time spent waiting, or waiting for the machine, does not count. */
  readonly seconds: number;
  readonly megabytes: number;
  /** Points on the window at one time. */
  readonly points: number;
  /** Characters printed. */
  readonly output: number;
}

/** The limits of a run that sets none. */
export const defaultLimits: Limits = { seconds: 10, megabytes: 512, points: 5_000_000, output: 1_000_000 };

/** The most bytes that a Python file may have. */
export const mostSourceBytes: number = 1_000_000;

/** A Python value as JSON: tuples become lists, and what JSON cannot hold becomes `{ repr }`. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly repr: string };

/** The program's own first call of one of its functions. Given an argument, a program that makes none gets one at its end. */
export interface CallOptions {
  /** Such as `draw_attempt`. */
  readonly name: string;
  /** A Python expression, read in the program's globals, that replaces the call's arguments. JSON lists of strings do. */
  readonly argument?: string;
  /** Ends the run when the call returns. */
  readonly stopAfter?: boolean;
}

/** Indexes for `random` to give, of which the last is given again and again. Null lets it choose. */
export type Picks = readonly (number | null)[];

/** How to run a program. */
export interface RunOptions {
  /** Unless given: 3, or 2 if the file parses only as 2, or raises under 3 and runs under 2. */
  readonly python?: 2 | 3;
  /** Seeds `random`; 0 unless given. */
  readonly seed?: number;
  /** What `input` and dialogs are told, in order. A message takes one only if it names a button, such as `yes`. */
  readonly answers?: readonly string[];
  /** The window of a program that sets up none; 960×900 unless given. */
  readonly size?: Size;
  readonly limits?: Partial<Limits>;
  /** Steps to play it with, such as `key Left; tick 3`. `readScript` has them all. */
  readonly script?: string;
  /** Keeps the `film`. */
  readonly film?: boolean;
  /** Answers `random`: `randint`, `randrange` and `choice`, by the number of things that they choose among. */
  readonly choices?: Readonly<Record<number, Picks>>;
  /** Whether an error in a handler ends the run. Unless given, it ends only a live one. */
  readonly stopsAtErrors?: boolean;
  readonly call?: CallOptions;
  /** Global variables to report in `values`, as they are when the run ends. `*` stands for any letters. */
  readonly read?: readonly string[];
}

/** A line of one of a notebook's code cells. Both count from 1. */
export interface CellPlace {
  readonly number: number;
  readonly line: number;
}

/** A place in the program's own files. `name` is the function's, or `<module>`. */
export interface Frame {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly cell?: CellPlace;
}

/**
 * An exception. `type` is `LimitError` for a limit, `InputError` for a file that is not text, and
 * `MachineError` for a run that was lost.
 */
export interface PythonError {
  readonly type: string;
  readonly message: string;
  readonly file: string;
  readonly line: number | null;
  /** In a notebook, where `line` counts in the text of `sourceOf`. */
  readonly cell?: CellPlace;
  /** Of a syntax error; it counts from 1. */
  readonly column?: number;
  /** The program's own calls, outermost first. The middle of a very long chain is left out. */
  readonly stack: readonly Frame[];
}

/** A dialog that a program showed. A text or a number that was cancelled has no answer. */
export interface Dialog {
  readonly kind: 'text' | 'number' | 'message';
  readonly title: string;
  readonly message: string;
  readonly answer: string | null;
}

/** Which limit stopped a run. */
export type Stopped = 'time' | 'memory' | 'points' | 'output';

/** Which time limit stopped a run, and whether more time would help. */
export interface Overtime {
  /** The run's own, or that on all the runs of its session. */
  readonly limit: 'run' | 'session';
  readonly seconds: number;
  /** Whether it was getting through its work. If not, it may be in a loop that never ends. */
  readonly isSlow: boolean;
}

/** What came of a run. Whatever the program does, there is one. */
export interface RunResult {
  readonly python: 2 | 3;
  /** False if the main file has a syntax error or is too large, so that none of it ran. */
  readonly started: boolean;
  /** The newest window at the end, or when the run stopped. If all have closed, the last as it was. */
  readonly drawing: Drawing;
  /** Those that are open then, oldest first. */
  readonly windows: readonly Drawing[];
  /** It had no script and would have gone on for ever, so its windows are as they were in its first seconds. */
  readonly isEndless: boolean;
  /** The newest window at each `snap` of the script. */
  readonly snaps: readonly Drawing[];
  /** If it was asked for. The last frame is `drawing`, for no time. */
  readonly film: readonly FilmFrame[];
  readonly dialogs: readonly Dialog[];
  /** What it printed, to stdout and stderr. */
  readonly output: string;
  readonly stopped: Stopped | null;
  /** Present when `stopped` is `time`. */
  readonly overtime?: Overtime;
  /** The machine lost the run each time that it was tried, so the result says nothing of the program. */
  readonly isLost?: true;
  /** What ended the run, or else the first of `errors`. */
  readonly error: PythonError | null;
  /** In order, with those of handlers, after which it went on. One that came again is here once. */
  readonly errors: readonly PythonError[];
  /** What may make the picture differ from the one that its author saw, such as a question with no answer. */
  readonly warnings: readonly Problem[];
  /** The top-level modules named by the main file's imports, run or not, and by those that its helpers ran. */
  readonly imports: readonly { readonly module: string; readonly file: string; readonly line: number }[];
  /** Of `RunOptions.call`; null if it was never made. `line` is null for a call that was added at the end. */
  readonly call: { readonly line: number | null; readonly returned: boolean } | null;
  /** Those of `RunOptions.read` that exist. */
  readonly values: Readonly<Record<string, Value>>;
}
