import { InputError, memo } from '@tortile/core';
import { listOf } from '@tortile/engine/rules';
import { compile, type Compiled } from '../expression/expression.ts';
import type { Range } from '../expression/operations.ts';
import { multipleOf, roundStep, shortNumber } from '../numbers.ts';
import type { Bounds, Integral, Rectangle } from '../types.ts';
import { type Study, study } from './study.ts';

/** An integral that has been read and studied. */
export interface Problem {
  readonly f: Compiled;
  readonly rectangle: Rectangle;
  readonly reference: number | null;
  readonly poles: readonly number[];
  readonly warnings: readonly string[];
}

/** The largest size of a bound, which keeps every area finite. */
export const largestBound = 1e150;

/** The least width of a range beside the size of its ends, which leaves digits to tell its points apart. */
const finestShare = 1e-12;

/** Whether a range has room for points. */
export function isWideEnough(low: number, high: number): boolean {
  return high - low >= Math.max(1 / largestBound, finestShare * Math.max(-low, high));
}

/**
 * The value of a number typed as an expression, such as `2*pi`. Throws an `InputError` that begins with
 * `name` unless it is finite.
 */
export function readNumber(typed: number | string, name: string): number {
  let value = typed;
  try {
    if (typeof value === 'string') value = compile(value.replace(/\binfinity\b/gi, 'inf'), false).run(1)[0];
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
  if (Number.isFinite(value)) return value + 0;
  throw new InputError(`${name} is ${Number.isNaN(value) ? 'undefined' : 'infinite'}. Give a finite number.`);
}

const readBound = (axis: string, bound: number | string, side: number): number =>
  readNumber(bound, `the ${side ? 'upper' : 'lower'} ${axis} bound`);

function readRange(axis: string, bounds: Bounds): Range {
  const [low, high] = bounds.map((bound, i) => readBound(axis, bound, i));
  const range = `the ${axis} range ${shortNumber(low, 15)}:${shortNumber(high, 15)}`;
  if (low > high) throw new InputError(`${range} is reversed. Put the lower bound first.`);
  if (low === high) throw new InputError(`${range} is empty. Give two different bounds.`);
  if (Math.max(-low, high) > largestBound) throw new InputError(`${range} is too large. Keep within ±1e150.`);
  if (!isWideEnough(low, high)) throw new InputError(`${range} is too narrow for a computer's numbers. Widen it.`);
  return { low, high };
}

const sizeOf = ({ low, high }: Range): number => Math.max(-low, high);

/** Round bounds that hold the graph and the x axis, so that the rectangle stands on the axis where it can. */
function heightsFor({ values, usualValues, poles, isBounded, reference }: Study): [number, number] {
  const isRunaway = reference === null && !isBounded && values && sizeOf(values) > 100 * sizeOf(usualValues);
  const held = poles.length > 0 || isRunaway || !values ? usualValues : values;
  const low = Math.max(-largestBound, Math.min(0, held.low)),
    high = Math.min(largestBound, Math.max(0, held.high));
  if (!isWideEnough(low, high)) return [0, 1];
  const step = roundStep((high - low) / 20);
  return [multipleOf(step, Math.floor(low / step + 1e-9)), multipleOf(step, Math.ceil(high / step - 1e-9))];
}

/** The y bounds, with a found one for each that is blank. A found one always lies beyond the one that is given. */
function filledIn(typed: Bounds, [low, high]: readonly [number, number]): Bounds {
  const [bottom, top] = typed.map((bound, i) => (`${bound}`.trim() === '' ? undefined : readBound('y', bound, i)));
  const height = Math.max(high - low, Math.abs(bottom ?? top ?? 0));
  return [
    bottom ?? (top === undefined || isWideEnough(low, top) ? low : top - height),
    top ?? (bottom === undefined || isWideEnough(bottom, high) ? high : bottom + height),
  ];
}

function fewOf(items: readonly string[]): string {
  return listOf(items.length > 3 ? [...items.slice(0, 3), 'elsewhere'] : items);
}

function warningsOf(
  f: Compiled,
  { values, gaps, poles, isBounded, reference }: Study,
  { xMin, xMax, yMin, yMax }: Rectangle,
): string[] {
  // A power of ten, so that every digit that is shown is right.
  const step = Number(`1e${Math.floor(Math.log10((xMax - xMin) * 1.001e-5))}`);
  const place = (x: number): string => shortNumber(multipleOf(step, Math.round(x / step)), 15);
  const warnings: string[] = [];
  if (poles.length > 0) {
    const where = fewOf(poles.map((x) => `x = ${place(x)}`));
    warnings.push(`f has ${poles.length > 1 ? 'poles' : 'a pole'} at ${where}, so the integral may not exist.`);
  } else if (reference === null && isBounded) {
    warnings.push('Quadrature does not converge here, since f changes too often, so there is no reference value.');
  } else if (reference === null) {
    warnings.push('Quadrature does not converge here, so there is no reference value, and the integral may not exist.');
  }
  if (gaps.length > 0) {
    const where = fewOf(gaps.map(([from, to]) => `from x = ${place(from)} to ${place(to)}`));
    const advice = gaps
      .slice(0, 3)
      .map(([from, to]) => f.adviceAt?.((from + to) / 2))
      .find(Boolean);
    warnings.push(`f is undefined ${where}. It counts as 0 there.${advice ? ` ${advice}` : ''}`);
  }
  const low = Math.min(values?.low ?? 0, gaps.length > 0 ? 0 : Infinity),
    high = Math.max(values?.high ?? 0, gaps.length > 0 ? 0 : -Infinity);
  const slack = (yMax - yMin) * 1e-9;
  if (low < yMin - slack || high > yMax + slack) {
    const reach = poles.length > 0 ? '' : ` Here f runs from ${shortNumber(low)} to ${shortNumber(high)}.`;
    warnings.push(`The graph leaves the rectangle, so the estimate is not the whole integral.${reach}`);
  }
  return warnings;
}

const compileOnce = memo((source: string) => compile(source), 4);
const studyOnce = memo((f: Compiled, low: number, high: number) => study(f, { low, high }), 4);
const problemOf = memo((f: Compiled, studied: Study, xMin: number, xMax: number, yMin: number, yMax: number) => {
  const rectangle = { xMin, xMax, yMin, yMax };
  return {
    f,
    rectangle,
    reference: studied.reference,
    poles: studied.poles,
    warnings: warningsOf(f, studied, rectangle),
  };
}, 4);

/** Reads and studies an integral. The same integral gives the same object, so views can be reused. */
export function readProblem({ expression, x, y = ['', ''] }: Integral): Problem {
  const f = compileOnce(expression);
  const across = readRange('x', x);
  const studied = studyOnce(f, across.low, across.high);
  const up = readRange('y', filledIn(y, heightsFor(studied)));
  return problemOf(f, studied, across.low, across.high, up.low, up.high);
}
