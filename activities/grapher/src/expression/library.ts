import {
  combinations,
  copySign,
  gcd,
  nextAfter,
  permutations,
  remainder,
  roundHalfEven,
  roundToDigits,
  ulp,
} from './arithmetic.ts';
import {
  comparisons,
  everything,
  holds,
  type Operation,
  operators,
  type Range,
  remainderOperation,
  square,
  turnsAt,
} from './operations.ts';
import type { Program } from './program.ts';
import { erf, erfc, gamma, logGamma } from './special.ts';

/** A function that an expression can call: how many arguments it takes, and the steps that it adds to a program. */
export interface Callable {
  readonly least: number;
  readonly most: number;
  build(program: Program, places: readonly number[]): number;
}

const callable = (least: number, most: number, build: Callable['build']): Callable => ({ least, most, build });
const unary = (operation: Operation): Callable => callable(1, 1, (program, [a]) => program.apply(operation, a));
const binary = (operation: Operation): Callable => callable(2, 2, (program, [a, b]) => program.apply(operation, a, b));
const steady = (value: (a: number) => number, ...turns: number[]): Callable =>
  unary({ value, turns: turnsAt(...turns) });

/** Python gives these as integers, which have no −0 and no infinity. */
const whole = (round: (a: number) => number): Operation => ({
  value: (a) => (Number.isFinite(a) ? round(a) + 0 : NaN),
  steps: true,
});

const folded = (operation: Operation, least: number): Callable =>
  callable(least, Infinity, (program, places) =>
    (places.length > 1 ? places : [...places, program.constant(0)]).reduce((a, b) => program.apply(operation, a, b)),
  );

const oneOrTwo = (one: Operation, two: Operation): Callable =>
  callable(1, 2, (program, [a, b]) => program.apply(b === undefined ? one : two, a, b));

/** The first two of `offset + kπ` in a range: enough to hold both a crest and a trough. */
function everyHalfTurn({ low, high }: Range, offset: number): number[] {
  if (high - low > 7) return [offset, offset + Math.PI];
  const first = offset + Math.PI * Math.ceil((low - offset) / Math.PI);
  return [first, first + Math.PI].filter((place) => place <= high);
}

const sin: Operation = {
  value: Math.sin,
  effort: 40,
  turns: (range) => everyHalfTurn(range, Math.PI / 2),
  kernel(count, out, a) {
    for (let i = 0; i < count; i++) out[i] = Math.sin(a[i]);
  },
};
const cos: Operation = {
  value: Math.cos,
  effort: 40,
  turns: (range) => everyHalfTurn(range, 0),
  kernel(count, out, a) {
    for (let i = 0; i < count; i++) out[i] = Math.cos(a[i]);
  },
};
const tan: Operation = {
  value: Math.tan,
  effort: 40,
  across: ({ low, high }) => (high - low > 3 || Math.tan(low) > Math.tan(high)) && everything,
};
const sqrt: Operation = {
  value: Math.sqrt,
  turns: turnsAt(0),
  kernel(count, out, a) {
    for (let i = 0; i < count; i++) out[i] = Math.sqrt(a[i]);
  },
};

/** A logarithm, which is undefined from `edge` down. */
const logarithm = (value: (a: number) => number, edge: number = 0): Operation => ({ value, turns: turnsAt(edge) });
const log = logarithm(Math.log);
const min: Operation = { value: Math.min };
const max: Operation = { value: Math.max };
const factorial: Operation = { value: (n) => permutations(n, n), effort: 50, steps: true };

/** Between two poles `logGamma` is convex, so dropping the higher third closes in on its one turn. */
function turnOfGamma({ low, high }: Range): number {
  for (let step = 0; step < 16; step++) {
    const third = (high - low) / 3;
    if (logGamma(low + third) < logGamma(high - third)) high -= third;
    else low += third;
  }
  return (low + high) / 2;
}

const gammaLike = (value: (a: number) => number): Callable =>
  unary({
    value,
    effort: 60,
    turns: (range) => [turnOfGamma(range)],
    across: ({ low, high }) => Math.ceil(low) <= Math.min(0, high) && everything,
  });

const reciprocal = (operation: Operation): Callable =>
  callable(1, 1, (program, [a]) => program.apply(operators['/'], program.constant(1), program.apply(operation, a)));

const python: Record<string, Callable> = {
  sin: unary(sin),
  cos: unary(cos),
  tan: unary(tan),
  sqrt: unary(sqrt),
  exp: steady(Math.exp),
  log: callable(1, 2, (program, places) =>
    places.map((a) => program.apply(log, a)).reduce((a, base) => program.apply(operators['/'], a, base)),
  ),
  log2: unary(logarithm(Math.log2)),
  log10: unary(logarithm(Math.log10)),
  log1p: unary(logarithm(Math.log1p, -1)),
  exp2: steady((a) => 2 ** a),
  expm1: steady(Math.expm1),
  cbrt: steady(Math.cbrt),
  pow: binary(operators['**']),
  abs: steady(Math.abs, 0),
  min: folded(min, 2),
  max: folded(max, 2),
  round: oneOrTwo(whole(roundHalfEven), { value: roundToDigits, effort: 400, steps: true }),
  floor: unary(whole(Math.floor)),
  ceil: unary(whole(Math.ceil)),
  trunc: unary(whole(Math.trunc)),
  float: steady((a) => a),
  bool: callable(1, 1, (program, [a]) => program.apply(comparisons['!='], a, program.constant(0))),
  asin: steady(Math.asin, -1, 1),
  acos: steady(Math.acos, -1, 1),
  atan: steady(Math.atan),
  atan2: binary({
    value: Math.atan2,
    turns: turnsAt(0),
    across: (y, x) => holds(y, 0) && x.low <= 0 && { low: -Math.PI, high: Math.PI },
  }),
  sinh: steady(Math.sinh),
  cosh: steady(Math.cosh, 0),
  tanh: steady(Math.tanh),
  asinh: steady(Math.asinh),
  acosh: steady(Math.acosh, 1),
  atanh: steady(Math.atanh, -1, 1),
  degrees: unary({ value: (a) => a * (180 / Math.PI), overflows: true }),
  radians: steady((a) => a * (Math.PI / 180)),
  hypot: folded({ value: Math.hypot, turns: turnsAt(0), overflows: true }, 1),
  erf: unary({ value: erf, effort: 80 }),
  erfc: unary({ value: erfc, effort: 80 }),
  gamma: gammaLike(gamma),
  lgamma: gammaLike(logGamma),
  fmod: binary(remainderOperation((a, b) => a % b, Math.trunc)),
  remainder: binary(remainderOperation(remainder, Math.round)),
  copysign: binary({
    value: copySign,
    turns: turnsAt(0),
    across: ({ low, high }, sign) => holds(sign, 0) && { low: Math.min(low, -high), high: Math.max(-low, high) },
  }),
  ldexp: binary({ value: (a, n) => (Number.isInteger(n) ? a * 2 ** n : NaN) }),
  nextafter: binary({ value: nextAfter, effort: 30, overflows: true }),
  ulp: unary({ value: ulp, effort: 30, turns: turnsAt(0), steps: true }),
  factorial: unary(factorial),
  perm: oneOrTwo(factorial, { value: permutations, effort: 50, steps: true }),
  comb: binary({ value: combinations, effort: 800, steps: true }),
  gcd: folded({ value: gcd, effort: 200, steps: true }, 1),
  lcm: folded({ value: (a, b) => Math.abs(a * b) / Math.max(1, gcd(a, b)), effort: 200, steps: true }, 2),
  isqrt: unary({ value: (n) => (Number.isInteger(n) ? Math.floor(Math.sqrt(n)) : NaN), steps: true }),
  isfinite: unary({ value: (a) => Number(Number.isFinite(a)), steps: true }),
  isinf: unary({ value: (a) => Number(!Number.isFinite(a)), steps: true }),
  isnan: unary({ value: () => 0, steps: true }),
  isclose: binary({
    ...comparisons['=='],
    value: (a, b) => Number(a === b || Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b)) <= 1e-9),
  }),
};

const others: Record<string, Callable> = {
  ln: unary(log),
  sec: reciprocal(cos),
  csc: reciprocal(sin),
  cot: reciprocal(tan),
  sign: unary({ value: Math.sign, steps: true }),
  square: unary(square),
  mod: binary(operators['%']),
  where: callable(3, 3, (program, [a, b, c]) => program.choose(a, b, c)),
  clip: callable(3, 3, (program, [a, low, high]) => program.apply(min, program.apply(max, a, low), high)),
};

const synonyms = {
  int: 'trunc',
  fabs: 'abs',
  absolute: 'abs',
  power: 'pow',
  minimum: 'min',
  maximum: 'max',
  rint: 'round',
  deg2rad: 'radians',
  rad2deg: 'degrees',
  arcsin: 'asin',
  arccos: 'acos',
  arctan: 'atan',
  arctan2: 'atan2',
  arcsinh: 'asinh',
  arccosh: 'acosh',
  arctanh: 'atanh',
};

/** Every function by name. A map, so that no name can reach an object's own members. */
export const functions: ReadonlyMap<string, Callable> = new Map([
  ...Object.entries({ ...python, ...others }),
  ...Object.entries(synonyms).map(([name, same]) => [name, python[same]] as const),
]);

export const constants: ReadonlyMap<string, number> = new Map(
  Object.entries({ pi: Math.PI, e: Math.E, tau: 2 * Math.PI, inf: Infinity, nan: NaN, True: 1, False: 0 }),
);
