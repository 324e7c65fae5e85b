import { InputError } from '@tortile/core';
import type { Tool } from '@tortile/engine';
import { documentSchema, type GrapherDocument, methodsOf, problemOrError } from './document.ts';
import { graphExamples } from './examples.ts';
import { Experiment } from './sampling/integrate.ts';
import type { Progress } from './sampling/run.ts';
import { viewGraph } from './view/view.ts';

/** A view cannot be cancelled, so it stops after a few seconds' work, and shows the points that it has thrown. */
const mostSlices = 300;

function progressOf(document: GrapherDocument): Progress[] {
  if (problemOrError(document) instanceof InputError) return [];
  const experiment = new Experiment(document);
  for (let slice = 0; slice < mostSlices / methodsOf(document).length; slice++) experiment.advance();
  return experiment.progress();
}

/** The Monte Carlo grapher. */
export const grapher: Tool<GrapherDocument> = {
  id: 'grapher',
  schema: documentSchema,
  initial: graphExamples[0].document,
  view: (document, surface) => viewGraph(document, surface, { progress: progressOf(document) }),
};
