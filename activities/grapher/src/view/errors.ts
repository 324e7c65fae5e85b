import { type Box, type Child, fade, group, type GroupNode, points, polyline, text } from '@tortile/core';
import { card, clamp, type Theme } from '@tortile/engine/view';
import type { Estimate } from '../sampling/estimate.ts';
import { methodNames } from './report.ts';

const small = { size: 11, baseline: 'middle' } as const;

/** "10" with its exponent raised, ending at x. */
function powerOfTen(exponent: number, x: number, y: number, fill: string): Child[] {
  return [
    text('10', { ...small, x, y, align: 'right', fill }),
    text(`${exponent}`.replace('-', '−'), { ...small, size: 8.5, x: x + 0.5, y: y - 4, fill }),
  ];
}

/** Whole numbers from `low` to `high`, evenly thinned to at most `most`. */
function decades(low: number, high: number, most: number): number[] {
  const step = Math.ceil((high - low + 1) / Math.max(2, Math.floor(most)));
  return Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, i) => low + i * step);
}

/**
 * The log–log plot of error against points. For each method, a line shows the standard error,
 * and marks show the true error wherever there is a reference to measure it by.
 */
export function drawErrors(
  histories: readonly (readonly Estimate[])[],
  planned: number,
  box: Box,
  theme: Theme,
): GroupNode {
  const all = histories.flat();
  const title = text('Error as the points grow', {
    x: box.x + 14,
    y: box.y + 18,
    size: 13,
    weight: 'bold',
    baseline: 'middle',
    fill: theme.ink,
  });
  if (all.length === 0) return group([card(box, theme), title]);
  const area = { x: box.x + 42, y: box.y + 34, width: box.width - 62, height: box.height - 76 };
  const mostX = Math.max(2, Math.log10(planned));
  const leastX = planned < 16 ? 0 : 1;
  const logArea = Math.log10(all[0].area);
  const hasSobol = all.some(({ method }) => method === 'sobol');
  // The axes depend on the plan and not on the counts, so they hold still while the points rain in.
  const highY = Math.ceil(logArea - 0.7),
    lowY = Math.floor(logArea - 1 - mostX * (hasSobol ? 0.75 : 0.5));
  const xOf = (log: number): number => area.x + (area.width * (Math.max(leastX, log) - leastX)) / (mostX - leastX);
  const yOf = (log: number): number => area.y + (area.height * (highY - clamp(log, lowY, highY))) / (highY - lowY);
  const bottom = area.y + area.height;
  const stroke = fade(theme.line, 0.7);
  const grid = [
    ...decades(lowY, highY, area.height / 20).flatMap((log) => [
      polyline([area.x, yOf(log), area.x + area.width, yOf(log)], { stroke }),
      ...powerOfTen(log, area.x - 17, yOf(log), theme.muted),
    ]),
    ...decades(leastX, Math.floor(mostX), area.width / 30).flatMap((log) => [
      polyline([xOf(log), area.y, xOf(log), bottom], { stroke }),
      ...powerOfTen(log, xOf(log) + 4, bottom + 13, theme.muted),
    ]),
  ];
  const keyY = box.y + box.height - 13;
  const series = histories.flatMap((history, i) => {
    const { method, reference } = history[0];
    const fill = method === 'sobol' ? theme.hues.purple : theme.hues.blue;
    const line = { stroke: fill, strokeWidth: 2, join: 'round', ...(method === 'sobol' && { dash: [5, 3] }) } as const;
    const mark = {
      radius: method === 'sobol' ? 3.6 : 2.8,
      fill,
      marker: method === 'sobol' ? 'diamond' : 'circle',
    } as const;
    const coordsOf = (error: (result: Estimate) => number): number[] =>
      history.flatMap((result) => [xOf(Math.log10(result.points)), yOf(Math.log10(error(result)))]);
    const legendX = box.x + box.width - 72 * (histories.length - i) - 8;
    return [
      history.length > 1 &&
        polyline(
          coordsOf((result) => result.standardError),
          line,
        ),
      reference !== null &&
        points(
          coordsOf((result) => Math.abs(result.estimate - reference)),
          mark,
        ),
      histories.length > 1 &&
        group([
          points([legendX + 14, box.y + 18], mark),
          text(methodNames[method], { ...small, x: legendX + 22, y: box.y + 18, fill: theme.muted }),
        ]),
    ];
  });
  const key = [
    polyline([box.x + 14, keyY, box.x + 30, keyY], { stroke: theme.muted, strokeWidth: 2 }),
    text('standard error', { ...small, x: box.x + 35, y: keyY, fill: theme.muted }),
    all[0].reference !== null &&
      group([
        points([box.x + 124, keyY], { radius: 2.8, fill: theme.muted }),
        text('true error', { ...small, x: box.x + 132, y: keyY, fill: theme.muted }),
      ]),
    text('points', { ...small, x: box.x + box.width - 14, y: keyY, align: 'right', fill: theme.muted }),
  ];
  return group([card(box, theme), title, ...grid, ...series, ...key]);
}
