// A run that a person watches: it keeps real time, asks questions, hears keys and clicks, and can be traced.
import type { DrawEvent } from './drawing.ts';
import type { Dialog, Frame, PythonError, RunOptions, RunResult } from './run.ts';

/** A variable, with its value as Python would print it, cut short if it is long. */
export interface Variable {
  readonly name: string;
  readonly type: string;
  readonly value: string;
}

/** A call in progress. The outermost is the module, whose variables are the globals. */
export interface StackFrame extends Frame {
  readonly variables: readonly Variable[];
}

/**
 * A line that is about to run. The events between it and the next step are what it drew and printed. A program that
 * ends with no error has one more step, at line 0, with its globals as it left them. So does one that is back in its
 * main loop.
 */
export interface StepEvent {
  readonly type: 'step';
  readonly file: string;
  readonly line: number;
  /** The innermost call. Steps share the calls and the variables that did not change. */
  readonly frame: TracedFrame;
}

/** A call in progress, linked to the one that made it. */
export interface TracedFrame extends StackFrame {
  readonly caller: TracedFrame | null;
  /** 0 for the module. */
  readonly depth: number;
}

/** A call of `input`, or a dialog. The program waits for an answer. */
export interface Question {
  readonly type: 'ask';
  readonly kind: 'input' | 'text' | 'number' | 'message';
  readonly title: string;
  readonly prompt: string;
  readonly initial: string;
  /** A message's possible answers, such as `yes` and `no`. */
  readonly buttons: readonly string[];
}

/** What a live run reports, in the order in which it happened. */
export type LiveEvent =
  | DrawEvent
  | StepEvent
  | Question
  /** An echo is what was typed, which a terminal would show. It is not in the run's `output`. */
  | { readonly type: 'print'; readonly text: string; readonly isEcho?: boolean }
  /** A handler has failed, and the program goes on. */
  | { readonly type: 'error'; readonly error: PythonError }
  | { readonly type: 'dialog'; readonly dialog: Dialog }
  /** The turtle that has just moved or turned, in the program's own coordinates and unit of angle. */
  | {
      readonly type: 'pose';
      readonly turtle: number;
      readonly x: number;
      readonly y: number;
      readonly heading: number;
      readonly isDown: boolean;
    }
  /** The program turned out to be Python 2, and starts again. Drop all the events so far. */
  | { readonly type: 'restart' }
  /** The trace is at its limit. The program goes on. */
  | { readonly type: 'traceFull' }
  | ({ readonly type: 'listening' } & Listening);

/** What a program has handlers for. */
export interface Listening {
  /** By Tk's names (`Up`, `space`, `a`). `''` is any key. */
  readonly keys: readonly string[];
  /** Whether clicks have a handler, or a widget takes them. */
  readonly pointer: boolean;
  readonly hasRightClick?: boolean;
  /** Why its handlers of keys cannot be reached, if so. */
  readonly hint?: string;
}

/** What the person does. Points are in the drawing's coordinates; buttons count from 1, the left. */
export type UserInput = {
  /** The id of the window; the newest unless given. */
  readonly window?: number;
  /** The keys that are held. Unless given, they are those whose `keydown` has been sent. */
  readonly modifiers?: readonly ('Shift' | 'Control' | 'Alt')[];
} & (
  | { readonly type: 'close' | 'pointerleave' }
  /** A key is one of Tk's names, or the character that it types. A busy program may drop a held key's repeats. */
  | { readonly type: 'keydown' | 'keyup'; readonly key: string; readonly isRepeat?: boolean }
  /** A press and a release for each character. */
  | { readonly type: 'text'; readonly text: string }
  /** Gives the keys to the widget with this id, as Tab would. */
  | { readonly type: 'focus'; readonly widget: number }
  /** Whole notches; those that scroll down are positive. */
  | { readonly type: 'wheel'; readonly x: number; readonly y: number; readonly notches: number }
  | {
      readonly type: 'pointerdown' | 'pointermove' | 'pointerup';
      readonly x: number;
      readonly y: number;
      readonly button: number;
    }
);

/** How to run a program live. It has no time limit unless `limits` gives one. */
export interface LiveOptions extends Omit<RunOptions, 'call' | 'script' | 'film'> {
  /** How many steps to record; none unless given. */
  readonly traceSteps?: number;
  /** Gets the events in batches. The program itself waits out each glide and frame, so play them as they come. */
  readonly onEvents: (events: readonly LiveEvent[]) => void;
}

/** A program that is running. It ends when its code has, and no handler or timer is left. */
export interface LiveRun {
  /** After `stop`, it holds the picture so far and no error. */
  readonly result: Promise<RunResult>;
  send(input: UserInput): void;
  /** Answers the open question; null cancels it. */
  answer(text: string | null): void;
  /** A paused program stays at its next wait, and hears no keys. */
  pause(isPaused: boolean): void;
  /** Jumps to the end: no more animation, and no waiting in `sleep` unless the program has handlers. */
  hurry(): void;
  stop(): void;
}
