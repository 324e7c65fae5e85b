import { clamp } from '@tortile/engine/rules';
import { rootAdvice } from './advice.ts';
import { enclose, type Enclosure } from './enclose.ts';
import { type Kernel, type Operation, strictValue } from './operations.ts';
import { parse } from './parse.ts';
import { placeOfX, type Step } from './program.ts';

/** A function of x that has been read. */
export interface Expression {
  /** How it was read, in Python's syntax: `2x²` gives `2*x**2`. */
  readonly text: string;
  /** Its value, or null where Python would raise an error or give no finite real number. */
  at(x: number): number | null;
  /** What to type instead, if it is undefined at x only by Python's rules, as `x^(1/3)` is below 0. */
  readonly adviceAt?: (x: number) => string | undefined;
}

/** An expression with the fast ways to run it. */
export interface Compiled extends Expression {
  /** The work of bounding it over a stretch, counted in plain steps. */
  readonly cost: number;
  /** The time that one value takes at worst, counted in additions. */
  readonly effort: number;
  /** Where `run` takes its values of x from. */
  readonly xs: Float64Array;
  /** The values at the first `count` of `xs`, not finite where undefined. The next call overwrites them. */
  run(count: number): Float64Array;
  /** One value, NaN where undefined. */
  value(x: number): number;
  enclose(low: number, high: number): Enclosure;
}

const chooseKernel: Kernel = (count, out, test, chosen, other) => {
  for (let i = 0; i < count; i++) out[i] = Number.isNaN(test[i]) ? NaN : test[i] === 0 ? other[i] : chosen[i];
};

function sharedKernel(operation: Operation): Kernel {
  return (count, out, a, b) => {
    for (let i = 0; i < count; i++) out[i] = strictValue(operation, a[i], b[i]);
  };
}

/** Gives each step a block of numbers. Blocks are small enough to stay in the processor's cache. */
function allocate(steps: readonly Step[]): Float64Array[] {
  const size = 32 * clamp(Math.floor(2 ** 14 / steps.length), 1, 16);
  const memory = new Float64Array(size * steps.length);
  return steps.map((step, place) =>
    memory.subarray(place * size, (place + 1) * size).fill(step.type === 'constant' ? step.value : 0),
  );
}

function effortOf(step: Step): number {
  if (step.type !== 'apply') return Number(step.type !== 'constant');
  return step.operation.effort ?? (step.operation.kernel ? 1 : 6);
}

/** Reads an expression. Without `allowsX` it must be a constant. */
export function compile(source: string, allowsX: boolean = true): Compiled {
  const { steps, powers, place: result, text } = parse(source, allowsX);
  const blocks = allocate(steps);
  const calls = steps.flatMap((step, place) => {
    if (step.type === 'x' || step.type === 'constant') return [];
    const kernel = step.type === 'choose' ? chooseKernel : (step.operation.kernel ?? sharedKernel(step.operation));
    const c = blocks[step.type === 'choose' ? step.c : step.a];
    return [{ kernel, out: blocks[place], a: blocks[step.a], b: blocks[step.b ?? step.a], c }];
  });
  const xs = blocks[placeOfX];
  const run = (count: number): Float64Array => {
    for (const { kernel, out, a, b, c } of calls) kernel(count, out, a, b, c);
    return blocks[result];
  };
  const value = (x: number): number => {
    xs[0] = x;
    const y = run(1)[0];
    return Number.isFinite(y) ? y : NaN;
  };
  const at = (x: number): number | null => {
    const y = value(x);
    return Number.isNaN(y) ? null : y + 0;
  };
  const adviceAt = (x: number): string | undefined =>
    at(x) === null
      ? powers.map(({ base, exponent }) => (blocks[base][0] < 0 ? rootAdvice(exponent) : undefined)).find(Boolean)
      : undefined;
  const effort = steps.reduce((sum, step) => sum + effortOf(step), 0);
  return {
    text,
    cost: Math.max(calls.length + 1, effort / 16),
    effort,
    adviceAt,
    xs,
    run,
    value,
    at,
    enclose: (low, high) => enclose(steps, result, low, high),
  };
}

/**
 * Reads a function of x, as Python means it or as people write it. Nothing but arithmetic is ever run.
 * Throws an `InputError` with the column of the first fault.
 *
 *     parseExpression('y = 3x²').at(2); // 12
 */
export function parseExpression(source: string): Expression {
  const { text, at, adviceAt } = compile(source);
  return { text, at, adviceAt };
}
