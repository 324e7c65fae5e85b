import type { Scene } from '@tortile/core';
import { drawSheet, type SheetCell } from '@tortile/engine';
import { drawFigure } from '../evidence/draw.ts';
import type { MarkedStudent } from '../marks/flags.ts';
import { measuredMarks, type Rubric } from '../marks/rubric.ts';
import { scoreOf } from '../marks/score.ts';

/** The side of each picture, in pixels, on a wall of over fifty. */
export const smallSide = 160;

/**
 * The first pictures of a class on one sheet, each with its suggested marks. Undefined if there are none. A large wall
 * asks `smallOf` for a picture that is ready at its size.
 */
export function drawWall(
  rubric: Rubric,
  students: readonly MarkedStudent[],
  most: number,
  smallOf?: (student: MarkedStudent) => Scene | undefined,
): Scene | undefined {
  const measured = measuredMarks(rubric);
  const shown = students.filter(({ cover }) => cover).slice(0, most);
  const isLarge = shown.length > 50;
  const cells = shown.flatMap((student): SheetCell[] => {
    const { cover, name } = student;
    const { total } = scoreOf(rubric, student);
    const marks = measured > 0 && {
      note: `${total} of ${measured}`,
      ...(total >= measured && { tone: 'good' as const }),
    };
    const picture = (isLarge ? smallOf?.(student) : undefined) ?? (cover && drawFigure(student, cover));
    return picture ? [{ picture, caption: name, ...marks }] : [];
  });
  const side = isLarge ? smallSide : 320;
  return cells.length > 0 ? drawSheet(cells, { width: side, height: side }, 'student') : undefined;
}
