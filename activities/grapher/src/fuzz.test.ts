// FUZZ_RUNS and SEED make a longer or another run.
import { InputError } from '@tortile/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { functions } from './expression/library.ts';
import { integrate, parseExpression } from './index.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
const timeout = Math.max(120_000, numRuns * 50);

const single = [...functions].filter(([, { least }]) => least === 1).map(([name]) => name);
const double = [...functions].filter(([, { least, most }]) => least <= 2 && most >= 2).map(([name]) => name);
const { expression } = fc.letrec((tie) => {
  const part = tie('expression');
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((each) => (typeof each === 'string' ? fc.constant(each) : each)))
      .map((texts) => texts.join(''));
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        'x',
        'x',
        'x',
        '2x',
        '(1-x)',
        '0',
        '2',
        '-3',
        '.5',
        '(1/3)',
        '1e300',
        '1e-300',
        'pi',
        'inf',
        'x²',
      ),
      joined(part, fc.constantFrom('+', '-', '*', '/', '//', '%', '^', '**-', '<', ' and '), part),
      joined(fc.constantFrom(...single), fc.constantFrom('(', '(', '^2(', '³('), part, ')'),
      joined(fc.constantFrom(...double), '(', part, ',', part, ')'),
      joined('(', part, ' if ', part, ' else ', part, ')'),
      joined('(|', part, '|)'),
    ),
  };
});

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

test('a damaged expression is refused plainly, or means what its reading means', { timeout }, () => {
  const piece = fc.constantFrom('', '', ...'()|^²⁻.,e_√ #=\n\ud83d', '**', 'sin', 'not ', 'math.', '0x');
  const check = (whole, place, length, added, x) => {
    const at = place % (whole.length + 1);
    const f = unlessRefused(() => parseExpression(whole.slice(0, at) + added + whole.slice(at + length)));
    if (f) expect(parseExpression(f.text).at(x)).toBe(f.at(x));
  };
  fc.assert(fc.property(expression, fc.nat(), fc.nat(2), piece, fc.constantFrom(-2, 0, 0.3, 7), check), {
    numRuns: 10 * numRuns,
  });
});

test('an estimate is finite, and one with no warning agrees with its reference', { timeout }, () => {
  const check = (text, x) => {
    const result = unlessRefused(() => integrate({ expression: text, x, points: 4000 }));
    if (!result) return;
    const { estimate, standardError, reference, warnings, area } = result;
    expect([estimate, standardError, reference ?? 0].every(Number.isFinite)).toBe(true);
    if (warnings.length === 0)
      expect(Math.abs(estimate - reference)).toBeLessThanOrEqual(6 * standardError + area * 1e-9);
  };
  const bounds = fc.constantFrom([0, 1], [-3, 3], [1, 2.5], [0, 1e5]);
  fc.assert(fc.property(expression, bounds, check), { numRuns: Math.ceil(numRuns / 15) });
});
