import type { DriveOptions, Driver } from './driver.ts';
import type { LiveOptions, LiveRun } from './live.ts';
import type { Program, RunOptions, RunResult } from './run.ts';

/** One program, loaded once. Each run starts from a fresh interpreter, with fresh files and a fresh screen. */
export interface Session {
  /** Runs take turns. Give `python` after the first, so that the version is chosen once. */
  run(options?: RunOptions): Promise<RunResult>;
  /** Starts the program and lets `work` play it. If the machine loses the run, `work` is called again. */
  drive<T>(options: DriveOptions, work: (driver: Driver) => Promise<T>): Promise<T>;
}

/** The limit on all the runs of a session. */
export interface SessionOptions {
  /** Of processor time; 60 unless given. Once they are spent, each further run ends at once, with `stopped: 'time'`. */
  readonly seconds?: number;
  /** Sessions that are given one and the same share their time. */
  readonly spent?: TimeSpent;
}

/** Seconds that some sessions have used: in all, and on runs that met no limit. Both start at 0. */
export interface TimeSpent {
  all: number;
  finished: number;
}

/** Runs Python where it can reach nothing. Ask for as many runs at once as you like: they queue for the cores. */
export interface Sandbox {
  /** How many programs run at one time. */
  readonly size: number;
  run(program: Program, options?: RunOptions): Promise<RunResult>;
  /** Holds one place until `work` ends, for many cheap runs of one program. No two programs share a realm. */
  session<T>(program: Program, work: (session: Session) => Promise<T>, options?: SessionOptions): Promise<T>;
  /** As a session's `drive`. It does not wait for a place, so one driven program can start another. */
  drive<T>(program: Program, options: DriveOptions, work: (driver: Driver) => Promise<T>): Promise<T>;
  /** Runs a program in real time. It does not wait for a place. */
  live(program: Program, options: LiveOptions): LiveRun;
  /** Loads Python ahead of the first run. */
  ready(): Promise<void>;
  /** Ends everything at once. Runs that are not finished reject with an `AbortError`. */
  close(): void;
}

/** What a platform provides: a process or a worker that holds the runtime, and can be ended at any moment. */
export interface Worker {
  /** Passes a message to the runtime's `receive`. It may be called before the runtime has loaded. */
  send(message: string): void;
  /** Starts a fresh realm for the next program. Without it, or if it returns false, the worker is replaced. */
  renew?(): boolean;
  terminate(): void;
}

/** How a worker reports. */
export interface WorkerListener {
  /** A message that the runtime sent. It is not trusted. */
  message(text: string): void;
  /** The processor time that the run has used so far. It counts towards the limit of its session. */
  spent(seconds: number): void;
  /**
   * The worker ended by itself, or could not start. The error's name says what the program may have done: `RangeError`,
   * run out of memory; `CrashError`, broken the worker; `TimeoutError`, gone past its time. Any other is the machine's.
   */
  failed(error: Error): void;
}

/** Starts a worker. */
export type StartWorker = (listener: WorkerListener) => Worker;
