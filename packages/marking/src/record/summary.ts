// How a whole class stands.
import { countOf, listOf } from '@tortile/engine';
import { checksOf, type ListedCheck } from '../marks/rubric.ts';
import { scoreOf } from '../marks/score.ts';
import type { ClassState, ClassStudent } from './state.ts';

/** How the class did in one check, before any waiver. The lists are of keys, one for each submission. */
export interface Failure {
  readonly check: ListedCheck;
  readonly failed: readonly string[];
  readonly open: readonly string[];
  readonly isWaived: boolean;
}

/** The keys of the students whose totals are not final, each under its first reason. */
export interface Completeness {
  readonly isComplete: boolean;
  readonly notRun: readonly string[];
  readonly changed: readonly string[];
  readonly waiting: readonly string[];
  readonly disputed: readonly string[];
}

type Reason = Exclude<keyof Completeness, 'isComplete'>;

/** Every check, with the one that most failed first. */
export function failuresOf({ rubric, students, waived }: ClassState): Failure[] {
  const run = students.filter(({ isRun, sharesWith }) => isRun && sharesWith === undefined);
  const rows = run.map(({ key, marked, score, verdicts }) => {
    const checks = waived.size > 0 ? scoreOf(rubric, marked).checks : score.checks;
    return { key, passed: (id: string) => verdicts[id] ?? checks[id].passed };
  });
  const failures = checksOf(rubric).map((check) => {
    const keysOf = (verdict: boolean | null): string[] =>
      rows.filter(({ passed }) => passed(check.id) === verdict).map(({ key }) => key);
    return { check, failed: keysOf(false), open: keysOf(null), isWaived: waived.has(check.id) };
  });
  return failures.sort((a, b) => b.failed.length - a.failed.length);
}

function reasonOf({ isComplete, isRun, isChanged, score, daysLate }: ClassStudent): Reason | undefined {
  if (isComplete) return undefined;
  if (!isRun) return 'notRun';
  if (isChanged) return 'changed';
  return score.waiting.length > 0 || daysLate === null ? 'waiting' : 'disputed';
}

/** What is left to do before the marks are final. */
export function completenessOf({ students }: ClassState): Completeness {
  const keysOf = (reason: Reason): string[] =>
    students.filter((each) => reasonOf(each) === reason).map(({ key }) => key);
  return {
    isComplete: students.every(({ isComplete }) => isComplete),
    ...{
      notRun: keysOf('notRun'),
      changed: keysOf('changed'),
      waiting: keysOf('waiting'),
      disputed: keysOf('disputed'),
    },
  };
}

/** A sentence, unless every total is final. */
export function describeIncomplete(state: ClassState): string | undefined {
  const { isComplete, notRun, changed, waiting, disputed } = completenessOf(state);
  if (isComplete) return undefined;
  const parts = [
    [notRun, 'not run'],
    [waiting, 'with marks still to give'],
    [changed, 'changed since being marked'],
    [disputed, 'on which markers disagree'],
  ] as const;
  const reasons = parts.flatMap(([keys, words]) => (keys.length > 0 ? [`${keys.length} ${words}`] : []));
  const count = state.students.filter((student) => !student.isComplete).length;
  return `${count} of ${countOf(state.students.length, 'student')} ${count === 1 ? 'is' : 'are'} not finished: ${listOf(reasons)}.`;
}

/** Why one student's total is not final, unless it is. */
export function describeUnfinished(student: ClassStudent): string | undefined {
  const waits = [...student.score.waiting, ...(student.daysLate === null ? ['the number of days late'] : [])];
  const reason = reasonOf(student);
  const words = {
    notRun: 'it has not been run',
    changed: 'the work has changed since it was marked',
    waiting: `it waits for ${listOf(waits)}`,
    disputed: 'its markers disagree',
  };
  return reason && `The total is incomplete: ${words[reason]}.`;
}
