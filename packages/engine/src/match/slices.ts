import type { Pace, Tool } from '../tool.ts';
import type { Timer } from './timer.ts';

/** Asks for one more slice of a run. */
export interface SliceRequest<Document> extends Omit<Pace, 'hasTime'> {
  /** A new number starts a new run, and drops the one before. */
  readonly run: number;
  readonly document: Document;
  readonly milliseconds: number;
}

/** A tool's slow work, with arguments that can be sent to a worker. */
export interface ToolTasks<Document, Output> {
  slice(request: SliceRequest<Document>): IteratorResult<Output, Output>;
}

/** Runs a tool a slice at a time. */
export function toolTasks<Document, Ui, Output>(
  tool: Tool<Document, Ui, Output>,
  timer: Timer,
): ToolTasks<Document, Output> {
  let end = 0;
  const pace = { elapsed: 0, isDragged: false, hasTime: () => timer.now() < end };
  let current: { run: number; slices: Iterator<Output, Output>; last?: IteratorResult<Output, Output> } | undefined;
  return {
    slice({ run, document, elapsed, isDragged, milliseconds }) {
      if (!tool.run) throw new Error(`The tool "${tool.id}" has nothing to run.`);
      end = timer.now() + milliseconds;
      Object.assign(pace, { elapsed, isDragged });
      if (current?.run !== run) current = { run, slices: tool.run(document, pace) };
      // A pause can drop the answer that held the result, which is then asked for again.
      if (!current.last?.done) current.last = current.slices.next();
      return current.last;
    },
  };
}
