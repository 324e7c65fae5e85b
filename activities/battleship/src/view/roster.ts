import { type Box, group, type GroupNode, memo, paragraph, polyline } from '@tortile/core';
import type { Theme } from '@tortile/engine/view';
import { type Sea, shipName } from '../rules/fleet.ts';
import { drawShip } from './hull.ts';
import { shipColours } from './ocean.ts';

const lineHeight = 28;

function drawEntry(box: Box, length: number, isSunk: boolean, theme: Theme): GroupNode {
  const middle = box.y + box.height / 2;
  return group([
    group([drawShip(box, length, isSunk ? shipColours.sunk : shipColours.afloat)], { opacity: isSunk ? 0.4 : 1 }),
    isSunk &&
      polyline([box.x, middle, box.x + box.width, middle], { stroke: theme.bad, strokeWidth: 2.5, cap: 'round' }),
  ]);
}

/** One line of ships, with no names. */
function drawLine(box: Box, { fleet }: Sea, sunk: readonly boolean[], theme: Theme): GroupNode[] {
  const units = fleet.reduce((sum, length) => sum + length + 0.5, -0.5);
  const size = Math.min(20, box.width / units);
  let x = box.x + (box.width - units * size) / 2;
  return fleet.map((length, ship) => {
    const hull = { x, y: box.y + 2, width: length * size, height: size };
    x += (length + 0.5) * size;
    return drawEntry(hull, length, sunk[ship], theme);
  });
}

/** A fleet's ships, with the sunk ones struck out. `afloat` lists the others, with commas. */
export const drawRoster = memo((box: Box, sea: Sea, theme: Theme, afloat: string): GroupNode => {
  const { fleet } = sea;
  const sunk = fleet.map((_, ship) => !afloat.split(',').includes(`${ship}`));
  const columns = box.width >= 300 ? 2 : 1;
  const lines = Math.ceil(fleet.length / columns);
  const height = Math.min(lineHeight, box.height / lines);
  if (height < 15) return group(drawLine(box, sea, sunk, theme));
  const width = box.width / columns;
  const longest = Math.max(...fleet);
  const size = Math.min(height - 3, (width - 92) / longest);
  return group(
    fleet.flatMap((length, ship) => {
      const [x, y] = [box.x + Math.floor(ship / lines) * width, box.y + (ship % lines) * height];
      const label = { x: x + length * size + 6, y, width: width - length * size - 8, height };
      const fill = sunk[ship] ? theme.muted : theme.ink;
      return [
        drawEntry({ x, y: y + (height - size) / 2, width: length * size, height: size }, length, sunk[ship], theme),
        paragraph(shipName(sea, ship), label, { size: 14, verticalAlign: 'middle', fill }),
      ];
    }),
  );
});
