import { type Change, classOf, type ClassStore, decide, versionOf } from '@tortile/marking';
import type { ReportHost } from './report.ts';

/** A report's decisions, kept in a class's record. */
export function hostOf(store: ClassStore): Pick<ReportHost, 'decisionOf' | 'decide'> {
  return {
    decisionOf(key) {
      const student = classOf(store.record).student(key);
      if (!student?.entries.length) return undefined;
      return {
        marks: student.given,
        comment: student.comment,
        version: student.isChanged ? '' : versionOf(student.marked),
      };
    },
    decide(key, { marks, comment }) {
      const { given = {}, comment: before } = classOf(store.record).student(key) ?? {};
      const changes = Object.keys({ ...given, ...marks })
        .filter((of) => given[of] !== marks[of])
        .map((of): Change => ({ kind: 'mark', student: key, of, value: marks[of] ?? null }));
      if (comment !== before) changes.push({ kind: 'comment', student: key, value: comment });
      decide(store, '', ...changes);
    },
  };
}
