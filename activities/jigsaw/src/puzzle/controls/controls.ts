import { contains } from '@tortile/core';
import {
  type CommandButton,
  type Input,
  type KeyInput,
  panCamera,
  type PointerInput,
  type PressInput,
  type ZoomInput,
} from '@tortile/engine/view';
import { frameIsDone, type JigsawState, overviewOf } from '../rules/table.ts';
import type { JigsawFrame, JigsawIntent, JigsawUi } from '../types.ts';
import { looseOnShow, nothing } from '../ui.ts';
import { cameraOf, overTable, screenOf } from '../view/camera.ts';
import { clothNames } from '../view/cloths.ts';
import { ids } from '../view/ids.ts';
import { trayOf, uiOf } from '../view/tray-layout.ts';
import { follow } from './follow.ts';
import { turnPieces } from './hand.ts';
import { handleKey } from './keyboard.ts';
import { drag, pieceAt, tap, zoomed } from './pointer.ts';
import { dragPreview, magnify, pressPreview, previewOf } from './preview.ts';
import { gatherPieces, sortPieces, spillTray } from './sorting.ts';
import { coast, openTray, pressTray, scrollTray, stowPieces, swipe } from './tray.ts';

const commandKeys: Readonly<Record<string, string | undefined>> = {
  e: 'edges',
  g: 'gather',
  i: 'ghost',
  v: 'preview',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  '0': 'fit',
};

/** By their places, so that they make the same shape on every layout. */
const panKeys: Readonly<Record<string, readonly [number, number] | undefined>> = {
  KeyW: [0, 1],
  KeyA: [1, 0],
  KeyS: [0, -1],
  KeyD: [-1, 0],
};

const panPixels = 80;
const zoomStep = 1.4;
/** The wheel arrives as a zoom. This turns it back into about the pixels that it would scroll a page by. */
const wheelReach = 550;

function toggleEdges(state: JigsawState, { ui }: JigsawFrame): JigsawIntent {
  if (!ui.edgesOnly && frameIsDone(state)) return { say: 'The edge pieces are all joined.' };
  return {
    ui: { ...ui, edgesOnly: !ui.edgesOnly, selected: nothing, hold: undefined, cursor: undefined, scroll: 0 },
    say: ui.edgesOnly ? 'Every piece is on show.' : 'Inner pieces are hidden until the frame is done.',
  };
}

function command(state: JigsawState, name: string, value: unknown, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  switch (name) {
    case 'frame':
    case 'drift':
      return ui.hold ? follow(state, Number(value), frame) : { ui: coast(trayOf(state, frame), ui, Number(value)) };
    case 'edges':
      return toggleEdges(state, frame);
    case 'ghost':
      return { ui: { ...ui, ghost: !ui.ghost } };
    case 'cloth':
      return { ui: { ...ui, cloth: clothNames.find((cloth) => cloth === value) } };
    case 'preview':
      return { ui: { ...ui, preview: ui.preview === 'off' ? 'small' : 'off' } };
    case 'select':
      return {
        ui: { ...ui, selecting: !ui.selecting },
        say: ui.selecting ? undefined : 'Drag a box around some pieces.',
      };
    case 'tray':
      return { ui: openTray(ui, ui.tray === undefined ? 0 : undefined) };
    case 'stow':
      return stowPieces(
        state,
        frame,
        ui.selected.length > 0 ? ui.selected : looseOnShow(state, ui),
        trayOf(state, frame)?.index ?? 0,
      );
    case 'spill':
      return spillTray(state, frame);
    case 'gather':
      return gatherPieces(state, frame);
    case 'sort-by-shape':
      return sortPieces(state, frame);
    // Its value is each piece's colour, which takes a renderer to find.
    case 'sort-by-colour':
      return Array.isArray(value) && value.length === state.firsts.length ? sortPieces(state, frame, value) : undefined;
    case 'fit':
      return {
        ui: { ...ui, camera: undefined, wideCamera: undefined, closeCamera: undefined, overview: overviewOf(state) },
      };
    case 'zoom-in':
    case 'zoom-out': {
      const { width, height } = screenOf(state, frame);
      return zoomed(
        state,
        { x: width / 2, y: height / 2, dx: 0, dy: 0, factor: name === 'zoom-in' ? zoomStep : 1 / zoomStep },
        frame,
      );
    }
    default:
      return undefined;
  }
}

function key(state: JigsawState, input: KeyInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui, hover } = frame;
  const pan = panKeys[input.code];
  if (pan) {
    const camera = panCamera(cameraOf(state, frame), pan[0] * panPixels, pan[1] * panPixels);
    return { ui: { ...ui, camera: overTable(state.setup, camera) } };
  }
  const name = commandKeys[input.key];
  if (name) return command(state, name, undefined, frame);
  if (input.key === 'r') return turnPieces(state, frame, ui.cursor ?? pieceAt(state, hover), input.shift ? 3 : 1);
  const intent = handleKey(state, input, frame);
  return intent?.ui?.cursor === undefined ? intent : { ...intent, cursor: ids.cursor };
}

function pointer(state: JigsawState, input: PointerInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  if (input.type === 'cancel')
    return {
      ui: { ...ui, hold: undefined, band: undefined, pull: undefined, swipe: undefined, previewGrip: undefined },
    };
  const [tray, preview] = [trayOf(state, frame), previewOf(state, frame)];
  const isDown = input.type === 'down';
  if (tray && (isDown ? contains(tray.box, input) : ui.swipe)) return swipe(state, tray, input, frame);
  if (preview && (isDown ? contains(preview.card, input) : ui.previewGrip)) return dragPreview(preview, input, frame);
  return drag(state, input, frame);
}

function press(state: JigsawState, input: PressInput, frame: JigsawFrame): JigsawIntent | undefined {
  // A finger that rests before it drags is not asking for anything.
  if (input.secondary && input.by === 'touch') return undefined;
  const [tray, preview] = [trayOf(state, frame), previewOf(state, frame)];
  if (tray && contains(tray.box, input)) return pressTray(state, tray, input, frame);
  if (preview && input.id?.startsWith(ids.preview)) return pressPreview(preview, input.id, frame);
  return input.by === 'keyboard' ? undefined : tap(state, input, frame);
}

function zoom(state: JigsawState, input: ZoomInput, frame: JigsawFrame): JigsawIntent {
  const { ui } = frame;
  const [tray, preview] = [trayOf(state, frame), previewOf(state, frame)];
  if (tray && contains(tray.box, input))
    return { ui: scrollTray(tray, ui, -input.dx - input.dy - Math.log(input.factor) * wheelReach) };
  if (preview && contains(preview.card, input)) return { ui: { ...ui, lens: magnify(preview, input) } };
  return zoomed(state, input, frame);
}

export function control(state: JigsawState, input: Input, given: JigsawFrame): JigsawIntent | undefined {
  if (state.count === 1) return undefined;
  // The camera and the tray stay where a hint took them, and are the player's again from here on.
  const isNewHint = given.hint && given.hint !== given.ui.hintShown;
  const frame = isNewHint
    ? { ...given, ui: { ...uiOf(state, given), camera: cameraOf(state, given), hintShown: given.hint } }
    : given;
  switch (input.type) {
    case 'press':
      return press(state, input, frame);
    case 'key':
      return key(state, input, frame);
    case 'release':
      return undefined;
    case 'zoom':
      return zoom(state, input, frame);
    case 'command':
      return command(state, input.name, input.value, frame);
    default:
      return pointer(state, input, frame);
  }
}

export function needsFrames({ hold, swipe, speed }: JigsawUi): boolean {
  return hold ? hold.pointer !== undefined : swipe?.isScrolling === true || speed !== undefined;
}

export function buttons(state: JigsawState, ui: JigsawUi): CommandButton[] {
  if (state.count === 1) return [];
  return [
    { command: 'tray', label: 'Tray', pressed: ui.tray !== undefined },
    { command: 'edges', label: 'Edges', pressed: ui.edgesOnly },
    { command: 'gather', label: 'Gather' },
    { command: 'preview', label: 'Picture', pressed: ui.preview !== 'off' },
    { command: 'fit', label: 'Show everything' },
  ];
}
