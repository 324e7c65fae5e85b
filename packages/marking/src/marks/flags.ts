import type { Overtime } from '@tortile/python';
import { describeIdentityFlag, type Identity, type IdentityFlag } from '../download/index.ts';
import type { Marking, OpenCause } from './results.ts';
import type { Rubric } from './rubric.ts';
import { casesOf, scoreOf } from './score.ts';

/** One student's row. */
export interface MarkedStudent extends Identity, Marking {}

/** Something for the marker to look at. It costs no marks, and `describeFlag` words it. */
export type Flag =
  /** One of the rubric's flags failed. */
  | { readonly kind: 'failed'; readonly check: string; readonly detail: string }
  /** These checks, or some of their cases, are open for one reason. */
  | {
      readonly kind: 'open';
      readonly checks: readonly string[];
      readonly isEvery: boolean;
      readonly cause: OpenCause;
      readonly detail: string;
    }
  /** A run met a time limit, and might finish with more time. */
  | ({ readonly kind: 'overtime' } & Overtime)
  /** There is doubt about who this is. Feedback never shows it. */
  | { readonly kind: 'identity'; readonly flag: IdentityFlag }
  /** The file has changed since the marker's decision. */
  | { readonly kind: 'changed' };

/** What the marker should look at. */
export function flagsOf(
  rubric: Rubric,
  student: Pick<Marking, 'checks' | 'overtime'> & Partial<Pick<Identity, 'flags'>>,
): Flag[] {
  const { checks } = scoreOf(rubric, student);
  const failed = rubric.flags.filter(({ id }) => checks[id].passed === false);
  const reasons = new Map<string, { cause: OpenCause; checks: string[] }>();
  for (const [id, verdict] of Object.entries(checks)) {
    const open = casesOf(verdict).find(({ passed }) => passed === null);
    if (!open) continue;
    const { cause = 'doubt', detail } = open;
    reasons.set(detail, { cause, checks: [...(reasons.get(detail)?.checks ?? []), id] });
  }
  const count = Object.keys(checks).length;
  return [
    ...failed.map(({ id }): Flag => ({ kind: 'failed', check: id, detail: checks[id].detail })),
    ...[...reasons].map(([detail, reason]): Flag => {
      return { kind: 'open', ...reason, isEvery: count > 1 && reason.checks.length === count, detail };
    }),
    ...(student.overtime ? [{ kind: 'overtime', ...student.overtime } as const] : []),
    ...(student.flags ?? []).map((flag): Flag => ({ kind: 'identity', flag })),
  ];
}

/** A flag in a line, for a sheet or a terminal. */
export function describeFlag(flag: Flag): string {
  switch (flag.kind) {
    case 'failed':
      return `${flag.check}: ${flag.detail}`;
    case 'open':
      return `${flag.isEvery ? 'every check' : flag.checks.join(', ')}: Left open. ${flag.detail}`;
    case 'overtime': {
      const [option, key] =
        flag.limit === 'run' ? ['--time-limit', 'timeLimit'] : ['--student-time-limit', 'studentTimeLimit'];
      return `It met the time limit of ${flag.seconds} s. To give it more, use ${option}, or ${key} in the assignment.`;
    }
    case 'identity':
      return describeIdentityFlag(flag.flag);
    case 'changed':
      return 'The file has changed since you marked it.';
  }
}
