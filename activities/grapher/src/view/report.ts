import { withCommas } from '@tortile/engine/view';
import type { Estimate } from '../sampling/estimate.ts';
import { measuredNumber, shortNumber } from '../numbers.ts';
import type { Method } from '../sampling/points.ts';

export const methodNames: Readonly<Record<Method, string>> = { random: 'Random', sobol: 'Sobol' };

/** An estimate's figures as rows of a name and a value, with no more digits than mean something. */
export function figuresOf(result: Estimate): (readonly [name: string, value: string])[] {
  const { points, below, area, offset, estimate, standardError, interval, reference } = result;
  const measured = (value: number): string => measuredNumber(value, standardError);
  return [
    ['Points generated', withCommas(points)],
    ['Below the graph', withCommas(below)],
    ['Area of rectangle', shortNumber(area, 7)],
    ...(offset === 0 ? [] : [['yMin × width', shortNumber(offset, 7)] as const]),
    ['Estimate', measured(estimate)],
    ['Standard error', shortNumber(standardError, 2)],
    ['95% interval', interval.map(measured).join(' to ')],
    ['Reference value', reference === null ? 'none' : shortNumber(reference, 8)],
  ];
}

/** The sum that gives an estimate: "785 ÷ 1,000 × 4", and the rectangle's offset if it has one. */
export function workingOf({ points, below, area, offset }: Estimate): string {
  const added = offset === 0 ? '' : ` ${offset < 0 ? '−' : '+'} ${shortNumber(Math.abs(offset), 7)}`;
  return `${withCommas(below)} ÷ ${withCommas(points)} × ${shortNumber(area, 7)}${added}`;
}
