import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flagsOf } from './flags.ts';
import type { Case, Verdict } from './results.ts';
import { type Criterion, fullMarks, measuredMarks, type Rubric, type RubricCheck } from './rubric.ts';
import { scoreOf } from './score.ts';

const check = (id: string, more: Partial<RubricCheck> = {}): RubricCheck => ({ id, title: id, weight: 1, ...more });
const criterion = (id: string, marks: number, checks: RubricCheck[], more = {}): Criterion => ({
  id,
  title: id,
  marks,
  checks,
  ...more,
});
const rubricOf = (...criteria: Criterion[]): Rubric => ({ title: 'Test', criteria, flags: [] });
const outcome = (passed: boolean | null, more = {}): Case => ({ passed, detail: `${passed}`, ...more });
const ofCases = (...cases: Case[]): Verdict => ({ ...outcome(cases.every(({ passed }) => passed)), cases });
const [pass, fail, open, free] = [outcome(true), outcome(false), outcome(null), outcome(true, { isFree: true })];
const totalOf = (rubric: Rubric, checks: Record<string, Verdict>) => scoreOf(rubric, { checks }).total;
const one = rubricOf(criterion('all', 11, [check('a')]));

test('cases earn marks in proportion, and checks by weight', () => {
  expect(totalOf(one, { a: ofCases(...Array(9).fill(pass), fail, fail) })).toBe(9);
  expect(totalOf(one, { a: ofCases(outcome(true, { weight: 10 }), fail) })).toBe(10);
  expect(totalOf(one, { a: outcome(false, { share: 0.5 }) })).toBe(5.5);
  const weighted = rubricOf(criterion('all', 3, [check('a'), check('b', { weight: 2 })]));
  expect([totalOf(weighted, { a: pass, b: fail }), totalOf(weighted, { a: fail, b: pass })]).toEqual([1, 2]);
});

test('a case that the empty template passes earns nothing by itself', () => {
  expect(totalOf(one, { a: ofCases(free, ...Array(10).fill(fail)) })).toBe(0);
  expect(totalOf(one, { a: ofCases(free, pass, ...Array(9).fill(fail)) })).toBe(2);
  const two = rubricOf(criterion('works', 4, [check('a'), check('keeps')]), criterion('style', 1, [check('tidy')]));
  expect(totalOf(two, { a: fail, keeps: free, tidy: free })).toBe(0);
  expect(totalOf(two, { a: pass, keeps: free, tidy: free })).toBe(5);
  expect(scoreOf(two, { checks: { a: open, keeps: free, tidy: free } }).open).toEqual({ works: 4, style: 1 });
});

test('a check that is part of another earns only with it', () => {
  const rubric = rubricOf(criterion('all', 2, [check('a'), check('b', { partOf: 'a' }), check('c')]));
  expect([pass, fail].flatMap((a) => [pass, fail].map((b) => totalOf(rubric, { a, b, c: pass })))).toEqual([
    2, 1, 1, 1,
  ]);
});

test('a check whose needs failed says so and is open, until the check that it needs is dropped', () => {
  const checks = { a: fail, b: pass, c: pass };
  const [b, c] = [check('b', { needs: ['a'] }), check('c', { needs: ['b'] })];
  const score = scoreOf(rubricOf(criterion('all', 3, [check('a'), b, c])), { checks });
  expect(score).toMatchObject({ total: 0, open: { all: 2 }, waiting: ['all'] });
  expect(score.checks.b).toEqual({ passed: null, cause: 'needs', detail: 'It needs “a”, which did not pass.' });
  expect(totalOf(rubricOf(criterion('all', 3, [b, c])), checks)).toBe(3);
});

test('what is open or by eye adds nothing until the marker decides, and is flagged', () => {
  const rubric = rubricOf(
    criterion('all', 4, [check('a')]),
    criterion('art', 2, [check('b')], { byEye: true }),
    criterion('extra', 1, [check('c')], { bonus: true }),
  );
  const student = { checks: { a: ofCases(pass, fail, open, open), b: pass, c: pass }, source: 'x = 1' };
  expect([fullMarks(rubric), measuredMarks(rubric)]).toEqual([6, 4]);
  expect(scoreOf(rubric, student)).toMatchObject({
    marks: { all: 1, art: null, extra: 1 },
    total: 2,
    waiting: ['all', 'art'],
  });
  expect(flagsOf(rubric, student)).toMatchObject([{ kind: 'open', checks: ['a'], cause: 'doubt' }]);
  // The marker gave art more than it is now worth, and marked a criterion that has gone.
  expect(scoreOf(rubric, student, { all: 3, art: 5, gone: 9 })).toMatchObject({ total: 6, waiting: [] });
});

test('a check that has not been run is open', () => {
  expect(scoreOf(one, { checks: {} })).toMatchObject({
    checks: { a: { passed: null, cause: 'pending' } },
    waiting: ['all'],
  });
});

test('adding a fault never raises a total, and a total stays within the marks', () => {
  const anyCase = fc.record({
    passed: fc.constantFrom(true, true, false, null),
    isFree: fc.boolean(),
    weight: fc.integer({ min: 1, max: 3 }),
    detail: fc.constant(''),
  });
  const anyCheck = fc.record({
    cases: fc.array(anyCase, { minLength: 1, maxLength: 4 }),
    weight: fc.integer({ min: 1, max: 4 }),
    needs: fc.subarray([0, 1, 2, 3]),
  });
  fc.assert(
    fc.property(
      fc.array(anyCheck, { minLength: 6, maxLength: 6 }),
      fc.nat(5),
      fc.nat(3),
      fc.constantFrom(false, null),
      (all, at, which, worse) => {
        const rows = all.map(({ weight, needs }, index) =>
          check(`c${index}`, { weight, needs: needs.filter((other) => other < index).map((other) => `c${other}`) }),
        );
        const rubric = rubricOf(criterion('x', 7, rows.slice(0, 3)), criterion('y', 5, rows.slice(3)));
        const resultsOf = (hasFault: boolean) =>
          Object.fromEntries(
            all.map(({ cases }, index) => {
              const isSpoilt = (number: number) => hasFault && index === at && number === which % cases.length;
              return [
                `c${index}`,
                ofCases(...cases.map((each, number) => (isSpoilt(number) ? { ...each, passed: worse } : each))),
              ];
            }),
          );
        const { total, open: left } = scoreOf(rubric, { checks: resultsOf(false) });
        expect(totalOf(rubric, resultsOf(true))).toBeLessThanOrEqual(total);
        expect(total + left.x + left.y).toBeLessThanOrEqual(12.001);
      },
    ),
  );
});
