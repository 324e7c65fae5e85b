declare const performance: { now(): number };
declare function setTimeout(run: () => void, milliseconds: number): unknown;
declare function clearTimeout(timeout: unknown): void;

/** The passing of time. A test passes its own. */
export interface Timer {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls back after some milliseconds. Returns a function that calls it off. */
  after(milliseconds: number, run: () => void): () => void;
}

/** Real time. */
export const systemTimer: Timer = {
  now: () => performance.now(),
  after(milliseconds, run) {
    const timeout = setTimeout(run, milliseconds);
    return () => clearTimeout(timeout);
  },
};

/** Whole milliseconds of play. It stands still until it is told to run. */
export class Stopwatch {
  private readonly timer: Timer;
  private base: number = 0;
  private since: number | undefined;

  constructor(timer: Timer) {
    this.timer = timer;
  }

  get isRunning(): boolean {
    return this.since !== undefined;
  }

  now(): number {
    return this.since === undefined ? this.base : this.base + Math.floor(this.timer.now() - this.since);
  }

  set(time: number): void {
    this.base = time;
    if (this.isRunning) this.since = this.timer.now();
  }

  run(isRunning: boolean): void {
    if (isRunning === this.isRunning) return;
    this.base = this.now();
    this.since = isRunning ? this.timer.now() : undefined;
  }
}
