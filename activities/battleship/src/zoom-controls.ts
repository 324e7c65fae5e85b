import { contains, type Point } from '@tortile/core';
import {
  arrowSteps,
  type Camera,
  type Frame,
  type Input,
  type Intent,
  type KeyInput,
  numberIn,
  panCamera,
  zoomCamera,
} from '@tortile/engine/view';
import { cellOf, isInSea, type Sea, squareOf } from './rules/fleet.ts';
import type { BattleshipSeen } from './rules/play.ts';
import type { BattleshipParts, BattleshipUi } from './types.ts';
import { layOutPlacing, seasOnShow } from './view/layout.ts';
import { bringIntoView, confine, fingerCell, isZoomed, type Viewport, viewportOf } from './view/viewport.ts';

type BattleFrame = Frame<BattleshipParts>;

/** A finger cannot pick out a square smaller than this, so a tap on one zooms in and does not fire. */
const smallestTappedCell = 20;

/** The seas that can be zoomed, the one to fire at first. */
function viewportsOf({ charts: [{ sea }], stage, turn, seat }: BattleshipSeen, frame: BattleFrame): Viewport[] {
  const shown =
    stage === 'placing'
      ? [{ owner: turn, seaLayout: layOutPlacing(sea, frame.width, frame.height) }]
      : seasOnShow(sea, seat, frame.ui.swapped, frame).sort(
          (a, b) => Number(a.owner === seat) - Number(b.owner === seat),
        );
  return shown
    .map(({ owner, seaLayout }) => viewportOf(seaLayout, sea, owner, stage === 'battle' && owner !== seat, frame))
    .filter(({ canZoom }) => canZoom);
}

function lookThrough({ owner, window }: Viewport, sea: Sea, camera: Camera, { ui, hint }: BattleFrame): BattleshipUi {
  const cameras = [0, 1].map((seat) => (seat === owner ? confine(window, sea, camera) : (ui.cameras?.[seat] ?? null)));
  return { ...ui, cameras, visitedHint: hint };
}

function zoomAt({ window, camera }: Viewport, { x, y }: Point, factor: number, dx: number = 0, dy: number = 0): Camera {
  return zoomCamera(
    camera,
    window,
    { x: x - window.x, y: y - window.y, factor, dx, dy },
    window.cell,
    1.4 * fingerCell,
  );
}

/** Zooms right out; or in, on the last shot if there is one. */
function switchZoom(seen: BattleshipSeen, viewport: Viewport, frame: BattleFrame): Intent<BattleshipParts> {
  const { sea, shots } = seen.charts[viewport.owner];
  const last = shots.at(-1);
  const square = last && squareOf(sea, last.cell);
  const { x, y } = square ? { x: square.col + 0.5, y: square.row + 0.5 } : viewport.camera;
  return { ui: lookThrough(viewport, sea, { x, y, zoom: isZoomed(viewport) ? 0 : fingerCell }, frame) };
}

/** Arrows are handled here because the next square may be outside the window, where the page cannot find it. */
function moveCursor(
  viewport: Viewport,
  sea: Sea,
  { key }: KeyInput,
  frame: BattleFrame,
): Intent<BattleshipParts> | undefined {
  const step = arrowSteps[key];
  const cell = numberIn(frame.cursor, `sea${viewport.owner}-`);
  if (!step || cell === undefined || !isZoomed(viewport)) return undefined;
  const { row, col } = squareOf(sea, cell);
  const next = { row: row + step.y, col: col + step.x };
  if (!isInSea(sea, next)) return undefined;
  const ui = lookThrough(viewport, sea, bringIntoView(viewport.window, viewport.camera, next), frame);
  return { ui, cursor: `sea${viewport.owner}-${cellOf(sea, next)}` };
}

/** The cameras as they are on the screen. Storing them with a shot keeps the sea still when the hint goes. */
export function pinCamera(seen: BattleshipSeen, frame: BattleFrame): BattleshipUi {
  const viewport = frame.hint && viewportsOf(seen, frame).at(0);
  return viewport ? lookThrough(viewport, seen.charts[0].sea, viewport.camera, frame) : frame.ui;
}

/** Zooming and dragging a large sea. Undefined for any other input. */
export function controlZoom(
  seen: BattleshipSeen,
  input: Input,
  frame: BattleFrame,
): Intent<BattleshipParts> | undefined {
  const viewports = viewportsOf(seen, frame);
  const { sea } = seen.charts[0];
  const { ui } = frame;
  if (viewports.length === 0 || ui.lifted) return undefined;
  if (input.type === 'key') {
    if (input.key === 'z' && !input.repeat) return switchZoom(seen, viewports[0], frame);
    return viewports.map((viewport) => moveCursor(viewport, sea, input, frame)).find(Boolean);
  }
  if (!('x' in input)) return undefined;
  if (input.type === 'up' || input.type === 'cancel') return ui.grip && { ui: { ...ui, grip: undefined } };
  const switched = input.type === 'press' && viewports.find(({ owner }) => input.id === `zoom-${owner}`);
  if (switched) return switchZoom(seen, switched, frame);
  const viewport = viewports.find(({ window }) => contains(window, 'start' in input ? input.start : input));
  if (!viewport) return undefined;
  const { x, y } = input;
  if (input.type === 'zoom')
    return { ui: lookThrough(viewport, sea, zoomAt(viewport, input, input.factor, input.dx, input.dy), frame) };
  if (input.type === 'move') {
    const from = ui.grip ?? input.start;
    return {
      ui: { ...lookThrough(viewport, sea, panCamera(viewport.camera, x - from.x, y - from.y), frame), grip: { x, y } },
    };
  }
  const { cell } = viewport.grid;
  const isTooFine =
    input.type === 'press' && input.by === 'touch' && cell < smallestTappedCell && !input.id?.startsWith('ship-');
  if (!isTooFine) return undefined;
  return {
    ui: lookThrough(viewport, sea, zoomAt(viewport, input, fingerCell / cell), frame),
    say: 'Zoomed in. Drag the sea to look around.',
  };
}
