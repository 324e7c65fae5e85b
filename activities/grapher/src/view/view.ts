import {
  type Box,
  group,
  type GroupNode,
  grow,
  InputError,
  mix,
  paragraph,
  polygon,
  type Scene,
  scene,
  text,
  wrapText,
} from '@tortile/core';
import { card, type Surface, type Theme, withCommas } from '@tortile/engine/view';
import { type GrapherDocument, methodsOf, problemOrError } from '../document.ts';
import { estimateFrom } from '../sampling/estimate.ts';
import { figuresOf } from './report.ts';
import type { Progress } from '../sampling/run.ts';
import { drawErrors } from './errors.ts';
import { drawFigures } from './figures.ts';
import { drawGraph } from './graph.ts';
import { plotsFor } from './plots.ts';

/** What a picture of a graph shows besides its document. */
export interface GraphViewOptions {
  /** The counts so far, from an `Experiment` on the same document. */
  readonly progress: readonly Progress[];
  /** For a page, which lists the warnings itself and lets the rectangle be dragged. */
  readonly isLive?: boolean;
}

function drawWarning(warning: string, box: Box, theme: Theme): GroupNode {
  const x = box.x + 20,
    y = box.y + box.height / 2;
  return group([
    card(box, theme, { fill: mix(theme.surface, theme.highlight, 0.18), radius: 8 }),
    polygon([x, y - 7, x + 8, y + 7, x - 8, y + 7], {
      fill: theme.highlight,
      stroke: theme.highlight,
      strokeWidth: 3,
      join: 'round',
    }),
    text('!', { x, y: y + 1.5, size: 13, weight: 'bold', align: 'centre', baseline: 'middle', fill: '#22303a' }),
    paragraph(
      warning,
      { ...box, x: box.x + 40, width: box.width - 48 },
      { size: 13, verticalAlign: 'middle', fill: theme.ink },
    ),
  ]);
}

/** Warnings stacked at the foot of a picture, and the height that they leave above them. */
function drawWarnings(warnings: readonly string[], { width, height, theme }: Surface): [GroupNode, number] {
  let top = height;
  const rows = warnings.toReversed().map((warning) => {
    const tall = Math.min(height / 10, 12 + 18 * wrapText(warning, width - 64, { size: 13 }).length);
    top -= tall + 8;
    return drawWarning(warning, { x: 8, y: top, width: width - 16, height: tall }, theme);
  });
  return [group(rows.toReversed()), top];
}

/** The graph, its points so far, the figures and the plot of the error. A document with a fault shows the fault. */
export function viewGraph(
  document: GrapherDocument,
  surface: Surface,
  { progress, isLive = false }: GraphViewOptions,
): Scene {
  const { width, height, theme } = surface;
  const page = { width, height, background: theme.page };
  const problem = problemOrError(document);
  if (problem instanceof InputError) {
    const box = grow({ x: 0, y: 0, width, height }, -8);
    const style = { size: 18, align: 'centre', verticalAlign: 'middle', fill: theme.bad } as const;
    return scene({ ...page, label: problem.message }, [
      card(box, theme),
      paragraph(problem.message, grow(box, -24), style),
    ]);
  }
  const histories = progress
    .map(({ method, tallies }) => tallies.map((tally) => estimateFrom(problem, method, tally)))
    .filter((history) => history.length > 0);
  const results = histories.map((history) => history[history.length - 1]);
  const thrown = results[0]?.points ?? document.points;
  const notes = [...(results[0] ?? problem).warnings];
  if (thrown < document.points)
    notes.push(`This shows the count after ${withCommas(thrown)} of the ${withCommas(document.points)} points.`);
  const [warnings, room] = drawWarnings(isLive ? [] : notes, surface);
  const methods = methodsOf(document);
  const { graphs, plots, figures, errors } = plotsFor(
    problem,
    { width, height: room },
    methods.length,
    document.window,
  );
  const spoken = results.flatMap(figuresOf).map(([name, value]) => ` ${name}: ${value}.`);
  return scene({ ...page, label: `The graph of ${problem.f.text.slice(0, 200)}.${spoken.join('')}` }, [
    ...methods.map((method, i) =>
      drawGraph(
        { problem, method, seed: document.seed, planned: document.points, thrown: results[i]?.points ?? 0 },
        { box: graphs[i], plot: plots[i], theme, hasHandles: isLive, isCompared: methods.length > 1 },
      ),
    ),
    drawFigures(results, figures, theme),
    errors && drawErrors(histories, document.points, errors, theme),
    warnings,
  ]);
}
