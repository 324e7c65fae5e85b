import { type Activity, gameTasks, type Parts, systemTimer, type Tool, toolTasks } from '@tortile/engine';
import { expose } from 'comlink';
import { outcomeOf } from './errors.ts';

/** Offers some functions to the page. They may come as a promise, so that a worker can load its data first. */
export function serve<Api extends object>(api: Api | Promise<Api>): void {
  expose((name: keyof Api, args: unknown[]) =>
    outcomeOf(async () => ((await api)[name] as (...args: unknown[]) => unknown)(...args)),
  );
}

/** Deals, hints, plays and reviews for a game that was given this worker. */
export function serveGame<P extends Parts>(activity: Activity<P> | Promise<Activity<P>>): void {
  serve(Promise.resolve(activity).then(gameTasks));
}

/** Does the slow work of a tool that was given this worker. */
export function serveTool<Document, Ui, Output>(tool: Tool<Document, Ui, Output>): void {
  serve(toolTasks(tool, systemTimer));
}
