// A student's results and the markers' decisions make their final marks.
import { memo } from '@tortile/core';
import { hashText } from '@tortile/engine';
import { type Flag, flagsOf, type MarkedStudent } from '../marks/flags.ts';
import type { Verdict } from '../marks/results.ts';
import { fullMarks, roundMark, type Rubric } from '../marks/rubric.ts';
import { type Score, scoreOf } from '../marks/score.ts';
import { isUnmasking } from './people.ts';
import type { Enrolment } from './roster.ts';
import { isAboutStudent, type Slots } from './slots.ts';
import type { BankComment, LateRule, LineNote } from './types.ts';

/** Something that has an id of its own. */
export type WithId<Value> = Value & { readonly id: string };

/** What is decided for the whole class. */
export interface ClassRules {
  readonly rubric: Rubric;
  readonly bank: readonly WithId<BankComment>[];
  /** The ids of the checks that everyone passes. */
  readonly waived: ReadonlySet<string>;
  readonly lateRule?: LateRule;
}

/** Its `marks` are after the deductions from each criterion, and its `total` is after everything. */
export interface FinalScore extends Score {
  /** What comments of no criterion take off the total. */
  readonly deducted: number;
  /** What lateness takes off the total. */
  readonly penalty: number;
}

/** What is decided for one student, and what comes of it. */
export interface Standing {
  readonly score: FinalScore;
  /** The marker's own marks, before deductions, by criterion. */
  readonly given: Readonly<Partial<Record<string, number>>>;
  /** The checks that the marker has passed or failed by eye. */
  readonly verdicts: Readonly<Partial<Record<string, boolean>>>;
  readonly comment: string;
  readonly applied: readonly WithId<BankComment>[];
  /** In the order of their lines. A note on an earlier version has line 0, since that line may have moved. */
  readonly notes: readonly WithId<LineNote>[];
  /** Null if they are late, and the rule needs to know by how many days. */
  readonly daysLate: number | null;
  /** Whether something was decided about other work than their latest, and has not been confirmed. */
  readonly isChanged: boolean;
  readonly flags: readonly Flag[];
}

function overruled(
  { cases, share: _, cause: __, isFree: ___, ...own }: Verdict,
  passed: boolean,
  detail: string,
): Verdict {
  const { figures, film } = own.figures || own.film ? own : (cases?.find((each) => each.figures ?? each.film) ?? own);
  return { ...own, figures, film, passed, detail };
}

/** The last three are JSON, so that a student whom a change does not touch costs nothing. */
const measure = memo((rubric: Rubric, marked: MarkedStudent, waived: string, verdicts: string, marks: string) => {
  const checks = { ...marked.checks };
  for (const id of marked.python === null ? [] : (JSON.parse(waived) as string[]))
    if (Object.hasOwn(checks, id) && !checks[id].passed)
      checks[id] = overruled(checks[id], true, 'This check is waived for the class.');
  const byEye = Object.entries(JSON.parse(verdicts) as Record<string, boolean>);
  for (const [id, passed] of byEye.filter(([id]) => Object.hasOwn(checks, id)))
    checks[id] = overruled(
      checks[id],
      passed,
      passed ? 'The marker accepts this.' : 'The marker does not accept this.',
    );
  // What a person has judged, or waived, waits for no other check.
  const isSettled = (id: string): boolean => checks[id] !== marked.checks[id];
  const freed = <Check extends { id: string }>(check: Check): Check =>
    isSettled(check.id) ? { ...check, needs: [] } : check;
  const criteria = rubric.criteria.map((criterion) => ({ ...criterion, checks: criterion.checks.map(freed) }));
  const own = { ...rubric, criteria, flags: rubric.flags.map(freed) };
  const score = scoreOf(own, { checks }, JSON.parse(marks) as Record<string, number>);
  return { score, flags: flagsOf(own, { ...marked, checks }) };
});

function daysLateOf({ late, origin }: MarkedStudent, rule: LateRule | undefined): number | null {
  const minutesOf = (time: string): number => Date.parse(`${time.slice(0, 16)}Z`) / 60_000;
  const minutes = rule?.due && origin?.handedIn ? minutesOf(origin.handedIn) - minutesOf(rule.due) : NaN;
  if (!Number.isNaN(minutes)) return Math.max(0, Math.ceil(minutes / 1440));
  return !late ? 0 : rule?.per === 'day' ? null : 1;
}

function penaltyOf({ rubric, lateRule }: ClassRules, days: number | null): number {
  if (!lateRule || !days) return 0;
  const { percent, per, most = 100 } = lateRule;
  return roundMark((fullMarks(rubric) * Math.min(most, percent * (per === 'day' ? days : 1))) / 100);
}

function finalScore(rules: ClassRules, score: Score, applied: readonly BankComment[], days: number | null): FinalScore {
  const { criteria } = rules.rubric;
  const costOf = (comments: readonly BankComment[]): number =>
    comments.reduce((sum, { deduction }) => sum + deduction, 0);
  const marks = criteria.map(({ id }) => {
    const mark = score.marks[id];
    const cost = costOf(applied.filter(({ criterion }) => criterion === id));
    return [id, mark === null ? null : roundMark(Math.max(0, mark - cost))] as const;
  });
  const sum = marks.reduce((total, [, mark]) => total + (mark ?? 0), 0);
  const general = applied.filter(({ criterion }) => !criteria.some(({ id }) => id === criterion));
  const deducted = roundMark(Math.min(sum, costOf(general)));
  const penalty = roundMark(Math.min(sum - deducted, penaltyOf(rules, days)));
  return { ...score, marks: Object.fromEntries(marks), deducted, penalty, total: roundMark(sum - deducted - penalty) };
}

function valuesOf<Value>(entries: readonly { of: string; value: Value | null }[]): Record<string, Value> {
  return Object.fromEntries(entries.flatMap(({ of, value }) => (value === null ? [] : [[of, value]])));
}

export function standingOf(
  rules: ClassRules,
  { marked, version, versions, result }: Enrolment,
  slots: Slots,
): Standing {
  const { rubric, bank, waived, lateRule } = rules;
  const given = valuesOf(slots.all('mark'));
  const verdicts = valuesOf(slots.all('verdict'));
  const uses = valuesOf(slots.all('apply'));
  const applied = bank.filter(({ id }) => uses[id]);
  // A criterion that is by eye can be marked by comments alone, which come off its full marks.
  const byComment = rubric.criteria.filter(({ id, byEye }) => byEye && applied.some((each) => each.criterion === id));
  const marks = { ...Object.fromEntries(byComment.map(({ id, marks: most }) => [id, most])), ...given };
  const [ofWaived, ofVerdicts, ofMarks] = [[...waived], verdicts, marks].map((value) => JSON.stringify(value));
  const { score, flags } = measure(rubric, marked, ofWaived, ofVerdicts, ofMarks);
  const daysLate = slots.all('daysLate').at(0)?.value ?? daysLateOf(marked, lateRule);

  const isSameWork = (digest: unknown): boolean =>
    digest === version.digest ||
    versions.some((other) => other.digest === digest && isUnmasking(other.identity, version.identity));
  // The first release kept a hash of the main file, with no dash, which is known only once that has been run.
  const isCurrent = (saw: string): boolean =>
    isSameWork(saw) ||
    (!saw.includes('-') && (result?.id !== version.id || saw === hashText(marked.source).toString(36)));
  const isConfirmed = slots.history.some(({ kind, value }) => kind === 'confirm' && isSameWork(value));
  const judgements = slots
    .counting()
    .filter(isAboutStudent)
    .filter(({ kind }) => ['mark', 'verdict', 'comment', 'apply', 'note'].includes(kind))
    .filter(({ kind, value }) => value !== null && value !== '' && !(kind === 'apply' && !value));
  const isChanged = !isConfirmed && judgements.some(({ saw }) => !isCurrent(saw));
  const notes = slots
    .all('note')
    .flatMap(({ of: id, value, saw }) => (value ? [{ id, ...value, line: isCurrent(saw) ? value.line : 0 }] : []));
  return {
    score: finalScore(rules, score, applied, daysLate),
    ...{ given, verdicts, applied, daysLate, isChanged },
    comment: slots.all('comment').at(0)?.value ?? '',
    notes: notes.sort((a, b) => a.line - b.line),
    flags: isChanged ? [...flags, { kind: 'changed' }] : flags,
  };
}
