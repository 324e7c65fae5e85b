import { floorDivide, modulo } from './arithmetic.ts';
import { power } from './power.ts';

/** The numbers from `low` to `high`. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/**
 * Fills `out` from its arguments, place by place, with NaN for undefined. The cheapest kernels take four places
 * at a turn, which halves their time, so a block's length is a multiple of four.
 */
export type Kernel = (count: number, out: Float64Array, a: Float64Array, b: Float64Array, c: Float64Array) => void;

/**
 * One step of arithmetic on one or two numbers. It is taken to rise or fall steadily in each of them,
 * apart from what `turns`, `steps` and `across` say. That is all that `enclose` needs to bound it.
 */
export interface Operation {
  /** The value by IEEE 754, infinities included. */
  readonly value: (a: number, b: number) => number;
  /** Whether it may overflow to infinity. Elsewhere Python raises an error. */
  readonly overflows?: boolean;
  /** A loop of its own, where speed matters: the shared loop's call cannot be inlined. */
  readonly kernel?: Kernel;
  /** Its time at worst, counted in additions. Unless given, that is 1 with a kernel and 6 without. */
  readonly effort?: number;
  /** The values of an argument, within a range, at which it turns round or its domain ends. */
  readonly turns?: (range: Range) => readonly number[];
  /** Whether it changes only by jumps. */
  readonly steps?: boolean;
  /** Its bounds, if these arguments hold a jump or a pole. */
  readonly across?: (a: Range, b: Range) => Range | false;
}

export const everything: Range = { low: -Infinity, high: Infinity };

export const holds = ({ low, high }: Range, value: number): boolean => low <= value && value <= high;

/** The `turns` of an operation that has only a few. */
export const turnsAt =
  (...places: number[]) =>
  (range: Range): number[] =>
    places.filter((place) => holds(range, place));

/** An operation's value as Python gives it, with NaN where Python raises an error. */
export function strictValue({ value, overflows }: Operation, a: number, b: number): number {
  if (Number.isNaN(a) || Number.isNaN(b)) return NaN;
  const result = value(a, b);
  return overflows || Number.isFinite(result) || !Number.isFinite(a) || !Number.isFinite(b) ? result : NaN;
}

/** A remainder, which jumps wherever its whole quotient does. */
export function remainderOperation(value: Operation['value'], whole: (quotient: number) => number): Operation {
  const across = (a: Range, b: Range): Range | false => {
    const quotients = [a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high].map(whole);
    const high = Math.max(-b.low, b.high);
    return (holds(b, 0) || quotients.some((quotient) => quotient !== quotients[0])) && { low: -high, high };
  };
  return { value, across, effort: 100 };
}

const poleOfDivision = (_: Range, divisor: Range): Range | false => holds(divisor, 0) && everything;

const comparison = (test: (a: number, b: number) => boolean): Operation => ({
  value: (a, b) => Number(test(a, b)),
  steps: true,
  across: (a, b) => a.low <= b.high && b.low <= a.high && (a.low < a.high || b.low < b.high) && { low: 0, high: 1 },
});

export const comparisons: Readonly<Record<string, Operation>> = {
  '<': comparison((a, b) => a < b),
  '<=': comparison((a, b) => a <= b),
  '>': comparison((a, b) => a > b),
  '>=': comparison((a, b) => a >= b),
  '==': comparison((a, b) => a === b),
  '!=': comparison((a, b) => a !== b),
};

export const operators: Readonly<Record<string, Operation>> = {
  '+': {
    value: (a, b) => a + b,
    overflows: true,
    kernel(count, out, a, b) {
      for (let i = 0; i < count; i += 4) {
        out[i] = a[i] + b[i];
        out[i + 1] = a[i + 1] + b[i + 1];
        out[i + 2] = a[i + 2] + b[i + 2];
        out[i + 3] = a[i + 3] + b[i + 3];
      }
    },
  },
  '-': {
    value: (a, b) => a - b,
    overflows: true,
    kernel(count, out, a, b) {
      for (let i = 0; i < count; i += 4) {
        out[i] = a[i] - b[i];
        out[i + 1] = a[i + 1] - b[i + 1];
        out[i + 2] = a[i + 2] - b[i + 2];
        out[i + 3] = a[i + 3] - b[i + 3];
      }
    },
  },
  '*': {
    value: (a, b) => a * b,
    overflows: true,
    kernel(count, out, a, b) {
      for (let i = 0; i < count; i += 4) {
        out[i] = a[i] * b[i];
        out[i + 1] = a[i + 1] * b[i + 1];
        out[i + 2] = a[i + 2] * b[i + 2];
        out[i + 3] = a[i + 3] * b[i + 3];
      }
    },
  },
  '/': {
    value: (a, b) => (b === 0 ? NaN : a / b),
    overflows: true,
    across: poleOfDivision,
    kernel(count, out, a, b) {
      for (let i = 0; i < count; i++) out[i] = b[i] === 0 ? NaN : a[i] / b[i];
    },
  },
  '//': { value: floorDivide, effort: 100, overflows: true, steps: true, across: poleOfDivision },
  '%': remainderOperation(modulo, Math.floor),
  '**': {
    value: power,
    effort: 30,
    turns: turnsAt(0),
    across: (base, exponent) => holds(base, 0) && exponent.low < 0 && everything,
  },
};

export const negate: Operation = {
  value: (a) => -a,
  kernel(count, out, a) {
    for (let i = 0; i < count; i++) out[i] = -a[i];
  },
};

/** `a ** 2` as one multiplication. Unlike `a * a`, it is an error if it overflows. */
export const square: Operation = {
  value: (a) => a * a,
  turns: turnsAt(0),
  kernel(count, out, a) {
    let sum = 0;
    for (let i = 0; i < count; i += 4) {
      const first = a[i],
        second = a[i + 1],
        third = a[i + 2],
        fourth = a[i + 3];
      sum +=
        (out[i] = first * first) +
        (out[i + 1] = second * second) +
        (out[i + 2] = third * third) +
        (out[i + 3] = fourth * fourth);
    }
    if (sum < Infinity) return;
    for (let i = 0; i < count; i++) if (out[i] === Infinity && Number.isFinite(a[i])) out[i] = NaN;
  },
};
