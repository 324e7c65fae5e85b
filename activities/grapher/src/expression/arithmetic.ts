import { power } from './power.ts';

/** Python's `%`: the result has the sign of the divisor. */
export function modulo(a: number, b: number): number {
  const rest = a % b;
  if (rest === 0) return b < 0 ? -0 : 0;
  return rest < 0 === b < 0 ? rest : rest + b;
}

/** Python's `//`. It agrees with `%`, so `1 // 0.1` is 9 although `1 / 0.1` rounds to 10. */
export function floorDivide(a: number, b: number): number {
  const rest = a % b;
  const quotient = (a - rest) / b - Number(rest !== 0 && rest < 0 !== b < 0);
  return quotient === 0 ? 0 * (a / b) : Math.round(quotient);
}

/** The nearest whole number, and the even one of two. */
export function roundHalfEven(value: number): number {
  const up = Math.round(value);
  return up - value === 0.5 && up % 2 !== 0 ? up - 1 : up;
}

/** Python's `round(value, digits)`, which rounds the exact binary value: 2.675 goes to 2.67. */
export function roundToDigits(value: number, digits: number): number {
  if (!Number.isInteger(digits)) return NaN;
  if (digits > 100 || !Number.isFinite(value)) return value;
  if (digits < -308) return 0;
  if (digits < 0) return roundHalfEven(value / power(10, -digits)) * power(10, -digits);
  const isTie = Math.abs((value * 2 ** digits) % 1) === 0.5;
  return isTie ? roundHalfEven(value * power(10, digits)) / power(10, digits) : Number(value.toFixed(digits));
}

/** What is left after taking away the nearest multiple of `b`, as IEEE 754 defines it. */
export function remainder(a: number, b: number): number {
  const size = Math.abs(b);
  const rest = Math.abs(a) % size;
  const goesUp = rest > size - rest || (rest === size - rest && Math.abs(a) % (2 * size) >= size);
  return copySign(1, a) * (goesUp ? rest - size : rest);
}

/** The size of one number with the sign of another. */
export function copySign(size: number, sign: number): number {
  return sign < 0 || Object.is(sign, -0) ? -Math.abs(size) : Math.abs(size);
}

const bits = new DataView(new ArrayBuffer(8));

/** The closest float to `from` on the side of `towards`. */
export function nextAfter(from: number, towards: number): number {
  if (Number.isNaN(from) || Number.isNaN(towards)) return NaN;
  if (from === towards) return towards;
  if (from === 0) return copySign(Number.MIN_VALUE, towards);
  bits.setFloat64(0, from);
  bits.setBigUint64(0, bits.getBigUint64(0) + (towards > from === from > 0 ? 1n : -1n));
  return bits.getFloat64(0);
}

/** The worth of a float's last bit. */
export function ulp(value: number): number {
  const size = Math.abs(value);
  if (size === Infinity) return size;
  return size === Number.MAX_VALUE ? size - nextAfter(size, 0) : nextAfter(size, Infinity) - size;
}

/** The greatest common divisor of two whole numbers. */
export function gcd(a: number, b: number): number {
  if (!Number.isInteger(a) || !Number.isInteger(b)) return NaN;
  while (b !== 0) [a, b] = [b, a % b];
  return Math.abs(a);
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

/** The ways to pick `k` of `n` things in order. */
export function permutations(n: number, k: number): number {
  if (!isCount(n) || !isCount(k)) return NaN;
  if (k > n) return 0;
  let ways = 1;
  for (let i = 0; i < k && ways < Infinity; i++) ways *= n - i;
  return ways;
}

/** The ways to pick `k` of `n` things in any order. */
export function combinations(n: number, k: number): number {
  if (!isCount(n) || !isCount(k)) return NaN;
  if (k > n) return 0;
  let ways = 1;
  for (let i = 0; i < Math.min(k, n - k) && ways < Infinity; i++) ways = Math.round((ways * (n - i)) / (i + 1));
  return ways;
}
