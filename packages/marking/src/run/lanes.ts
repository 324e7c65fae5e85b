import type { Program, Sandbox, Session, TimeSpent } from '@tortile/python';

/** How a marking ends that is no longer wanted. */
export class Cancelled extends Error {}

/** What all the programs of a class share. */
export interface Track {
  readonly sandbox: Sandbox;
  /** The time for all the runs of one program. */
  readonly seconds: number;
  readonly isCancelled?: () => boolean;
  /** How many of the sandbox's places are held or waited for. */
  inUse: number;
}

type Job = (session: Session | Error) => Promise<void>;

/** A second lane must start Python and load the program, so it is opened only for one that has kept the first this busy. */
const worthSharingMs = 700;

/**
 * The queue of one program's runs. They take turns in one session, which is opened for the first of them. Places of the
 * sandbox that nobody waits for take a slow program's runs too.
 */
export class Lanes {
  /** Why no more can be run. It is no fault of the program's. */
  failure: Error | undefined;
  readonly track: Track;
  /** What to end before the places are given back. */
  readonly closers: (() => Promise<void>)[] = [];
  private readonly program: Program;
  private readonly queue: Job[] = [];
  private readonly sleepers: (() => void)[] = [];
  private readonly lanes: Promise<void>[] = [];
  /** One time limit holds, however many lanes there are. */
  private readonly spent: TimeSpent = { all: 0, finished: 0 };
  private busyMs: number = 0;
  private isClosed: boolean = false;

  constructor(track: Track, program: Program) {
    this.track = track;
    this.program = program;
  }

  /** Gives `work` a session to itself, when its turn comes. */
  take<Value>(work: (session: Session) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.queue.push((session) =>
        (session instanceof Error ? Promise.reject(session) : work(session)).then(resolve, reject),
      );
      if (this.failure || this.isClosed) this.fail(this.failure ?? new Cancelled());
      else if (this.lanes.length === 0) this.open();
      else this.sleepers.shift()?.();
    });
  }

  /** Drops the runs that are still waiting, and gives the places back. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.drop(new Cancelled());
    await Promise.all([...this.closers.map((close) => close()), ...this.lanes]);
  }

  fail(error: Error): void {
    this.failure ??= error;
    this.drop(error);
  }

  private drop(error: Error): void {
    for (const job of this.queue.splice(0)) void job(error);
    for (const wake of this.sleepers.splice(0)) wake();
  }

  private open(): void {
    const { track } = this;
    track.inUse++;
    const lane = track.sandbox.session(this.program, (session) => this.serve(session), {
      seconds: track.seconds,
      spent: this.spent,
    });
    this.lanes.push(lane.catch((error: Error) => this.fail(error)).finally(() => track.inUse--));
  }

  private async serve(session: Session): Promise<void> {
    for (let done = 0; !this.isClosed && !this.failure;) {
      if (this.track.isCancelled?.()) return this.fail(new Cancelled());
      const job = this.queue.shift();
      if (!job) {
        await new Promise<void>((wake) => this.sleepers.push(wake));
        continue;
      }
      const isSlow = this.busyMs > worthSharingMs * this.lanes.length;
      if (isSlow && this.queue.length > 0 && this.track.inUse < this.track.sandbox.size) this.open();
      const start = performance.now();
      await job(session);
      // The first run waits for Python to start.
      if (done++ > 0) this.busyMs += performance.now() - start;
    }
  }
}
