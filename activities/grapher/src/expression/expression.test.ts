import { readFileSync } from 'node:fs';
import { InputError } from '@tortile/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile, parseExpression } from './expression.ts';

const { cases } = JSON.parse(readFileSync(new URL('../../fixtures/cpython.json', import.meta.url), 'utf8'));

describe('as Python means it', () => {
  test('agrees with CPython on every function, and on seeded random expressions', () => {
    const differs = ([text, x, expected]) => {
      const value = parseExpression(text).at(x);
      if (value === null || expected === null) return value !== expected;
      return Math.abs(value - expected) > 1e-11 * Math.abs(expected) + 1e-14;
    };
    expect(cases.length).toBeGreaterThan(1500);
    expect(cases.filter(differs)).toEqual([]);
  });

  test.each([
    ['1 // x', 0.1, 9],
    ['round(x, 2)', 2.675, 2.67],
    ['round(x, 2)', 0.125, 0.12],
    ['0 if x == 0 else 1/x', 0, 0],
    ['x > 0 and log(x)', -1, 0],
    ['2 < x < 1/0', 1, 0],
    ['(1/x)**0', 0, null],
    ['1/exp(x)', 1000, null],
    ['min(x, inf)', 4, 4],
    ['factorial(x) + comb(x, 2) + perm(x, 2)', 5, 150],
    ['gcd(x, 18) + lcm(x, 18) + isqrt(x)', 12, 45],
    ['factorial(x)', 2.5, null],
    ['np.where(x > 0, np.maximum(x, 5), 0) + np.clip(x, 0, 1) + numpy.sign(x)', 2, 7],
    ['math.nextafter(x, 2)', 1.0, 1.0000000000000002],
    ['math.nextafter(x, 0)', -1.0, -0.9999999999999999],
    ['math.nextafter(x, -math.inf)', 0.0, -5e-324],
    ['math.nextafter(x, x)', 3.0, 3.0],
    ['math.ulp(x)', -1.0, 2.220446049250313e-16],
    ['math.ulp(x)', 0.0, 5e-324],
    ['math.ulp(x)', 1.7976931348623157e308, 1.99584030953472e292],
    ['0x10 + ldexp(x, 3)', 1, 24],
  ])('%s at %d is %s', (text, x, value) => expect(parseExpression(text).at(x)).toBe(value));

  test('whole powers are right to the last digit', () => {
    const tenTo = parseExpression('10**x');
    for (let n = -307; n <= 308; n++) expect(tenTo.at(n)).toBe(Number(`1e${n}`));
    for (const base of [3, -7, 11])
      for (let n = 0; n < 200; n++) expect(parseExpression(`x**${n}`).at(base)).toBe(Number(BigInt(base) ** BigInt(n)));
  });

  test('an odd root of a negative number is undefined, and says what to type', () => {
    expect(parseExpression('x^(1/3)').adviceAt(-8)).toContain('write cbrt(x) in place');
    expect(parseExpression('(-8)**(2/3)').adviceAt(0)).toContain('cbrt(x)**2');
    expect(parseExpression('x**0.2').adviceAt(-1)).toContain('sign(x)*abs(x)**(1/5)');
    for (const text of ['x**0.5', '(-x)**(1/3) + log(x)']) expect(parseExpression(text).adviceAt(-8)).toBeUndefined();
  });

  test('a block gives what single values give', () => {
    for (const [text] of cases.slice(-200)) {
      const f = compile(text);
      const xs = [-2, -0.5, 0, 0.25, 1, 3, 7];
      f.xs.set(xs);
      const block = [...f.run(xs.length).subarray(0, xs.length)].map((y) => (Number.isFinite(y) ? y : NaN));
      expect(block, text).toEqual(xs.map(f.value));
    }
  });
});

test.each([
  ['x^2', 'x**2', 9],
  ['2x', '2*x', 6],
  ['3(x+1)', '3*(x + 1)', 12],
  ['(x+1)(x-1)x', '(x + 1)*(x - 1)*x', 24],
  ['y = 2x² − 1', '2*x**2 - 1', 17],
  ['f(x) = -x²', '-x**2', -9],
  ['lambda x: 3x⁻¹  # a comment', '3*x**-1', 1],
  ['ln(e) × π ÷ π', 'log(e)*pi/pi', 1],
  ['1/2x', '1/2*x', 1.5],
  ['2^2x', '2**2*x', 12],
  ['2e1x', '2e1*x', 60],
  ['x²^2', '(x**2)**2', 81],
  ['√(x+1) + 2|1-|x||', 'sqrt(x + 1) + 2*abs(1 - abs(x))', 6],
  ['cos 2πx cos 0', 'cos(2*pi*x)*cos(0)', 1],
  ['sqrt^2(x+1)', 'sqrt(x + 1)**2', 4],
  ['-abs²x cos^(3) 0', '-abs(x)**2*cos(0)**3', -9],
  ['abs^3(x)^2', '(abs(x)**3)**2', 729],
  ['1 ≤ x ≤ 3', '1 <= x <= 3', 1],
])('reads %s as %s', (typed, text, value) => {
  const f = parseExpression(typed);
  expect([f.text, f.at(3)]).toEqual([text, value]);
});

describe('bad input', () => {
  test.each([
    ['', 'column 1: this is empty'],
    ['x +', 'column 4: expected a number, x or a function, but the expression ends'],
    ['y = 2 * (x', 'column 9: this "(" is never closed'],
    ['x)', 'column 2: this ")" closes nothing'],
    ['x 2', 'column 3: expected an operator'],
    ['1,5', 'column 2: a comma'],
    ['x if x', 'column 7: expected "else"'],
    ['1 + math.sqr(x)', 'column 5: unknown name "sqr". Did you mean "sqrt"?'],
    ['sinx', 'Did you mean "sin(x)"?'],
    ['t**2', 'The variable is x.'],
    ['sin * x', 'column 1: sin needs brackets'],
    ['sin^-1(x)', 'Write asin(x) for the inverse, or 1/sin(x)'],
    ['tan⁻¹x', 'Write atan(x) for the inverse'],
    ['atan2(x)', 'atan2 takes 2 arguments, but has 1'],
    ["__import__('os')", 'column 1: unknown name "__import__"'],
    ['x.constructor', 'column 2: "." has no meaning here'],
    ['constructor(x)', 'unknown name "constructor"'],
    ['math.__proto__', 'unknown name "__proto__"'],
  ])('%s', (typed, message) => expect(() => parseExpression(typed)).toThrow(message));

  test('takes 10,000 characters and 200 levels, and no more', () => {
    expect(parseExpression(`${'x+'.repeat(4999)}10`).at(1)).toBe(5009);
    expect(() => parseExpression(`${'x+'.repeat(5000)}1`)).toThrow('at most 10,000 characters');
    for (const [open, close] of [
      ['(', ')'],
      ['abs(', ')'],
      ['-', ''],
      ['x**', ''],
      ['0 if 0 else ', ''],
      ['√', ''],
    ]) {
      const nested = (depth) => open.repeat(depth) + 'x' + close.repeat(depth);
      expect(parseExpression(nested(200)).at(1)).toBe(1);
      expect(() => parseExpression(nested(201))).toThrow('more than 200 levels');
    }
  });

  test('any text is refused plainly, or has a reading that means the same', () => {
    const word = fc.constantFrom(
      ...'x 2 .5 e ( ) ( ) | + - * / ** ^ ² ⁻¹ < , sin min π √ if else not or . = 1e'.split(' '),
      ' ',
    );
    const words = fc.array(word, { maxLength: 7 }).map((list) => list.join(''));
    const check = (typed) => {
      let f;
      try {
        f = parseExpression(typed);
      } catch (error) {
        return error instanceof InputError;
      }
      expect(parseExpression(f.text).at(1.7)).toBe(f.at(1.7));
    };
    fc.assert(fc.property(fc.oneof(words, words, words, fc.string({ unit: 'binary' })), check), { numRuns: 4000 });
  });
});

test('bounds over a stretch hold every value in it', () => {
  const escapes = cases.filter(([text, x]) => {
    const f = compile(text);
    const { low, high } = f.enclose(x - 0.013, x + 0.021);
    return [-0.013, -0.004, 0.007, 0.021].some((dx) => f.value(x + dx) < low || f.value(x + dx) > high);
  });
  expect(escapes).toEqual([]);
});
