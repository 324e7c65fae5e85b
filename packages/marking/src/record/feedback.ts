// What a student is told. Flags about who they are, similar work and the markers' own exhibits have no place in it.
import type { Exhibit, Marking, Verdict } from '../marks/results.ts';
import { type Criterion, fullMarks, type RubricCheck } from '../marks/rubric.ts';
import type { ClassState, ClassStudent } from './state.ts';
import type { BankComment, LineNote } from './types.ts';

/** A check, as it stands after the marker's decision. */
export interface FeedbackCheck {
  readonly id: string;
  readonly title: string;
  readonly verdict: Verdict;
}

/** One criterion's part of the feedback. */
export interface FeedbackCriterion extends Pick<Criterion, 'id' | 'title' | 'bonus'> {
  /** Null until it is given. */
  readonly mark: number | null;
  readonly most: number;
  readonly isWaiting: boolean;
  /** Says that the mark is the marker's own, where the checks would give another. */
  readonly remark?: string;
  readonly comments: readonly BankComment[];
  readonly checks: readonly FeedbackCheck[];
}

/** All that a student's feedback may show. */
export interface Feedback {
  readonly title: string;
  readonly name: string;
  readonly number: string | null;
  readonly partners: readonly string[];
  readonly isLate: boolean;
  readonly criteria: readonly FeedbackCriterion[];
  /** The checks that cost nothing. */
  readonly flags: readonly FeedbackCheck[];
  /** Those of the bank that come off the total. */
  readonly comments: readonly BankComment[];
  readonly comment: string;
  readonly notes: readonly LineNote[];
  /** What those comments take off the total. */
  readonly deducted: number;
  readonly penalty: number;
  readonly total: number;
  readonly most: number;
  readonly isComplete: boolean;
  readonly exhibits: readonly Exhibit[];
  /** For the source and the figures. */
  readonly work: Pick<Marking, 'main' | 'source' | 'items' | 'cover' | 'python' | 'warnings'>;
}

const accepted: Verdict = { passed: true, detail: 'The marker accepts this.' };

/** A marker's mark overrules the checks, so none may be left to contradict it, or to say that it still waits. */
function agreeing(checks: readonly FeedbackCheck[], given: number, most: number): FeedbackCheck[] {
  if (given >= most) return checks.map((check) => (check.verdict.passed ? check : { ...check, verdict: accepted }));
  return checks.filter(({ verdict }) => (given === 0 ? verdict.passed === false : verdict.passed !== null));
}

/** One student's feedback. */
export function feedbackOf({ rubric }: Pick<ClassState, 'rubric'>, student: ClassStudent): Feedback {
  const { marked, score, given, applied, comment, notes, members, daysLate, isComplete } = student;
  const listed = (checks: readonly RubricCheck[]): FeedbackCheck[] =>
    checks.map(({ id, title }) => ({ id, title, verdict: score.checks[id] }));
  const commentsOn = (keeps: (criterion: string | undefined) => boolean): BankComment[] =>
    applied.filter(({ criterion }) => keeps(criterion)).map(({ text, deduction }) => ({ text, deduction }));
  const criteria = rubric.criteria.map(({ id, title, bonus, byEye, marks: most, checks }): FeedbackCriterion => {
    const own = given[id] ?? (byEye ? (score.marks[id] ?? undefined) : undefined);
    const isOverruled = own !== undefined && own < most && !byEye && own !== score.suggested[id];
    const isAsMeasured = own === undefined || (own === score.suggested[id] && score.open[id] === 0);
    return {
      ...{ id, title, bonus, most, mark: score.marks[id], isWaiting: score.waiting.includes(id) },
      ...(isOverruled && { remark: 'Your marker looked at this, and gave the mark.' }),
      comments: commentsOn((criterion) => criterion === id),
      checks: isAsMeasured ? listed(checks) : agreeing(listed(checks), own, most),
    };
  });
  const { name, number, main, source, items, cover, python, warnings, exhibits } = marked;
  return {
    ...{ title: rubric.title, name, number, partners: members.map((member) => member.name), isLate: daysLate !== 0 },
    criteria,
    flags: listed(rubric.flags).filter(({ verdict }) => !isComplete || verdict.passed !== null),
    comments: commentsOn((criterion) => !rubric.criteria.some(({ id }) => id === criterion)),
    comment,
    notes: notes.map(({ line, text }) => ({ line, text })),
    deducted: score.deducted,
    ...{ penalty: score.penalty, total: score.total, most: fullMarks(rubric), isComplete },
    exhibits: exhibits.filter(({ place }) => place === 'top'),
    work: { main, source, items, cover, python, warnings },
  };
}

/** The marker's words as plain text, for a sheet's column. */
export function commentsOf({ comment, applied, notes }: Pick<ClassStudent, 'comment' | 'applied' | 'notes'>): string {
  return [
    comment.trim(),
    ...applied.map(({ text, deduction }) => (deduction > 0 ? `${text} (−${deduction})` : text)),
    ...notes.map(({ line, text }) => `${line > 0 ? `Line ${line}` : 'On an earlier version'}: ${text}`),
  ]
    .filter(Boolean)
    .join('\n');
}
