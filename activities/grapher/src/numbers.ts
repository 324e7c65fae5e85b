import { clamp } from '@tortile/engine/rules';

/** A number to so many significant digits, with no trailing zeros: 2.5, 1e-7, 3.1e+12. */
export function shortNumber(value: number, digits: number = 6): string {
  const rounded = Number(value.toPrecision(digits));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-5 && Math.abs(rounded) < 10 ** Math.max(7, digits));
  return isPlain ? `${rounded}` : rounded.toExponential().replace('+', '');
}

/** A number with as many digits as its error leaves meaning in: the error's first two. */
export function measuredNumber(value: number, error: number): string {
  const place = Math.floor(Math.log10(error)) - 1;
  if (place <= 0 && place >= -9 && Math.abs(value) < 1e9) return value.toFixed(-place).replace(/^-(?=[0.]+$)/, '');
  return shortNumber(value, clamp(Math.floor(Math.log10(Math.abs(value))) - place + 1 || 6, 1, 15));
}

/** The smallest of 1, 2 and 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = Number(`1e${Math.floor(Math.log10(least))}`);
  return power * ([1, 2, 5].find((factor) => factor * power >= least * (1 - 1e-9)) ?? 10);
}

/** A whole number of steps, without the stray digits of 3 × 0.1. */
export function multipleOf(step: number, count: number): number {
  return Number((step * count).toPrecision(15)) + 0;
}

/** Round values from `low` to `high`, at most about `most` of them. */
export function ticks(low: number, high: number, most: number): number[] {
  const step = roundStep((high - low) / Math.max(1, most));
  const first = Math.ceil(low / step - 1e-9);
  const count = clamp(Math.floor(high / step + 1e-9) - first + 1 || 0, 0, most + 2);
  return Array.from({ length: count }, (_, i) => multipleOf(step, first + i));
}
