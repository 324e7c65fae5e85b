// Results and a rubric make marks. Nothing is run, so a new weight or a dropped check costs no time.
import { listOf } from '@tortile/engine';
import type { Case, Marking, Verdict } from './results.ts';
import { checksOf, type Criterion, roundMark, type Rubric } from './rubric.ts';

/** By each criterion's id. One that is by eye is null until the marker gives it. */
export type Marks = Readonly<Record<string, number | null>>;

/** A student's standing under a rubric. */
export interface Score {
  /** Each check of the rubric, in its order. One whose `needs` did not pass is open. */
  readonly checks: Readonly<Record<string, Verdict>>;
  /** What the checks have earned. */
  readonly suggested: Marks;
  /** By each criterion's id: the further marks that hang on open checks. */
  readonly open: Readonly<Record<string, number>>;
  /** The suggested marks, with the marker's in their place. */
  readonly marks: Marks;
  readonly total: number;
  /** The criteria that wait for the marker: by eye, or with open marks. The total is complete once there are none. */
  readonly waiting: readonly string[];
}

/** Shares of a check, from 0 to 1: what is earned for sure, and what would be if all that is open passed. */
interface Range {
  readonly least: number;
  readonly most: number;
}

const pending: Verdict = { passed: null, cause: 'pending', detail: 'This check has not been run yet.' };

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** A verdict's cases. One that has none is its own. */
export function casesOf(verdict: Verdict): readonly Case[] {
  return verdict.cases?.length ? verdict.cases : [verdict];
}

function rangeOf({ passed, share = 0 }: Case): Range {
  const least = passed ? 1 : passed === false ? Math.min(1, Math.max(0, share)) : 0;
  return { least, most: passed === null ? 1 : least };
}

/** One fault costs once: a check whose `needs` did not pass is open, whatever came of it. */
function verdictsOf(rubric: Rubric, results: Marking['checks']): Record<string, Verdict> {
  const listed = new Map(checksOf(rubric).map((check) => [check.id, check]));
  const settled = new Map<string, Verdict>();
  const settle = (id: string): Verdict => {
    const known = settled.get(id);
    if (known) return known;
    const own = Object.hasOwn(results, id) ? results[id] : pending;
    settled.set(id, own);
    const lacking = (listed.get(id)?.needs ?? []).filter((other) => listed.has(other) && !settle(other).passed);
    if (lacking.length === 0 || (own.passed === null && own.cause !== 'doubt')) return own;
    const titles = listOf(lacking.map((other) => `“${listed.get(other)?.title}”`));
    const { cases: _cases, share: _share, ...evidence } = own;
    const detail = `It needs ${titles}, which did not pass.`;
    settled.set(id, { ...evidence, passed: null, cause: 'needs', detail });
    return settle(id);
  };
  return Object.fromEntries([...listed.keys()].map((id) => [id, settle(id)]));
}

/**
 * Whether the cases that the empty template passes too count. They do once the student has earned something that the
 * template does not, in the narrowest of the scopes that has such a case.
 */
function freeCasesCount(scopes: readonly (readonly Verdict[])[]): Range {
  for (const scope of scopes) {
    const telling = scope.flatMap(casesOf).filter(({ isFree }) => !isFree);
    if (telling.length === 0) continue;
    const ranges = telling.map(rangeOf);
    return { least: Number(ranges.some(({ least }) => least > 0)), most: Number(ranges.some(({ most }) => most > 0)) };
  }
  return { least: 1, most: 1 };
}

function shareOf(verdict: Verdict, widerScopes: readonly (readonly Verdict[])[], end: keyof Range): number {
  const cases = casesOf(verdict);
  const free = cases.some(({ isFree }) => isFree) ? freeCasesCount([[verdict], ...widerScopes])[end] : 1;
  const earned = cases.map((each) => (each.weight ?? 1) * rangeOf(each)[end] * (each.isFree ? free : 1));
  return sumOf(earned) / (sumOf(cases.map(({ weight = 1 }) => weight)) || 1);
}

/** A criterion's marks are shared among its checks by weight. */
function marksOf({ marks, checks }: Criterion, share: (id: string) => number): number {
  const wholes = checks.filter(({ partOf }) => partOf === undefined);
  const earned = wholes.map(({ id, weight }) => {
    const parts = checks.filter(({ partOf }) => partOf === id);
    return weight * Math.min(share(id), ...parts.map((part) => share(part.id)));
  });
  return roundMark((marks * sumOf(earned)) / (sumOf(wholes.map(({ weight }) => weight)) || 1));
}

/**
 * Works out a student's marks. The marker's `own`, by criterion, replace those that the checks suggest.
 *
 *     const { marks, total, waiting } = scoreOf(assignment.rubric, marking, { art: 2 });
 */
export function scoreOf(
  rubric: Rubric,
  marking: Pick<Marking, 'checks'>,
  own: Readonly<Partial<Record<string, number>>> = {},
): Score {
  const checks = verdictsOf(rubric, marking.checks);
  const verdictsIn = (criterion: Criterion): Verdict[] => criterion.checks.map(({ id }) => checks[id]);
  const measured = rubric.criteria.filter(({ byEye }) => !byEye).flatMap(verdictsIn);
  const rows = rubric.criteria.map((criterion) => {
    const scopes = [verdictsIn(criterion), measured];
    const markAt = (end: keyof Range): number => marksOf(criterion, (id) => shareOf(checks[id], scopes, end));
    const suggested = criterion.byEye ? null : markAt('least');
    const open = suggested === null ? 0 : roundMark(markAt('most') - suggested);
    const given = own[criterion.id];
    return {
      id: criterion.id,
      suggested,
      open,
      mark: given === undefined ? suggested : Math.min(given, criterion.marks),
      isWaiting: given === undefined && (suggested === null || open > 0),
    };
  });
  return {
    checks,
    suggested: Object.fromEntries(rows.map(({ id, suggested }) => [id, suggested])),
    open: Object.fromEntries(rows.map(({ id, open }) => [id, open])),
    marks: Object.fromEntries(rows.map(({ id, mark }) => [id, mark])),
    total: roundMark(sumOf(rows.map(({ mark }) => mark ?? 0))),
    waiting: rows.filter(({ isWaiting }) => isWaiting).map(({ id }) => id),
  };
}
