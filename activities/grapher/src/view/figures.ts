import { type Box, type Child, group, type GroupNode, grow, measureText, polyline, text } from '@tortile/core';
import { card, type Theme } from '@tortile/engine/view';
import type { Estimate } from '../sampling/estimate.ts';
import { figuresOf, methodNames, workingOf } from './report.ts';

/** A row of the table: its name, and its value for each method. */
type Row = readonly [name: string, ...values: string[]];

function rowsOf(results: readonly Estimate[]): Row[] {
  const columns = results.map(figuresOf);
  const rows = columns[0].map(([name], i): Row => [name, ...columns.map((figures) => figures[i][1])]);
  return results.length > 1 ? [['', ...results.map(({ method }) => methodNames[method])], ...rows] : rows;
}

function drawTable(rows: readonly Row[], box: Box, theme: Theme): Child[] {
  const step = box.height / rows.length;
  const widest = (column: number): number =>
    Math.max(...rows.map((row) => measureText(row[column], { size: 1, weight: 'bold' })));
  const widths = rows[0].map((_, column) => widest(column));
  const needed =
    widths.length > 2
      ? widths.reduce((sum, width) => sum + width + 0.8)
      : Math.max(...rows.map((row) => measureText(row.join('   '), { size: 1, weight: 'bold' })));
  const size = Math.min(15, step * 0.72, box.width / needed);
  const lastWidth = Math.max((widths[widths.length - 1] + 0.8) * size, (box.width - widths[0] * size) / 2 - size);
  return rows.flatMap(([name, ...values], i) => {
    const y = box.y + step * (i + 0.5);
    const isMain = name === 'Estimate' || name === '';
    const style = { y, size, baseline: 'middle', weight: isMain ? 'bold' : 'regular' } as const;
    const right = (column: number): number => box.x + box.width - (values.length - 1 - column) * lastWidth;
    return [
      text(name, { ...style, x: box.x, fill: isMain ? theme.ink : theme.muted }),
      ...values.map((value, column) =>
        text(value, { ...style, x: right(column), align: 'right', fill: isMain ? theme.accent : theme.ink }),
      ),
    ];
  });
}

/** The estimate in large type over the sum that gives it. */
function drawHeadline(result: Estimate, estimate: string, box: Box, theme: Theme): Child[] {
  const fitted = (content: string, size: number): number =>
    Math.min(size, box.width / measureText(content, { size: 1, weight: 'bold' }));
  const working = `= ${workingOf(result)}`;
  const { x, y } = box;
  return [
    text('Estimate of the integral', { x, y: y + 14, size: 13, fill: theme.muted }),
    text(estimate, { x, y: y + 52, size: fitted(estimate, 36), weight: 'bold', fill: theme.accent }),
    text(working, { x, y: y + 75, size: fitted(working, 14), fill: theme.ink }),
    polyline([x, y + 90, x + box.width, y + 90], { stroke: theme.line }),
  ];
}

/** The card of counts, estimates and errors, with a column for each method. */
export function drawFigures(results: readonly Estimate[], box: Box, theme: Theme): GroupNode {
  const inner = { ...grow(box, -14), y: box.y + 8, height: box.height - 16 };
  if (results.length === 0) return card(box, theme);
  const rows = rowsOf(results);
  if (results.length > 1 || box.height < 260) return group([card(box, theme), ...drawTable(rows, inner, theme)]);
  const [, estimate] = rows.find(([name]) => name === 'Estimate') as Row;
  const rest = rows.filter(([name]) => name !== 'Estimate');
  const table = { ...inner, y: inner.y + 102, height: Math.min(inner.height - 102, rest.length * 36) };
  return group([
    card(box, theme),
    ...drawHeadline(results[0], estimate, { ...inner, y: inner.y + 6 }, theme),
    ...drawTable(rest, table, theme),
  ]);
}
