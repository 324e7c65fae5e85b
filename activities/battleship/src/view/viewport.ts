import { type Box, type Child, group, type GroupNode, grow, memo, outlineOf, rect } from '@tortile/core';
import { type Camera, clamp, type Frame, type Grid, sceneButton } from '@tortile/engine/view';
import type { Sea, Square } from '../rules/fleet.ts';
import type { BattleshipParts } from '../types.ts';
import type { SeaLayout } from './layout.ts';

/** The side in pixels that Zoom in gives a square. */
export const fingerCell = 40;
/** A sea larger than the usual one can be zoomed if its squares are smaller than this. */
const comfortableCell = 30;
const buttonWidth = 84;

/** One sea as its camera shows it. */
export interface Viewport {
  readonly owner: number;
  /** The part of the screen that the sea is seen through. The whole sea just fills it. */
  readonly window: Grid;
  /** The sea itself, which reaches beyond the window when it is zoomed. */
  readonly grid: Grid;
  readonly camera: Camera;
  readonly canZoom: boolean;
}

export const isZoomed = ({ grid, window }: Viewport): boolean => grid !== window;

/** Keeps the window full of sea. */
export function confine(window: Grid, { rows, cols }: Sea, camera: Camera): Camera {
  const zoom = clamp(camera.zoom, window.cell, Math.max(window.cell, 1.4 * fingerCell));
  const [across, down] = [window.width / 2 / zoom, window.height / 2 / zoom];
  return { x: clamp(camera.x, across, cols - across), y: clamp(camera.y, down, rows - down), zoom };
}

/** Moves no further than is needed to show a square and its neighbours. */
export function bringIntoView(window: Grid, { x, y, zoom }: Camera, { row, col }: Square): Camera {
  const near = (at: number, middle: number, room: number): number => {
    const slack = Math.max(0, room / 2 / zoom - 1.5);
    return clamp(at, middle - slack, middle + slack);
  };
  return { x: near(x, col + 0.5, window.width), y: near(y, row + 0.5, window.height), zoom };
}

const gridThrough = memo(
  (window: Grid, { rows, cols }: Sea, x: number, y: number, cell: number): Grid => ({
    x: window.x + window.width / 2 - x * cell,
    y: window.y + window.height / 2 - y * cell,
    width: cols * cell,
    height: rows * cell,
    cell,
  }),
  4,
);

/** The camera stays where the player put it, but goes to each new hint on the sea that is fired at. */
export function viewportOf(
  { grid: window, isSmall }: SeaLayout,
  sea: Sea,
  owner: number,
  isTarget: boolean,
  { ui, hint }: Frame<BattleshipParts>,
): Viewport {
  const canZoom = !isSmall && window.cell < comfortableCell && Math.max(sea.rows, sea.cols) > 10;
  const placed = confine(window, sea, (canZoom && ui.cameras?.[owner]) || { x: 0, y: 0, zoom: 0 });
  const hinted = isTarget && hint !== ui.visitedHint && hint?.action.type === 'fire' && hint.action;
  const camera = hinted ? confine(window, sea, bringIntoView(window, placed, hinted)) : placed;
  const grid = camera.zoom > window.cell ? gridThrough(window, sea, camera.x, camera.y, camera.zoom) : window;
  return { owner, window, grid, camera, canZoom };
}

/** What lies on a sea, cut to its window when it is zoomed. */
export function throughWindow(viewport: Viewport, children: readonly Child[]): GroupNode {
  return group(children, isZoomed(viewport) ? { clip: outlineOf(rect(grow(viewport.window, 1))) } : {});
}

/** What is left of a title's line beside the zoom button. */
export function besideZoomButton({ canZoom }: Viewport, title: Box): Box {
  return canZoom ? { ...title, width: title.width - buttonWidth - 6 } : title;
}

export function drawZoomButton(viewport: Viewport, title: Box, { theme }: Frame<BattleshipParts>): Child {
  const box = { ...title, x: title.x + title.width - buttonWidth, width: buttonWidth };
  return (
    viewport.canZoom &&
    sceneButton(isZoomed(viewport) ? 'Zoom out' : 'Zoom in', box, theme, { id: `zoom-${viewport.owner}` })
  );
}
