import type { TaskRunner } from '@tortile/engine';
import { wrap } from 'comlink';
import { type Outcome, valueOf } from './errors.ts';

type Method<Api, Name extends keyof Api> = Api[Name] extends (...args: infer Args) => infer Value
  ? { args: Args; value: Awaited<Value> }
  : never;
type Call = (name: PropertyKey, args: unknown[]) => Promise<unknown>;

/** Calls the functions that a worker has passed to `serve`. The worker starts when it is first needed. */
export class WorkerClient<Api> {
  private readonly create: () => Worker;
  private running: { readonly worker: Worker; readonly call: Call } | undefined;
  private readonly waiting: Set<{ cancel(): void; fail(error: Error): void }> = new Set();

  constructor(create: () => Worker) {
    this.create = create;
  }

  /** Gives the function's result, or undefined if the call is cancelled. */
  call<Name extends keyof Api>(
    name: Name,
    ...args: Method<Api, Name>['args']
  ): Promise<Method<Api, Name>['value'] | undefined> {
    const { call } = (this.running ??= this.start());
    return new Promise((resolve, fail) => {
      const waiter = { cancel: () => resolve(undefined), fail };
      this.waiting.add(waiter);
      call(name, args)
        .finally(() => this.waiting.delete(waiter))
        .then((value) => resolve(value as Method<Api, Name>['value']), fail);
    });
  }

  /** Stops any work at once. An idle worker is kept. */
  cancel(): void {
    if (this.waiting.size > 0) this.close();
  }

  close(): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const waiter of this.waiting) waiter.cancel();
    this.waiting.clear();
  }

  private start(): { worker: Worker; call: Call } {
    const worker = this.create();
    worker.addEventListener('error', ({ message }) => {
      for (const waiter of this.waiting) waiter.fail(new Error(`A worker failed: ${message}`));
      this.close();
    });
    const remote = wrap<(name: PropertyKey, args: unknown[]) => Outcome>(worker);
    return { worker, call: async (name, args) => valueOf(await remote(name, args)) };
  }
}

/** A client for the worker of a game or a tool, if it has one. */
export function taskWorker(create: (() => Worker) | undefined): (TaskRunner & { close(): void }) | undefined {
  return create && new WorkerClient<Record<string, (...args: unknown[]) => unknown>>(create);
}
