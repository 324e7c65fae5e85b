import { escapeHtml, writeCsv } from '@tortile/read';
import { fullMarks, roundMark } from '../marks/rubric.ts';
import { commentsOf } from '../record/feedback.ts';
import type { ClassState, ClassStudent } from '../record/state.ts';
import { describeUnfinished } from '../record/summary.ts';
import { byOwnToken, type Export, exportOf, gradeOf, idIn, noteOn, type Row, rowsOf } from './rows.ts';

/** Moodle shows a feedback comment as HTML. */
export function moodleComment(student: ClassStudent): string {
  const lines = commentsOf(student).split('\n').filter(Boolean);
  return lines.map((line) => `<p>${escapeHtml(line)}</p>`).join('');
}

/** Moodle skips a grade above the maximum, with no word. */
export function noteOnBonuses(rows: readonly Row[], most: number): string[] {
  const over = rows.filter(({ student }) => roundMark(student.score.total) > most);
  return noteOn('Moodle takes no grade above the maximum, so these have that, without their bonus', over);
}

/** A file for an assignment's Upload grading worksheet, in an English Moodle. */
export function moodleWorksheet(state: ClassState): Export {
  const all = rowsOf(state);
  const most = fullMarks(state.rubric);
  const own = byOwnToken(all, (row) => idIn('moodle', row));
  const graded = [...own].filter(([, { student }]) => gradeOf(student) !== undefined);
  // An empty comment would clear the one that Moodle has.
  const hasComments = graded.some(([, { student }]) => commentsOf(student) !== '');
  const header = ['Identifier', 'Full name', 'Status', 'Grade', 'Maximum Grade', 'Last modified (grade)'];
  const rows = graded.map(([id, { name, student }]) => [
    ...[`Participant ${id}`, name, describeUnfinished(student) ?? '', Math.min(most, student.score.total), most, ''],
    ...(hasComments ? [moodleComment(student)] : []),
  ]);
  const content = writeCsv([hasComments ? [...header, 'Feedback comments'] : header, ...rows], { bom: true });
  const known = [...own.values()];
  return exportOf(state, 'moodle.csv', content, [
    ...noteOn(
      'These have no mark yet, and are left out',
      known.filter(({ student }) => gradeOf(student) === undefined),
    ),
    ...noteOn(
      'These have no Moodle id of their own, and are left out',
      all.filter((row) => !known.includes(row)),
    ),
    ...noteOnBonuses(known, most),
    `The grades are out of ${most}. If Moodle’s maximum is another, fill in its own worksheet instead.`,
  ]);
}
