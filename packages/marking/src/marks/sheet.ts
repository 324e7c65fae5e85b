import { listOf } from '@tortile/engine';
import { writeCsv } from '@tortile/read';
import { describeFlag, flagsOf, type MarkedStudent } from './flags.ts';
import type { Decision } from './results.ts';
import type { Rubric } from './rubric.ts';
import { scoreOf } from './score.ts';

/** Finds what the marker has decided for a student's key. */
export type DecisionOf = (key: string) => Decision | undefined;

/** The mark sheet, with a byte order mark so that Excel reads it rightly. A total that is incomplete is flagged. */
export function marksCsv(rubric: Rubric, students: readonly MarkedStudent[], decisionOf?: DecisionOf): string {
  const ids = rubric.criteria.map(({ id }) => id);
  const header = [
    ...['name', 'number', 'id', 'late', ...ids],
    ...['total', 'comment', 'flags', 'warnings', 'failed', 'python', 'file'],
  ];
  const rows = students.map((student) => {
    const { key, name, number, downloadId, late, warnings, python, file } = student;
    const decision = decisionOf?.(key);
    const { checks, marks, total, waiting } = scoreOf(rubric, student, decision);
    const flags = flagsOf(rubric, student, decision).map(describeFlag);
    if (waiting.length > 0) flags.push(`The total is incomplete: it waits for ${listOf(waiting)}.`);
    const failed = Object.keys(checks).filter((id) => checks[id].passed === false);
    return [
      ...[name, number ?? '', downloadId ?? '', late === null ? '' : late ? 'yes' : 'no'],
      ...ids.map((id) => marks[id] ?? ''),
      ...[total, decision?.comment ?? '', flags.join(' '), warnings.join(' '), failed.join(' '), python ?? '', file],
    ];
  });
  return writeCsv([header, ...rows], { bom: true });
}
