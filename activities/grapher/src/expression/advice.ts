import { didYouMean } from '@tortile/read';
import { constants, functions } from './library.ts';

/** What to type in place of a name that is not known. */
export function suggestionFor(name: string): string {
  if (/^[a-z]$/i.test(name) && !/[xe]/i.test(name)) return ' The variable is x.';
  if (/^x\d+$/.test(name)) return ` Did you mean "x**${name.slice(1, 9)}"?`;
  const isValue = (part: string): boolean => part === 'x' || constants.has(part);
  for (let cut = 1; cut < Math.min(name.length, 12); cut++) {
    const start = name.slice(0, cut),
      end = name.slice(cut);
    if (functions.has(start) && isValue(end)) return ` Did you mean "${start}(${end})"?`;
    if (isValue(start) && (isValue(end) || functions.has(end))) return ` Did you mean "${start}*${end}"?`;
  }
  const names = ['x', ...functions.keys(), ...constants.keys()];
  return didYouMean(name, names) || ' Use x, pi, e, and the functions of math, such as sqrt and sin.';
}

/** How to get a real value from a negative number to this power, if it is an odd root such as 1/3 or 2/5. */
export function rootAdvice(exponent: number): string | undefined {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;
  const root = isWhole(exponent) ? undefined : [3, 5, 7, 9].find((odd) => isWhole(exponent * odd));
  if (!root) return undefined;
  const times = Math.round(exponent * root);
  const fraction = `(${times}/${root})`;
  const cube = times === 1 ? 'cbrt(x)' : `cbrt(x)**${times}`;
  const real = root === 3 ? cube : `${times % 2 === 0 ? '' : 'sign(x)*'}abs(x)**${fraction}`;
  return `In Python a negative number to the power ${times}/${root} is complex. For the real root, write ${real} in place of x**${fraction}.`;
}
