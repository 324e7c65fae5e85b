import { type Input, type KeyInput, panCamera } from '@tortile/engine';
import { gather } from '../player/gather.ts';
import { type JigsawIntent, turnPieces } from './hand.ts';
import { handleKey } from './keyboard.ts';
import { drag, drift, pieceAt, tap, zoomed } from './pointer.ts';
import { frameIsDone, type JigsawState } from '../rules/table.ts';
import { cameraOf, type JigsawFrame, nothing, overTable, overviewOf } from '../types.ts';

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

const panKeys: Readonly<Record<string, readonly [number, number] | undefined>> = {
  KeyW: [0, 1],
  KeyA: [1, 0],
  KeyS: [0, -1],
  KeyD: [-1, 0],
};

const panPixels = 80;
const zoomStep = 1.4;

function toggleEdges(state: JigsawState, { ui }: JigsawFrame): JigsawIntent {
  if (!ui.edgesOnly && frameIsDone(state)) return { say: 'The edge pieces are all joined.' };
  return {
    ui: { ...ui, edgesOnly: !ui.edgesOnly, selected: nothing, hold: undefined, cursor: undefined },
    say: ui.edgesOnly ? 'Every piece is on show.' : 'Inner pieces are hidden until the frame is done.',
  };
}

function command(state: JigsawState, name: string, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui, width, height, time } = frame;
  switch (name) {
    case 'edges':
      return toggleEdges(state, frame);
    case 'ghost':
      return { ui: { ...ui, ghost: !ui.ghost } };
    case 'preview':
      return { ui: { ...ui, preview: ui.preview === 'off' ? 'small' : 'off' } };
    case 'select':
      return {
        ui: { ...ui, selecting: !ui.selecting },
        say: ui.selecting ? undefined : 'Drag a box around some pieces.',
      };
    case 'gather': {
      const action = gather(state, ui.selected, width / height, time);
      return action ? { action, ui: { ...ui, hold: undefined, dropped: undefined } } : { say: 'No piece is loose.' };
    }
    case 'fit':
      return { ui: { ...ui, camera: undefined, overview: overviewOf(state) } };
    case 'zoom-in':
    case 'zoom-out': {
      const factor = name === 'zoom-in' ? zoomStep : 1 / zoomStep;
      return { ui: { ...ui, camera: zoomed(state, { x: width / 2, y: height / 2, dx: 0, dy: 0, factor }, frame) } };
    }
    default:
      return undefined;
  }
}

function key(state: JigsawState, input: KeyInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui, hover } = frame;
  const name = commandKeys[input.key];
  if (name) return command(state, name, frame);
  if (input.key === 'r') return turnPieces(state, frame, ui.cursor ?? pieceAt(state, hover), input.shift ? 3 : 1);
  const intent = handleKey(state, input, frame);
  const pan = panKeys[input.code];
  if (intent || !pan) return intent;
  const camera = panCamera(cameraOf(state, frame), pan[0] * panPixels, pan[1] * panPixels);
  return { ui: { ...ui, camera: overTable(state.setup, camera) } };
}

export function control(state: JigsawState, input: Input, given: JigsawFrame): JigsawIntent | undefined {
  if (state.count === 1) return undefined;
  // The camera stays where a hint took it, and is the player's again from here on.
  const isNewHint = given.hint && given.hint !== given.ui.hintShown;
  const frame = isNewHint
    ? { ...given, ui: { ...given.ui, camera: cameraOf(state, given), hintShown: given.hint } }
    : given;
  switch (input.type) {
    case 'press':
      return input.by === 'keyboard' ? undefined : tap(state, input, frame);
    case 'key':
      return key(state, input, frame);
    case 'release':
      return undefined;
    case 'zoom':
      return { ui: { ...frame.ui, camera: zoomed(state, input, frame) } };
    case 'command':
      return input.name === 'drift' ? drift(state, Number(input.value), frame) : command(state, input.name, frame);
    default:
      return drag(state, input, frame);
  }
}
