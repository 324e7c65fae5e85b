import { InputError } from '@tortile/core';
import { countOf, type Tool } from '@tortile/engine/rules';
import { controlGraph, type GraphState } from './controls.ts';
import { documentSchema, type GrapherDocument, methodsOf, problemOrError } from './document.ts';
import { graphExamples } from './examples.ts';
import { grapherLimits } from './limits.ts';
import { type GraphOutput, rain } from './rain.ts';
import { Experiment } from './sampling/integrate.ts';
import type { Progress } from './sampling/run.ts';
import { figuresOf } from './view/report.ts';
import { viewGraph } from './view/view.ts';

/** A view cannot be cancelled, so it stops after a few seconds' work, and shows the points that it has thrown. */
const mostSlices = 300;

function progressOf(document: GrapherDocument): Progress[] {
  if (problemOrError(document) instanceof InputError) return [];
  const experiment = new Experiment(document);
  for (let slice = 0; slice < mostSlices / methodsOf(document).length; slice++) experiment.advance();
  return experiment.progress();
}

function status(_document: GrapherDocument, output: GraphOutput | undefined): string {
  const result = output?.estimates.at(0);
  if (!result) return '';
  const { Estimate: estimate, '95% interval': interval } = Object.fromEntries(figuresOf(result));
  return `${countOf(result.points, 'point')}: about ${estimate}, with a 95% interval of ${interval}.`;
}

/** The Monte Carlo grapher. Its `ui` is the drag under way. */
export const grapher: Tool<GrapherDocument, GraphState['drag'], GraphOutput> = {
  id: 'grapher',
  schema: documentSchema,
  initial: graphExamples[0].document,
  view(document, { width, height, theme, output }) {
    const surface = { width, height, theme };
    if (!output) return viewGraph(document, surface, { progress: progressOf(document) });
    // While a fault is being typed, the last good graph stays.
    const shown = { ...output.document, window: document.window };
    return viewGraph(shown, surface, { progress: output.progress, isLive: true });
  },
  edit(document, input, frame) {
    if (input.type === 'command' && input.name === 'expression') {
      const expression = `${input.value}`;
      // A view that was chosen for the last function may not show this one.
      if (expression.length <= grapherLimits.characters)
        return { document: { ...document, expression, window: undefined } };
      return { say: `A function can have at most ${countOf(grapherLimits.characters, 'character')}.` };
    }
    const next = controlGraph({ document, drag: frame.ui }, input, frame);
    return next && { document: next.document, ui: next.drag };
  },
  run: rain,
  runKey: (document) => JSON.stringify({ ...document, window: undefined }),
  status,
  fields: ({ expression }) => [{ command: 'expression', label: 'f(x) =', value: expression }],
  buttons: () => [
    { command: '-', label: 'Zoom out' },
    { command: '+', label: 'Zoom in' },
    { command: '0', label: 'Fit' },
  ],
};
