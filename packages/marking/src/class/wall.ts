import { memo, type Scene } from '@tortile/core';
import { drawSheet, type SheetCell } from '@tortile/engine';
import { drawFigure } from '../evidence/draw.ts';
import type { MarkedStudent } from '../marks/flags.ts';
import { measuredMarks, type Rubric } from '../marks/rubric.ts';
import { scoreOf } from '../marks/score.ts';

/** The first pictures of a class on one sheet, each with its suggested marks. Undefined if there are none. */
export const drawWall: (rubric: Rubric, students: readonly MarkedStudent[], most: number) => Scene | undefined = memo(
  (rubric: Rubric, students: readonly MarkedStudent[], most: number) => {
    const measured = measuredMarks(rubric);
    const shown = students.filter(({ cover }) => cover).slice(0, most);
    const cells = shown.flatMap((student): SheetCell[] => {
      const { cover, name } = student;
      const { total } = scoreOf(rubric, student);
      const marks = measured > 0 && {
        note: `${total} of ${measured}`,
        ...(total >= measured && { tone: 'good' as const }),
      };
      return cover ? [{ picture: drawFigure(student, cover), caption: name, ...marks }] : [];
    });
    const side = cells.length > 50 ? 160 : 320;
    return cells.length > 0 ? drawSheet(cells, { width: side, height: side }, 'student') : undefined;
  },
);
