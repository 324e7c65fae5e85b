import type { Activity, Parts } from '@tortile/engine';
import { type Thinker, thinkerOf } from '../threads/thinker.ts';
import { WorkerClient } from '../threads/worker-client.ts';

type Task = keyof Thinker<Parts>;

/** Runs one long task of a game at a time, in its worker if it has one. A new task cancels the one before. */
export class Thinking<P extends Parts> {
  task: Task | undefined = $state();
  private readonly local: Thinker<P>;
  private readonly thread: WorkerClient<Record<Task, (...args: unknown[]) => unknown>> | undefined;
  private latest: object = {};

  constructor(activity: Activity<P>, worker: (() => Worker) | undefined) {
    this.local = thinkerOf(activity);
    this.thread = worker && new WorkerClient(worker);
  }

  /** The task's result, no sooner than `delay` milliseconds from now; undefined if it was cancelled. */
  async run<Name extends Task>(
    task: Name,
    args: Parameters<Thinker<P>[Name]>,
    delay: number = 0,
  ): Promise<{ readonly value: ReturnType<Thinker<P>[Name]> } | undefined> {
    this.cancel();
    const mine = this.latest;
    this.task = task;
    try {
      const pause = delay > 0 && new Promise((resolve) => setTimeout(resolve, delay));
      const value = await (this.thread?.call(task, ...args) ?? Reflect.apply(this.local[task], undefined, args));
      await pause;
      return mine === this.latest ? { value } : undefined;
    } finally {
      if (mine === this.latest) this.task = undefined;
    }
  }

  cancel(): void {
    this.latest = {};
    this.task = undefined;
    this.thread?.cancel();
  }

  close(): void {
    this.cancel();
    this.thread?.close();
  }
}
