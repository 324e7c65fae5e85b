import { writeCsv } from '@tortile/read';
import { fullMarks } from '../marks/rubric.ts';
import type { ClassState } from '../record/state.ts';
import { describeUnfinished } from '../record/summary.ts';
import { byOwnToken, type Export, exportOf, gradeOf, idIn, noteOn, rowsOf } from './rows.ts';

/**
 * A file for Canvas's Grades, Import. Someone with no grade has no row, since an empty cell would clear the grade that
 * Canvas has. Canvas needs the Section column and does not read it, so it says which totals are incomplete.
 */
export function canvasGradebook(state: ClassState): Export {
  const all = rowsOf(state);
  const own = new Set(byOwnToken(all, (row) => idIn('canvas', row)).values());
  const graded = all.filter(({ student }) => gradeOf(student) !== undefined);
  const rows = graded.map((row) => {
    const id = own.has(row) ? idIn('canvas', row) : undefined;
    return [row.name, id ?? '', describeUnfinished(row.student) ?? '', row.student.score.total];
  });
  const header = [
    ['Student', 'ID', 'Section', state.rubric.title],
    ['Points Possible', '', '', fullMarks(state.rubric)],
  ];
  return exportOf(state, 'canvas.csv', writeCsv([...header, ...rows], { bom: true }), [
    ...noteOn(
      'These have no mark yet, and are left out',
      all.filter((row) => !graded.includes(row)),
    ),
    ...noteOn(
      'These have no Canvas id of their own, so Canvas goes by their names',
      graded.filter((row) => !own.has(row)),
    ),
  ]);
}
