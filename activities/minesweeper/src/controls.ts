import { centreOf, contains } from '@tortile/core';
import {
  arrowSteps,
  type Camera,
  type Frame,
  type Input,
  type Intent,
  type KeyInput,
  numberIn,
  panCamera,
  type PointerInput,
  type PressInput,
  switchesOverlay,
  zoomCamera,
  type ZoomInput,
} from '@tortile/engine/view';
import type { MinesweeperSeen, MinesweeperParts, MinesweeperUi } from './types.ts';
import { analysisOf } from './player/hint.ts';
import { covered } from './rules/position.ts';
import { targetsOf } from './rules/play.ts';
import { cellAt, centreOfCell, turn, unit } from './view/sheet.ts';
import { bringIntoView, confine, hintedCell, viewportOf } from './view/viewport.ts';

type Response = Intent<MinesweeperParts> | undefined;

const zoomStep = 1.35;

export const cellId = (cell: number): string => `cell-${cell}`;
export const cellOf = (id: string | undefined): number | undefined => numberIn(id, 'cell-');

/** Once the game is over, the mines are shown instead. */
export const showsOdds = (field: MinesweeperSeen, ui: MinesweeperUi): boolean =>
  ui.overlay && field.opened > 0 && !field.end;

function lookingThrough(field: MinesweeperSeen, onScreen: Camera, frame: Frame<MinesweeperParts>): MinesweeperUi {
  const { flagging, overlay } = frame.ui;
  const { last } = field;
  const camera = turn(onScreen, viewportOf(field, frame).sheet.isTurned);
  return { flagging, overlay, camera, visited: { hint: hintedCell(frame), last }, visitedHint: frame.hint };
}

/** With a mouse the right button always flags, so in flag mode it does what the left one does. */
const isSecondary = ({ secondary, by }: PressInput | PointerInput, { flagging }: MinesweeperUi): boolean =>
  secondary && !(flagging && by === 'mouse');

function pressCell(field: MinesweeperSeen, cell: number, secondary: boolean, frame: Frame<MinesweeperParts>): Response {
  if (field.end) return undefined;
  const { time } = frame;
  // Pinning the camera keeps the board still under the finger, where it would have followed the move.
  const { fits, camera } = viewportOf(field, frame);
  const ui = fits ? frame.ui : lookingThrough(field, camera, frame);
  if (field.cells[cell] === covered) {
    const flags = field.opened === 0 ? secondary : secondary !== ui.flagging;
    return { action: { type: flags ? 'flag' : 'open', cell, time }, ui };
  }
  const action = { type: 'chord', cell, time } as const;
  return targetsOf(field, action).length > 0 ? { action, ui } : {};
}

function zoomBy(field: MinesweeperSeen, input: Omit<ZoomInput, 'type'>, frame: Frame<MinesweeperParts>): Response {
  const { sheet, box, camera, leastZoom, mostZoom } = viewportOf(field, frame);
  const zoomed = zoomCamera(camera, box, { ...input, y: input.y - box.y }, leastZoom, mostZoom);
  return { ui: lookingThrough(field, confine(sheet, box, zoomed), frame) };
}

function toggleOdds(field: MinesweeperSeen, { ui }: Frame<MinesweeperParts>): Response {
  if (field.end) return undefined;
  if (ui.overlay) return { ui: { ...ui, overlay: false }, say: 'The overlay is off.' };
  if (field.opened === 0) return { say: 'The first cell is always safe. Open one, and then there are odds to show.' };
  const say = analysisOf(field.board, field.cells).exact
    ? 'Each covered cell shows its exact chance of a mine.'
    : 'Exact odds would take too long here, so these are estimates.';
  return { ui: { ...ui, overlay: true }, say };
}

function pressButton(field: MinesweeperSeen, id: string | undefined, frame: Frame<MinesweeperParts>): Response {
  const { ui } = frame;
  if (id === 'flagging')
    return {
      ui: { ...ui, flagging: !ui.flagging },
      say: ui.flagging ? 'A press now opens a cell.' : 'A press now puts a flag on, or takes it off.',
    };
  if (id !== 'zoom-in' && id !== 'zoom-out') return undefined;
  const factor = id === 'zoom-in' ? zoomStep : 1 / zoomStep;
  return zoomBy(field, { ...centreOf(viewportOf(field, frame).box), factor, dx: 0, dy: 0 }, frame);
}

const buttonKeys: Readonly<Record<string, string | undefined>> = {
  m: 'flagging',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
};

function moveCursor(field: MinesweeperSeen, cell: number, frame: Frame<MinesweeperParts>): Response {
  const { sheet, box, camera, fits } = viewportOf(field, frame);
  const ui = fits ? undefined : lookingThrough(field, bringIntoView(sheet, box, camera, cell, 1), frame);
  return { cursor: cellId(cell), ui };
}

/** Arrows are handled here because the next cell may be off the screen, where the page cannot find it. */
function pressKey(field: MinesweeperSeen, { key, repeat }: KeyInput, frame: Frame<MinesweeperParts>): Response {
  const { board } = field;
  const cell = cellOf(frame.cursor);
  const pointed = cell ?? cellOf(frame.hover);
  if (key === 'f')
    return pointed === undefined || repeat ? undefined : pressCell(field, pointed, !frame.ui.flagging, frame);
  const step = arrowSteps[key];
  if (!step) return pressButton(field, buttonKeys[key], frame);
  if (frame.cursor === undefined) return moveCursor(field, field.last ?? board.start ?? 0, frame);
  if (cell === undefined) return undefined;
  const { sheet } = viewportOf(field, frame);
  const from = centreOfCell(sheet, cell);
  const to = { x: Math.floor(from.x / unit) + step.x, y: Math.floor(from.y / unit) + step.y };
  if (to.y < 0) return { cursor: 'flagging' };
  const next = cellAt(sheet, to);
  return next === undefined ? {} : moveCursor(field, next, frame);
}

/** A drag moves a board that does not fit. On one that does, a mouse that slips still presses where it lets go. */
function drag(field: MinesweeperSeen, input: PointerInput, frame: Frame<MinesweeperParts>): Response {
  const { type, x, y, start } = input;
  const { grip, ...ui } = frame.ui;
  const { sheet, box, camera, fits } = viewportOf(field, frame);
  if (type !== 'move') {
    const cell = grip && type === 'up' && fits && input.by === 'mouse' ? cellOf(input.id) : undefined;
    const pressed = cell !== undefined && pressCell(field, cell, isSecondary(input, ui), frame);
    return grip && { ...pressed, ui };
  }
  if (!contains(box, start)) return undefined;
  const from = grip ?? start;
  // A press is a slip only within a cell's width of where it began, so dragging away calls it off.
  if (fits) return { ui: Math.hypot(x - start.x, y - start.y) < unit * camera.zoom ? { ...ui, grip: start } : ui };
  const moved = confine(sheet, box, panCamera(camera, x - from.x, y - from.y));
  return { ui: { ...lookingThrough(field, moved, frame), grip: { x, y } } };
}

export function control(field: MinesweeperSeen, input: Input, frame: Frame<MinesweeperParts>): Response {
  if (switchesOverlay(input)) return toggleOdds(field, frame);
  switch (input.type) {
    case 'press': {
      const cell = cellOf(input.id);
      if (cell === undefined) return pressButton(field, input.id, frame);
      return pressCell(field, cell, isSecondary(input, frame.ui), frame);
    }
    case 'key':
      return pressKey(field, input, frame);
    case 'zoom':
      return zoomBy(field, input, frame);
    case 'release':
    case 'command':
      return undefined;
    default:
      return drag(field, input, frame);
  }
}
