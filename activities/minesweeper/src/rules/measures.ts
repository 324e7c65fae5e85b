import type { Measure } from '@tortile/engine/rules';
import { neighboursOn, type Position } from './position.ts';

/**
 * A cleared board's 3BV: the fewest clicks that clear it without flags. That is one for each opening, which is a
 * stretch of blank cells with the numbers at its edge, and one for each other number.
 */
export function threeBV(position: Position): number {
  const { cells } = position;
  const around = neighboursOn(position);
  const opened = new Set<number>();
  let openings = 0;
  cells.forEach((number, first) => {
    if (number !== 0 || opened.has(first)) return;
    openings++;
    const opening = new Set([first]);
    for (const cell of opening) {
      opened.add(cell);
      if (cells[cell] === 0) for (const other of around[cell]) opening.add(other);
    }
  });
  return openings + cells.filter((number, cell) => number > 0 && !opened.has(cell)).length;
}

/** The measures of a win. A board that the first click clears has taken no time, and so has no speed. */
export function measuresOf(position: Position, clicks: number, time: number): Measure[] {
  const least = threeBV(position);
  const speed = (1000 * least) / time;
  const efficiency = (100 * least) / clicks;
  return [
    { name: '3BV', value: least, text: `${least}` },
    ...(time > 0 ? [{ name: '3BV a second', value: speed, text: speed.toFixed(2), better: 'higher' } as const] : []),
    { name: 'Efficiency', value: efficiency, text: `${Math.round(efficiency)}%`, better: 'higher' },
  ];
}
