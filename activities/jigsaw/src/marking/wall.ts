import { memo, type Scene } from '@tortile/core';
import { drawSheet, type SheetCell } from '@tortile/engine';
import { drawFigure } from './figures.ts';
import { totalOf } from './marks.ts';
import type { MarkedStudent } from './types.ts';

/** The marks that the checks can suggest. */
export const measuredMarks: number = 19;

/** The first solved pictures of a class on one sheet, each with its suggested marks. Undefined if there are none. */
export const drawWall: (students: readonly MarkedStudent[], most: number) => Scene | undefined = memo(
  (students: readonly MarkedStudent[], most: number) => {
    const shown = students.filter(({ solved }) => solved).slice(0, most);
    const cells = shown.flatMap((student): SheetCell[] => {
      const { solved, name, marks } = student;
      const total = totalOf(marks);
      const tone = total === measuredMarks ? 'good' : undefined;
      return solved
        ? [{ picture: drawFigure(student, solved), caption: name, note: `${total} of ${measuredMarks}`, tone }]
        : [];
    });
    const side = cells.length > 50 ? 160 : 320;
    return cells.length > 0 ? drawSheet(cells, { width: side, height: side }, 'solved jigsaw') : undefined;
  },
);
