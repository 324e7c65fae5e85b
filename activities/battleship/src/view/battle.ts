import { centreOf, type Child, group, type GroupNode, grow, intersect, memo, paragraph, rect } from '@tortile/core';
import { cellBox, countOf, type Frame, type Grid, numberIn, phase } from '@tortile/engine/view';
import { evidenceOf, untried } from '../player/evidence.ts';
import { type Berth, cellName, cellsOf, shipName } from '../rules/fleet.ts';
import { drawShip } from './hull.ts';
import { berthBox, type SeaLayout, seasOnShow } from './layout.ts';
import {
  boxOfCell,
  drawHeat,
  drawHeatFigures,
  drawShot,
  drawSight,
  drawSplash,
  drawWater,
  hasRoomForFigures,
  shipColours,
} from './ocean.ts';
import type { BattleshipParts } from '../types.ts';
import { planOf } from '../player/targeting.ts';
import { drawRoster } from './roster.ts';
import { besideZoomButton, drawZoomButton, throughWindow, viewportOf } from './viewport.ts';
import type { BattleshipSeen } from '../rules/play.ts';
import type { Chart } from '../rules/waters.ts';

type BattleFrame = Frame<BattleshipParts>;

const splashTime = 450;

/** Between two people the seas may change places, so a shot stays a little longer. */
export function animationLength(seen: BattleshipSeen, previous: BattleshipSeen): number {
  if (previous.stage !== 'battle') return 250;
  return seen.opponent === 'person' ? 2 * splashTime : splashTime;
}

/** The ships that may be seen, or else those wrecks whose place is certain. */
const drawShips = memo((chart: Chart, layout: readonly Berth[] | undefined, grid: Grid): GroupNode => {
  const { wrecks, afloat } = evidenceOf(chart);
  return group(
    chart.sea.fleet.map((length, ship) => {
      const positions = wrecks.find((wreck) => wreck.ship === ship)?.positions;
      const berth = layout?.[ship] ?? (positions?.length === 1 && positions[0]);
      return (
        berth && drawShip(berthBox(grid, berth, length), length, shipColours[afloat.includes(ship) ? 'afloat' : 'sunk'])
      );
    }),
  );
});

/** A control for each square in the window. */
const drawSquares = memo(
  ({ sea, shots }: Chart, layout: readonly Berth[] | undefined, grid: Grid, window: Grid, owner: number) => {
    const notes = Array.from({ length: sea.rows * sea.cols }, (_, cell) => [cellName(sea, cell)]);
    layout?.forEach((berth, ship) =>
      cellsOf(sea, berth, sea.fleet[ship]).forEach((cell) => notes[cell].push(shipName(sea, ship))),
    );
    for (const { cell, hit, sunk } of shots)
      notes[cell].push(sunk !== undefined ? `sank the ${shipName(sea, sunk)}` : hit ? 'hit' : 'miss');
    return group(
      notes.map((words, cell) => {
        const box = intersect(boxOfCell(grid, sea, cell), window);
        const isShown = box && Math.min(box.width, box.height) > grid.cell / 4;
        return isShown && rect({ ...box, fill: '#00000000', id: `sea${owner}-${cell}`, label: words.join(', ') });
      }),
    );
  },
);

const beforeLastShot = memo(({ sea, shots }: Chart): Chart => ({ sea, shots: shots.slice(0, -1) }));

/** The heat map behind a hint, or behind the computer's last shot. */
function heatOf(seen: BattleshipSeen, owner: number, { hint, ui }: BattleFrame): readonly number[] | undefined {
  const { charts, opponent, stage, turn } = seen;
  const chart = charts[owner];
  if (hint && stage === 'battle' && owner !== turn) return planOf(chart, 'hard').heat;
  if (!ui.overlay || stage === 'over' || opponent === 'person' || owner !== 0 || chart.shots.length === 0)
    return undefined;
  return planOf(beforeLastShot(chart), opponent).heat;
}

function drawSea(seen: BattleshipSeen, owner: number, seaLayout: SeaLayout, frame: BattleFrame): Child[] {
  const { theme, hint, hover, previous, progress } = frame;
  const { roster, isSmall } = seaLayout;
  const [chart, layout] = [seen.charts[owner], seen.layouts[owner]];
  const { sea, shots } = chart;
  const { afloat, marks } = evidenceOf(chart);
  const isShared = seen.opponent === 'person';
  const isTarget = seen.stage === 'battle' && owner === 1 - seen.seat;
  const viewport = viewportOf(seaLayout, sea, owner, isTarget, frame);
  const { grid, window, canZoom } = viewport;
  const title = besideZoomButton(viewport, seaLayout.title);
  const name = isShared ? `Player ${owner + 1}’s sea` : ['Your sea', 'Enemy sea'][owner];
  const heat = heatOf(seen, owner, frame);
  const last = shots.at(-1);
  const lastBox = last && boxOfCell(grid, sea, last.cell);
  const isLanding = progress < 1 && previous?.charts[owner].shots.length === shots.length - 1;
  const splash = phase(progress, 0, isShared ? 0.5 : 1);
  const hovered = isTarget ? numberIn(hover, `sea${owner}-`) : undefined;
  const heading = {
    size: isSmall ? 16 : 18,
    weight: 'bold',
    verticalAlign: 'middle',
    fill: isTarget ? theme.accent : theme.ink,
  } as const;
  const legend = isTarget || seen.opponent === 'hard' ? 'Hit chance, % (estimate)' : 'Chance of its choice, %';
  const sharesLine = seaLayout.note === seaLayout.title;
  const hasFigures = heat && hasRoomForFigures(grid);
  const shading = `${theme.name === 'dark' ? 'Brighter' : 'Darker'} is likelier`;
  const note = hasFigures ? legend : heat ? shading : countOf(shots.length, 'shot');
  return [
    paragraph(
      isTarget && !canZoom && !heat && sharesLine ? `${name}: fire here` : name,
      sharesLine ? { ...title, width: title.width * (heat ? 0.45 : 0.66) } : title,
      heading,
    ),
    paragraph(
      note,
      sharesLine ? { ...title, x: title.x + title.width * 0.45, width: title.width * 0.55 } : seaLayout.note,
      {
        size: 13,
        minSize: 10,
        align: sharesLine ? 'right' : 'left',
        verticalAlign: 'middle',
        fill: theme.muted,
      },
    ),
    drawWater(seaLayout, grid, sea, theme),
    throughWindow(viewport, [
      heat && drawHeat(heat, grid, sea, theme),
      // Ships are faint under a heat map's figures, so that those can be read.
      group([drawShips(chart, layout, grid)], { opacity: hasFigures ? 0.55 : 1 }),
      hasFigures && drawHeatFigures(heat, grid, chart, theme),
      group(shots.map((shot) => !(isLanding && shot === last) && drawShot(shot, grid, sea, theme))),
      lastBox &&
        rect({ ...grow(lastBox, -1), radius: grid.cell / 6, stroke: theme.ink, strokeWidth: isSmall ? 1.5 : 2 }),
      ...(isLanding && last && lastBox ? drawSplash(last, centreOf(lastBox), grid.cell, theme, splash) : []),
      hovered !== undefined && marks[hovered] === untried && drawSight(boxOfCell(grid, sea, hovered), theme.accent),
      isTarget && hint?.action.type === 'fire' && drawSight(cellBox(grid, hint.action.row, hint.action.col), theme.ink),
    ]),
    isSmall
      ? rect({
          ...grow(grid, 2),
          fill: '#00000000',
          id: 'swap',
          label: `Enlarge: ${name}, ${countOf(afloat.length, 'ship')} afloat`,
        })
      : drawSquares(chart, layout, grid, window, owner),
    drawZoomButton(viewport, seaLayout.title, frame),
    drawRoster(roster, sea, theme, afloat.join()),
  ];
}

export function drawBattle(seen: BattleshipSeen, frame: BattleFrame): Child[] {
  const { previous, progress, ui } = frame;
  const { seat } = previous?.stage === 'battle' && progress < 1 ? previous : seen;
  const seaLayouts = seasOnShow(seen.charts[0].sea, seat, ui.swapped, frame);
  const seas = seaLayouts.map(({ owner, seaLayout }) => group(drawSea(seen, owner, seaLayout, frame)));
  // The enemy's sea comes first in the scene, so that the keyboard cursor starts there.
  return seaLayouts[0].owner === seat ? seas.reverse() : seas;
}
