import { type Estimate, Experiment, type GrapherDocument, type Progress } from '@tortile/grapher';
import { serve } from '../../kit/worker.ts';

/** How a run stands. */
export interface Counts {
  readonly progress: readonly Progress[];
  readonly estimates: readonly Estimate[];
}

/** What the page can ask of this worker. */
export interface Counter {
  /** Goes on with a run for a moment, and at least to `least` points. A new number starts a new run. */
  count(run: number, document: GrapherDocument, least: number): Counts;
}

const moment = 60;
let current: { run: number; experiment: Experiment } | undefined;

serve<Counter>({
  count(run, document, least) {
    if (current?.run !== run) current = { run, experiment: new Experiment(document) };
    const { experiment } = current;
    const end = performance.now() + moment;
    for (let thrown = 0; thrown < least || (thrown < document.points && performance.now() < end);)
      thrown = experiment.advance();
    return { progress: experiment.progress(), estimates: experiment.estimates() };
  },
});
