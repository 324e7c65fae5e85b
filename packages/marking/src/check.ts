// How a check is written. An activity offers a `CheckSet` from its `/marking` entry, and an assignment names one of its
// checks as `use: tetris/rotates`.
import { countOf } from '@tortile/engine';
import {
  type DriveOptions,
  type Driver,
  errorText,
  type Program,
  type PythonError,
  type RunOptions,
  type RunResult,
} from '@tortile/python';
import type { GenericSchema } from 'valibot';
import type { Picture } from './evidence/picture.ts';
import type { Case, Exhibit, OpenCause, Outcome } from './marks/results.ts';

/** What a check gives back. Its pictures are stored for it. */
export interface Finding extends Outcome<Picture> {
  /** Make a finding that has them with `ofCases`. */
  readonly cases?: readonly Case<Picture>[];
  /** What was accepted on the student's behalf. One that several checks give is shown once, as is an exhibit. */
  readonly warnings?: readonly string[];
  readonly exhibits?: readonly Exhibit<Picture>[];
  /** It failed because a run met the time limit. After two such cases, a check's others are not tried. */
  readonly isOvertime?: boolean;
  /** For the class's wall. Unless a check gives one, it is the window of the file as it was sent. */
  readonly cover?: Picture;
}

/** What an assignment gives its checks. */
export interface Materials {
  /** The functions that the submission defines. */
  readonly defines: readonly string[];
  /** The text of the file that students were given. */
  readonly template?: string;
  /** The teacher's own answer. */
  readonly model?: Program;
  /** `checks.py` and the files that it uses, if there is one. */
  readonly checksFiles?: Readonly<Record<string, Uint8Array>>;
  /** The files that the assignment uses, by their paths from its folder. */
  readonly files: Readonly<Record<string, Uint8Array>>;
}

/**
 * The program that is being marked. Runs take turns, so ask for as many at once as you like. One that the machine spoilt,
 * or that ran out of time while it was still at work, rejects with `LeftOpen`: let that pass.
 */
export interface Subject {
  readonly program: Program;
  /** The text of its main file. */
  readonly source: string;
  readonly assignment: Materials;
  /** The file, run as it was sent. It is run once, and decides the version of Python. */
  whole(): Promise<RunResult>;
  /** The same run, even if it was lost or ran out of time. */
  first(): Promise<RunResult>;
  /** A fresh run. */
  run(options?: RunOptions): Promise<RunResult>;
  /** A fresh run, which `work` plays. If the machine loses it, `work` is called again. Start no other run inside it. */
  drive<Value>(options: DriveOptions, work: (driver: Driver) => Promise<Value>): Promise<Value>;
  /** Plays another program, such as the model, in a realm of its own. It costs a start of Python. */
  driveAnother<Value>(
    program: Program,
    options: DriveOptions,
    work: (driver: Driver) => Promise<Value>,
  ): Promise<Value>;
  /** Calls `close` once all the checks of this program have been made. */
  whenDone(close: () => Promise<void>): void;
  /** Does `work` once for this program, however many checks ask. Declare it at the top of a module: it is its own key. */
  once<Value>(work: (subject: Subject) => Value): Value;
}

/** A kind of check. `Options` are its own keys in the assignment file. */
export interface BuiltInCheck<Options = Record<string, never>, Prepared = Options> {
  /** What is true of work that passes, such as "Up turns the piece to the left". */
  readonly title: string | ((options: Options) => string);
  /** A `strictObject`. Without it, the check takes no keys. */
  readonly options?: GenericSchema<unknown, Options>;
  /**
   * Called once, before any student is run, with the model as the subject, or an empty file if there is none. An
   * `InputError` is a mistake in the assignment, and is given the check's line.
   */
  prepare?(options: Options, model: Subject): Prepared | Promise<Prepared>;
  /** Checks of one student run side by side, and share work through `subject.once`. */
  run(subject: Subject, options: Prepared): Finding | Promise<Finding>;
}

/** A check, whatever its options. */
// oxlint-disable-next-line typescript/no-explicit-any
export type AnyCheck = BuiltInCheck<any, any>;

/** An activity's checks. */
export interface CheckSet {
  readonly checks: Readonly<Record<string, AnyCheck>>;
  /** Raise it when a verdict could change, so that stored results are made again. */
  readonly revision?: number;
  /** No check of the set passes for an empty template, so the template need not be run. */
  readonly failsTemplate?: boolean;
  /** The globals that `whole` should report. */
  reads?(assignment: Materials): readonly string[];
  /** Whether the other Python does something else, with no more errors. The student then gets the better result. */
  dependsOnPython?(ours: Subject, other: Subject): Promise<boolean>;
}

/** Thrown anywhere in a check, it leaves that check open. Checks that share the work are left open alike. */
export class LeftOpen extends Error {
  override readonly cause: OpenCause;

  constructor(cause: OpenCause, detail: string) {
    super(detail);
    this.cause = cause;
  }
}

/** The outcome of what cannot be judged. */
export function leftOpen(cause: OpenCause, detail: string): Outcome<never> {
  return { passed: null, cause, detail };
}

/** A finding whose cases earn marks in proportion. It fails if any does, and tells of the first that does not pass. */
export function ofCases(cases: readonly Case<Picture>[], praise?: string): Finding {
  const first = cases.find(({ passed }) => passed === false) ?? cases.find(({ passed }) => passed === null);
  if (!first) {
    const all = cases.length === 2 ? 'Both' : `All ${cases.length}`;
    const detail = cases.length === 1 ? cases[0].detail : `${all} cases pass.`;
    return { passed: true, detail: praise ?? detail, cases };
  }
  const right = cases.filter(({ passed }) => passed).length;
  const count = `${right} of ${countOf(cases.length, 'case')} ${right === 1 ? 'passes' : 'pass'}. `;
  const isAllOpen = cases.every(({ passed }) => passed === null);
  const { passed, cause, line } = first;
  return { passed, cause, line, detail: `${cases.length === 1 || isAllOpen ? '' : count}${first.detail}`, cases };
}

/** An error in a sentence. Its file is named if it is not the submission. */
export function describeFault(error: PythonError, main?: string): string {
  const file = main === undefined || error.file === main ? '' : ` of ${error.file}`;
  const text = errorText(error).slice(0, 400);
  return `${error.line === null ? '' : `Line ${error.line}${file}: `}${text}${/[.?!]$/.test(text) ? '' : '.'}`;
}

/** The submission's own line that led to an error. */
export function lineOfFault(error: PythonError, main: string): number | undefined {
  return (error.file === main ? error.line : error.stack.findLast(({ file }) => file === main)?.line) ?? undefined;
}
