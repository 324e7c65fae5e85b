import { listOf } from '@tortile/engine';
import { writeCsv } from '@tortile/read';
import { describeFlag } from '../marks/flags.ts';
import { commentsOf } from '../record/feedback.ts';
import type { ClassState } from '../record/state.ts';
import { describeUnfinished } from '../record/summary.ts';
import { type Export, exportOf, rowsOf } from './rows.ts';

/** The mark sheet, with a byte order mark so that Excel reads it rightly. A total that is incomplete is flagged. */
export function markSheet(state: ClassState): Export {
  const ids = state.rubric.criteria.map(({ id }) => id);
  const costs = (['deducted', 'penalty'] as const).filter((cost) =>
    state.students.some(({ score }) => score[cost] > 0),
  );
  const header = [
    ...['name', 'number', 'id', 'late', ...ids],
    ...['total', 'comment', 'flags', 'warnings', 'failed', 'python', 'file', ...costs],
  ];
  const rows = rowsOf(state).map(({ name, number, downloadId, student }) => {
    const { marked, score, isRun, members, daysLate } = student;
    const { late, warnings, python, file } = marked;
    const flags = [...student.flags.map(describeFlag), describeUnfinished(student) ?? []].flat();
    const partners = [marked, ...members].map((each) => each.name).filter((other) => other !== name);
    const shared = partners.length > 0 ? [`The work is shared with ${listOf(partners)}.`] : [];
    const failed = Object.keys(score.checks).filter((id) => score.checks[id].passed === false);
    return [
      ...[name, number ?? '', downloadId ?? '', daysLate !== 0 ? 'yes' : late === null ? '' : 'no'],
      ...ids.map((id) => (isRun ? score.marks[id] : student.given[id]) ?? ''),
      ...[isRun ? score.total : '', commentsOf(student), flags.join(' '), [...warnings, ...shared].join(' ')],
      ...[failed.join(' '), python ?? '', file, ...costs.map((cost) => score[cost])],
    ];
  });
  return exportOf(state, 'final-marks.csv', writeCsv([header, ...rows], { bom: true }));
}
