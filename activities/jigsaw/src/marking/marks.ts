import { hashText, listOf } from '@tortile/engine';
import { writeCsv } from '@tortile/read';
import {
  checkIds,
  checks,
  criteria,
  criterionIds,
  type Decision,
  type MarkedStudent,
  type Marking,
  type Marks,
} from './types.ts';

/** The marks that the guide gives in all. */
export const fullMarks: number = criterionIds.reduce((sum, id) => sum + criteria[id].most, 0);

/** The suggested marks, with the marker's in their place. */
export function finalMarks({ marks }: Pick<Marking, 'marks'>, decision?: Decision): Marks {
  return { ...marks, ...decision?.marks };
}

/** The sum of the marks that have been given. */
export function totalOf(marks: Marks): number {
  return Math.round(100 * criterionIds.reduce((sum, id) => sum + (marks[id] ?? 0), 0)) / 100;
}

/** Whether every criterion has a mark. */
export function isComplete(marks: Marks): boolean {
  return criterionIds.every((id) => marks[id] !== null);
}

/** Changes when the submission does. */
export function versionOf({ source }: Pick<Marking, 'source'>): string {
  return hashText(source).toString(36);
}

/** What the marker should look at. A flag costs no marks. */
export function flagsOf(student: MarkedStudent, decision?: Decision): string[] {
  const failed = checkIds.filter((id) => checks[id].criterion === null && student.checks[id].passed === false);
  const unmade = checkIds.filter((id) => student.checks[id].passed === null);
  const reasons = [...new Set(unmade.map((id) => student.checks[id].detail))].map((detail) => {
    const ids = unmade.filter((id) => student.checks[id].detail === detail);
    return `${ids.length === checkIds.length ? 'every check' : ids.join(', ')}: ${detail}`;
  });
  const isStale = decision !== undefined && decision.version !== versionOf(student);
  return [
    ...failed.map((id) => `${id}: ${student.checks[id].detail}`),
    ...reasons,
    ...student.flags,
    ...(isStale ? ['The file has changed since you marked it.'] : []),
  ];
}

/** The mark sheet, with a byte order mark so that Excel reads it rightly. */
export function marksCsv(
  students: readonly MarkedStudent[],
  decisionOf: (key: string) => Decision | undefined = () => undefined,
): string {
  const header = [
    'name',
    'number',
    'id',
    'late',
    ...criterionIds,
    'total',
    'comment',
    'flags',
    'warnings',
    'failed',
    'python',
    'file',
  ];
  const rows = students.map((student) => {
    const { key, name, number, downloadId, late, warnings, python, file } = student;
    const decision = decisionOf(key);
    const marks = finalMarks(student, decision);
    const waiting = criterionIds.filter((id) => marks[id] === null);
    const flags = [
      ...flagsOf(student, decision),
      ...(waiting.length > 0 ? [`The total lacks ${listOf(waiting)}.`] : []),
    ];
    return [
      ...[name, number ?? '', downloadId ?? '', late === null ? '' : late ? 'yes' : 'no'],
      ...criterionIds.map((id) => marks[id] ?? ''),
      ...[totalOf(marks), decision?.comment ?? '', flags.join(' '), warnings.join(' ')],
      ...[checkIds.filter((id) => student.checks[id].passed === false).join(' '), python ?? '', file],
    ];
  });
  return writeCsv([header, ...rows], { bom: true });
}
