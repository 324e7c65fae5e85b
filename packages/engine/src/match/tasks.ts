import type { Activity, Advice, Parts, Remark } from '../activity.ts';
import { createRandom } from '../random.ts';
import type { Timer } from './timer.ts';

declare const crypto: { getRandomValues(values: Uint32Array): Uint32Array };

/** A seed that nobody chose. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** The parts of a game that may take long, with arguments that can be sent to a worker. */
export interface GameTasks<P extends Parts> {
  deal(options: P['options'], seed: string): P['setup'];
  hint(seen: P['seen'], seed: string): Advice<P['action']> | undefined;
  computer(seen: P['seen'], seed: string): Advice<P['action']> | undefined;
  review(setup: P['setup'], actions: readonly P['action'][]): Remark[];
}

/** The name of a slow task. */
export type TaskName = keyof GameTasks<Parts>;

/** An activity's slow tasks. */
export function gameTasks<P extends Parts>(activity: Activity<P>): GameTasks<P> {
  return {
    deal: (options, seed) => activity.deal(options, seed),
    hint: (seen, seed) => activity.hint?.(seen, createRandom(seed)),
    computer: (seen, seed) => activity.computer?.(seen, createRandom(seed)),
    review: (setup, actions) => activity.review?.(setup, actions) ?? [],
  };
}

/** Somewhere else to run tasks, such as a worker. */
export interface TaskRunner {
  /** Gives the task's result, or undefined if it is cancelled. */
  call(name: string, ...args: unknown[]): Promise<unknown>;
  /** Stops any work at once. */
  cancel(): void;
}

/** Runs one slow task of a game at a time. A new task cancels the one before. */
export class PendingTask<P extends Parts> {
  /** The task under way. */
  name: TaskName | undefined;
  private readonly local: GameTasks<P>;
  private readonly timer: Timer;
  private readonly runner: TaskRunner | undefined;
  private count: number = 0;

  constructor(activity: Activity<P>, timer: Timer, runner: TaskRunner | undefined) {
    this.local = gameTasks(activity);
    this.timer = timer;
    this.runner = runner;
  }

  /** The task's result, no sooner than `delay` milliseconds from now; undefined if it was cancelled. */
  async run<Name extends TaskName>(
    name: Name,
    args: Parameters<GameTasks<P>[Name]>,
    delay: number = 0,
  ): Promise<{ readonly value: ReturnType<GameTasks<P>[Name]> } | undefined> {
    this.cancel();
    const mine = this.count;
    this.name = name;
    try {
      const pause = delay > 0 ? new Promise<void>((resolve) => this.timer.after(delay, resolve)) : undefined;
      // A computer that thinks on this thread first lets the player's own move be drawn.
      if (pause && !this.runner) await new Promise<void>((resolve) => this.timer.after(delay / 2, resolve));
      if (mine !== this.count) return undefined;
      const value: unknown = await (this.runner?.call(name, ...args) ?? Reflect.apply(this.local[name], null, args));
      await pause;
      return mine === this.count ? { value: value as ReturnType<GameTasks<P>[Name]> } : undefined;
    } finally {
      if (mine === this.count) this.name = undefined;
    }
  }

  cancel(): void {
    this.count++;
    this.name = undefined;
    this.runner?.cancel();
  }
}
