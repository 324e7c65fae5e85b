import {
  type Box,
  type Child,
  fade,
  group,
  type GroupNode,
  measureText,
  memo,
  outlineOf,
  polyline,
  rect,
  text,
  truncateText,
} from '@tortile/core';
import { card, type Theme, withCommas } from '@tortile/engine/view';
import type { Compiled } from '../expression/expression.ts';
import { methodNames } from './report.ts';
import { trace } from '../analysis/trace.ts';
import { drawGrid, drawTickLabels } from './axes.ts';
import { type CloudSource, drawCloud, marks, mostDrawn } from './cloud.ts';
import { drawHandles } from './handles.ts';
import { boxOf, type Plot, xToPixel, yToPixel } from './layout.ts';

const traceOnce = memo(
  (f: Compiled, window: Plot['window'], width: number, height: number) => trace(f, window, { width, height }),
  2,
);

const drawCurve = memo((f: Compiled, plot: Plot, theme: Theme): GroupNode => {
  const branches = traceOnce(f, plot.window, plot.box.width, plot.box.height).map((branch) =>
    branch.map((value, i) => Math.round((i % 2 ? yToPixel : xToPixel)(plot, value) * 100) / 100),
  );
  const style = { stroke: theme.ink, strokeWidth: 2.5, cap: 'round', join: 'round' } as const;
  return group(branches.map((coords) => polyline(coords, style)));
});

const clipOf = memo((plot: Plot) => outlineOf(rect(plot.box)));

function drawTitle(box: Box, title: string, tag: string, theme: Theme): Child[] {
  const y = box.y + 18;
  const font = { size: 15, weight: 'bold' } as const;
  const room = box.width - 24 - (tag ? measureText(tag, { size: 13 }) + 10 : 0);
  return [
    text(truncateText(title, room, font), { x: box.x + 12, y, ...font, baseline: 'middle', fill: theme.ink }),
    tag !== '' &&
      text(tag, { x: box.x + box.width - 12, y, size: 13, align: 'right', baseline: 'middle', fill: theme.muted }),
  ];
}

function drawKey(box: Box, { problem, thrown }: CloudSource, theme: Theme): Child[] {
  const y = box.y + box.height - 14;
  const style = { y, size: 12, baseline: 'middle', fill: theme.muted } as const;
  const isCut = thrown > mostDrawn(problem);
  const key = ['below', 'above'].flatMap((name, i) => [
    marks([box.x + 17 + i * 62, y], i === 0, 4, theme),
    text(name, { ...style, x: box.x + 26 + i * 62 }),
  ]);
  const note = `first ${withCommas(mostDrawn(problem))} points drawn`;
  return [
    ...(box.width < (isCut ? 300 : 130) ? [] : key),
    isCut && text(note, { ...style, x: box.x + box.width - 12, align: 'right' }),
  ];
}

/** What a graph's card shows besides its points. */
export interface GraphParts {
  readonly box: Box;
  readonly plot: Plot;
  readonly theme: Theme;
  readonly hasHandles: boolean;
  /** Whether it is one of two, and so is headed by its method. */
  readonly isCompared: boolean;
}

/** One card: the grid, the rectangle and its points, and the graph over them. */
export function drawGraph(source: CloudSource, { box, plot, theme, hasHandles, isCompared }: GraphParts): GroupNode {
  const { problem, method } = source;
  const area = boxOf(plot, problem.rectangle);
  const formula = `f(x) = ${problem.f.text}`;
  const name = `${methodNames[method]} points`;
  const layers = [
    drawGrid(plot, theme),
    rect({ ...area, fill: fade(theme.accent, 0.05) }),
    drawCloud(source, plot, theme),
    rect({ ...area, stroke: theme.accent, strokeWidth: 1.5 }),
    drawCurve(problem.f, plot, theme),
    drawTickLabels(plot, theme, hasHandles ? problem.rectangle : undefined),
    hasHandles && drawHandles(area, theme),
  ];
  const isNarrow = box.width < 340;
  return group([
    card(box, theme),
    group(layers, { clip: clipOf(plot) }),
    rect({ ...plot.box, x: box.x, width: box.width, stroke: theme.line }),
    ...drawTitle(
      box,
      isCompared && isNarrow ? name : formula,
      isNarrow || (!isCompared && method === 'random') ? '' : name,
      theme,
    ),
    ...drawKey(box, source, theme),
  ]);
}
