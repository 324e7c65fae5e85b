// The worker's side of a `WorkerClient`. A worker file imports this, and nothing else of the shell.
import type { Activity, Parts } from '@tortile/engine';
import { expose } from 'comlink';
import './errors.ts';
import { thinkerOf } from './thinker.ts';

/** Offers some functions to the page. They may come as a promise, so that a worker can load its data first. */
export function serve<Api extends object>(api: Api | Promise<Api>): void {
  expose(async (name: keyof Api, args: unknown[]) => ((await api)[name] as (...args: unknown[]) => unknown)(...args));
}

/** Deals, hints, plays and reviews for a `Game` that was given this worker. */
export function serveGame<P extends Parts>(activity: Activity<P> | Promise<Activity<P>>): void {
  serve(Promise.resolve(activity).then(thinkerOf));
}
