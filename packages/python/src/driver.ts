// Playing a program from code: press, click, let time pass, call a function, look, and decide what to do next.
import type { Drawing } from './drawing.ts';
import type { Question } from './live.ts';
import type { Dialog, Picks, PythonError, RunOptions, RunResult } from './run.ts';

/** A Python value with its type. Numbers are text, since Python's may be huge, `inf` or `nan`. */
export type PythonValue =
  | null
  | boolean
  | string
  | { readonly int: string }
  | { readonly float: string }
  | { readonly list: readonly PythonValue[] }
  | { readonly tuple: readonly PythonValue[] }
  | { readonly set: readonly PythonValue[] }
  | { readonly dict: readonly (readonly [PythonValue, PythonValue])[] }
  /** Anything else, or what is too large or too deep: the name of its class. */
  | { readonly object: string };

/** How a driven program stands. */
export interface Moment {
  /**
   * It waits for keys and time, or asks for `input`, or its code has ended, after which steps and calls still work.
   * Nothing more happens once a limit has `stopped` it, or if it is `unsupported`: this browser cannot suspend it
   * where it waits, which says nothing of the program.
   */
  readonly state: 'waiting' | 'asking' | 'ended' | 'stopped' | 'unsupported';
  /** The program's own clock. */
  readonly ms: number;
  /** The newest window, and all that are open. */
  readonly drawing: Drawing;
  readonly windows: readonly Drawing[];
  /** These three are since the last moment. */
  readonly output: string;
  readonly errors: readonly PythonError[];
  readonly dialogs: readonly Dialog[];
  readonly question?: Question;
  /** The value of a call, unless it raised an error or is still waiting. */
  readonly returned?: PythonValue;
}

/** How to start a driven program. Its time limit is for all that the driver has it do. */
export interface DriveOptions extends Omit<RunOptions, 'call' | 'script'> {
  /** `definitions` runs the file past its errors, main loops and questions, ready for `call`. */
  readonly start?: 'program' | 'definitions';
}

/** What a call may be given besides its code. */
export interface CallTerms {
  /** Its own time limit, after which the run's starts again. Past it, it has a `TooSlow` error, and the program goes on if it can. */
  readonly seconds?: number;
  /** Anything that JSON holds, which the code reads as `__given__`. The same code is then compiled only once. */
  readonly given?: unknown;
}

/** A running program. Each method waits its turn, and gives the moment at which the program next waits. */
export interface Driver {
  /** The latest. At first, where the program first waits or ends. */
  readonly moment: Moment;
  readonly python: 2 | 3;
  /** Takes the steps of a script. A step that cannot be taken is a `ScriptError` among the moment's errors. */
  do(script: string): Promise<Moment>;
  /** Runs statements in the program's globals. Their value is the last one's, and what they draw has `inCall`. */
  call(code: string, terms?: CallTerms): Promise<Moment>;
  /** Answers `input`; null is the end of the input. Steps and calls do nothing until then. */
  answer(text: string | null): Promise<Moment>;
  /** As `RunOptions.choices`, from now on. With no picks, `random` chooses again. */
  choose(among: number, picks: Picks): void;
  /** Ends the program, if it has not ended. */
  end(): Promise<RunResult>;
}
