import { memo, type Size } from '@tortile/core';
import type { Problem } from '../analysis/problem.ts';
import type { Rectangle } from '../types.ts';
import { windowAround } from './axes.ts';
import { type Layout, layOut, type Plot, plotIn } from './layout.ts';

const arrange = memo((problem: Problem, width: number, height: number, graphs: number, window?: Rectangle) => {
  const layout = layOut({ width, height }, graphs);
  const shown = window ?? windowAround(problem.rectangle, layout.graphs[0]);
  return { ...layout, plots: layout.graphs.map((card) => plotIn(card, shown)) };
}, 2);

/** The layout with each graph's plot. The same arguments give the same objects, which keys all that is drawn in them. */
export function plotsFor(
  problem: Problem,
  { width, height }: Size,
  graphs: number,
  window: Rectangle | undefined,
): Layout & { readonly plots: readonly Plot[] } {
  return arrange(problem, width, height, graphs, window);
}
