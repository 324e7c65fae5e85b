const splitter = 2 ** 27 + 1;
const largestExponent = 1024;

/** What rounding took from the product of `a` and `b` (Dekker, 1971). */
function roundingOf(a: number, b: number, product: number): number {
  const aHigh = splitter * a - (splitter * a - a);
  const bHigh = splitter * b - (splitter * b - b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** A whole power by repeated squaring, with each rounding error carried along so that only the last one counts. */
function wholePower(base: number, exponent: number): number {
  const count = Math.abs(exponent);
  let high = base;
  let low = 0;
  for (let bit = 30 - Math.clz32(count); bit >= 0; bit--) {
    const squared = high * high;
    low = roundingOf(high, high, squared) + 2 * high * low;
    high = squared;
    if (((count >> bit) & 1) === 0) continue;
    high = squared * base;
    low = roundingOf(squared, base, high) + low * base;
  }
  if (exponent > 0) return high + low;
  const inverse = 1 / high;
  const product = inverse * high;
  return inverse + inverse * (1 - product - roundingOf(inverse, high, product) - inverse * low);
}

/** Python's `**`. JavaScript's can miss a whole power by its last digit: Node 20 gives 0.00009999999999999999 for `10 ** -4`. */
export function power(base: number, exponent: number): number {
  if (Math.abs(base) === 1 && Math.abs(exponent) === Infinity) return 1;
  if (!Number.isInteger(exponent) || exponent === 0 || Math.abs(exponent) > largestExponent) return base ** exponent;
  const exact = wholePower(base, exponent);
  if (Math.abs(exact) > 1e-280 && Math.abs(exact) < 1e280) return exact;
  // Near the ends of a float's range the errors cannot be carried, so the base's power of two is set aside.
  const twos = Math.round(Math.log2(Math.abs(base)));
  if (!(Math.abs(twos) < 1000 && Math.abs(twos * exponent) < 1600)) return base ** exponent;
  const half = Math.trunc((twos * exponent) / 2);
  return wholePower(base / 2 ** twos, exponent) * 2 ** half * 2 ** (twos * exponent - half);
}
