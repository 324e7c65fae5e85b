import type { ClassStudent, Criterion } from '@tortile/marking';
import { hasPictures } from '../evidence/shown.ts';

/** What is shown of each student while one criterion is marked. */
export interface Shown {
  readonly checks: boolean;
  /** The student's own pictures, films and notes, which belong to no check. */
  readonly pictures: boolean;
  readonly source: boolean;
}

/** A criterion by eye needs something to look at, if its checks have no pictures. One with no checks may be about the code. */
export function shownFor({ checks, byEye }: Criterion, students: readonly ClassStudent[]): Shown {
  const isPictured = ({ score }: ClassStudent): boolean =>
    checks.some(({ id }) =>
      [score.checks[id], ...(score.checks[id].cases ?? [])].some((each) => each.passed && hasPictures(each)),
    );
  return { checks: true, pictures: byEye === true && !students.some(isPictured), source: checks.length === 0 };
}
