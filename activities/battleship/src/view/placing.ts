import { type Child, fade, group, grow, paragraph, rect } from '@tortile/core';
import { card, easeOut, type Frame, lerp, sceneButton } from '@tortile/engine/view';
import { describeBerth } from '../controls.ts';
import { type Berth, layoutProblem } from '../rules/fleet.ts';
import { drawShip } from './hull.ts';
import { berthBox, layOutPlacing } from './layout.ts';
import { drawWater, shipColours } from './ocean.ts';
import { besideZoomButton, drawZoomButton, throughWindow, viewportOf } from './viewport.ts';
import type { BattleshipParts } from '../types.ts';
import type { BattleshipSeen } from '../rules/play.ts';

const centred = { align: 'centre', verticalAlign: 'middle' } as const;

export function drawPlacing(seen: BattleshipSeen, ships: readonly Berth[], frame: Frame<BattleshipParts>): Child[] {
  const { theme, ui, hover, previous, progress } = frame;
  const { sea } = seen.charts[0];
  const seaLayout = layOutPlacing(sea, frame.width, frame.height);
  const { title, roster: strip } = seaLayout;
  const viewport = viewportOf(seaLayout, sea, seen.turn, false, frame);
  const { grid } = viewport;
  const before = previous?.layouts[seen.turn];
  const isShuffled = before?.filter((berth, ship) => berth !== ships[ship]).length !== 1;
  const hulls = ships.map((resting, ship) => {
    const isLifted = ui.lifted?.ship === ship;
    const berth = isLifted ? ui.lifted.berth : resting;
    const from = (isShuffled && before?.[ship]) || berth;
    const glide = (axis: 'row' | 'col'): number => lerp(from[axis], berth[axis], easeOut(progress));
    const box = berthBox(grid, { ...berth, row: glide('row'), col: glide('col') }, sea.fleet[ship]);
    const clashes = isLifted && layoutProblem(sea, ships.with(ship, berth)) !== undefined;
    const id = `ship-${ship}`;
    const glow = clashes ? theme.bad : theme.highlight;
    const edge = isLifted && { stroke: glow, strokeWidth: 3, ...(clashes && { dash: [6, 5] }) };
    return group(
      [
        rect({ ...box, radius: grid.cell / 4, fill: fade(glow, isLifted || hover === id ? 0.35 : 0), ...edge }),
        drawShip(box, sea.fleet[ship], shipColours.afloat),
      ],
      { id, label: describeBerth(sea, ship, berth) },
    );
  });
  const top = ui.lifted?.ship ?? -1;
  const button = { y: strip.y + strip.height - 48, width: strip.width / 2 - 6, height: 46 };
  const heading = seen.opponent === 'person' ? `Player ${seen.turn + 1}: place your ships` : 'Place your ships';
  const keys = strip.height > 80 ? '\nWith keys: Enter lifts it, and R turns it.' : '';
  const advice = `Drag a ship to move it, and tap it to turn it.${keys}`;
  return [
    paragraph(heading, besideZoomButton(viewport, title), { ...centred, size: 19, weight: 'bold', fill: theme.ink }),
    drawWater(seaLayout, grid, sea, theme),
    throughWindow(viewport, [...hulls.filter((_, ship) => ship !== top), hulls[top]]),
    drawZoomButton(viewport, title, frame),
    paragraph(
      advice,
      { ...strip, height: strip.height - 52 },
      { ...centred, size: 14, minSize: 11, fill: theme.muted },
    ),
    sceneButton('Shuffle', { ...button, x: strip.x }, theme, { id: 'shuffle' }),
    sceneButton('Ready', { ...button, x: strip.x + strip.width - button.width }, theme, { id: 'ready', primary: true }),
  ];
}

/** What hides both fleets until the player in a seat has the device. */
export function drawCover(seat: number, { width, height, theme }: Frame<BattleshipParts>): Child[] {
  const across = Math.min(320, width - 16);
  const box = { x: (width - across) / 2, y: Math.max(2, height / 2 - 140), width: across, height: 260 };
  const inner = grow(box, -22);
  return [
    card(box, theme, { radius: 16 }),
    drawShip({ x: width / 2 - 80, y: inner.y + 4, width: 160, height: 40 }, 4, shipColours.afloat),
    paragraph(
      `Pass to Player ${seat + 1}`,
      { ...inner, y: inner.y + 58, height: 36 },
      { ...centred, size: 24, weight: 'bold', fill: theme.ink },
    ),
    paragraph(
      `Player ${2 - seat}, look away while they place their ships.`,
      { ...inner, y: inner.y + 98, height: 52 },
      { ...centred, size: 16, fill: theme.muted },
    ),
    sceneButton(`I am Player ${seat + 1}`, { ...inner, y: inner.y + 168, height: 48 }, theme, {
      id: 'uncover',
      primary: true,
    }),
  ];
}
