import type { Pace } from '@tortile/engine/rules';
import type { GrapherDocument } from './document.ts';
import { grapherLimits } from './limits.ts';
import type { Estimate } from './sampling/estimate.ts';
import { Experiment } from './sampling/integrate.ts';
import type { Progress } from './sampling/run.ts';

/** How a run stands, and the document that it is a run of. */
export interface GraphOutput {
  readonly document: GrapherDocument;
  readonly progress: readonly Progress[];
  readonly estimates: readonly Estimate[];
}

/** How long the points that are drawn take to fall, in milliseconds. */
const fallTime = 3000;

/** While the rectangle is dragged, this many points follow it at once. */
const pointsInDrag = 5000;

/** How many points should have been thrown by now. Those that are drawn fall ever faster, and the rest are only counted. */
function pointsDue({ points }: GrapherDocument, { elapsed, isDragged }: Pace): number {
  if (elapsed >= fallTime) return points;
  const drawn = Math.min(points, grapherLimits.pointsDrawn);
  const fallen = Math.max(drawn * (elapsed / fallTime) ** 2.5, elapsed / 30, isDragged ? pointsInDrag : 1);
  return Math.floor(Math.min(drawn, fallen));
}

/** Throws a document's points, a slice at a time. */
export function* rain(document: GrapherDocument, pace: Pace): Generator<GraphOutput, GraphOutput> {
  const experiment = new Experiment(document);
  for (;;) {
    const due = pointsDue(document, pace);
    let thrown = experiment.advance(due);
    while (thrown < due && pace.hasTime()) thrown = experiment.advance(due);
    const output = { document, progress: experiment.progress(), estimates: experiment.estimates() };
    if (thrown === document.points) return output;
    yield output;
  }
}
