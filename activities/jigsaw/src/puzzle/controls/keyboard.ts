import { grow, nextControl, type Point } from '@tortile/core';
import { arrowSteps, type Camera, clamp, countOf, type KeyInput, listOf } from '@tortile/engine';
import { unitOf } from '../cut.ts';
import { carry, type JigsawIntent, pickUp, putDown, toggleSelected } from './hand.ts';
import { kindOfSide } from '../outline.ts';
import { snapReach } from '../rules/rules.ts';
import { centreOfPiece, type Cluster, clusterOf, type JigsawState } from '../rules/table.ts';
import { cameraOf, type Hold, type JigsawFrame, nothing, shownOf, visibleBox } from '../types.ts';

const sideNames = ['top', 'right', 'bottom', 'left'];

/** A cluster in words, for the status line. */
function describe({ setup }: JigsawState, { pieces, turn }: Cluster): string {
  if (pieces.length > 1) return `A group of ${countOf(pieces.length, 'piece')}.`;
  const kinds = sideNames.map((_, side) => kindOfSide(setup.cut, pieces[0], (side - turn + 4) % 4));
  const flats = kinds.filter((kind) => kind === 'flat').length;
  const sides = listOf(kinds.map((kind, side) => `${kind} ${sideNames[side]}`));
  return `${['An inner', 'An edge'][flats] ?? 'A corner'} piece: ${sides}.`;
}

/** The camera, moved no further than it must be to show a piece at a point. */
function following(state: JigsawState, frame: JigsawFrame, point: Point): Camera {
  const camera = cameraOf(state, frame);
  const { width, height } = grow(visibleBox(camera, frame), -0.7 * unitOf(state.setup.cut));
  const within = (centre: number, at: number, room: number): number => clamp(centre, at - room / 2, at + room / 2);
  return { ...camera, x: within(camera.x, point.x, width), y: within(camera.y, point.y, height) };
}

const middleOf = (state: JigsawState, piece: number): Point =>
  centreOfPiece(state.setup.cut, piece, clusterOf(state, piece));

function moveCursor(state: JigsawState, frame: JigsawFrame, piece: number): JigsawIntent {
  const camera = following(state, frame, middleOf(state, piece));
  return { ui: { ...frame.ui, cursor: piece, camera }, say: describe(state, clusterOf(state, piece)) };
}

/** The first piece of each cluster on show, in reading order on the table. */
function stopsOf(state: JigsawState, { ui }: JigsawFrame): (Point & { readonly piece: number })[] {
  const rowOf = ({ y }: Point): number => Math.round(y / (1.6 * unitOf(state.setup.cut)));
  return shownOf(state, ui.edgesOnly)
    .map(({ pieces: [piece] }) => ({ piece, ...middleOf(state, piece) }))
    .sort((a, b) => rowOf(a) - rowOf(b) || a.x - b.x);
}

function browse(state: JigsawState, key: string, frame: JigsawFrame): JigsawIntent {
  const { cursor } = frame.ui;
  const stops = stopsOf(state, frame);
  const at = cursor === undefined ? -1 : stops.findIndex(({ piece }) => piece === state.firsts[cursor]);
  if (at < 0) {
    const camera = cameraOf(state, frame);
    const distance = ({ x, y }: Point): number => Math.hypot(x - camera.x, y - camera.y);
    return moveCursor(state, frame, stops.reduce((a, b) => (distance(b) < distance(a) ? b : a)).piece);
  }
  const step = arrowSteps[key];
  if (!step) return moveCursor(state, frame, stops[(at + (key === ',' ? stops.length - 1 : 1)) % stops.length].piece);
  const side = unitOf(state.setup.cut);
  const controls = stops.map(({ piece, x, y }) => ({
    id: `${piece}`,
    label: '',
    box: { x, y, width: side, height: side },
  }));
  return moveCursor(state, frame, Number((nextControl(controls, controls[at], step.x, step.y) ?? controls[at]).id));
}

/** A step is as long as the reach of a snap, so that some step always lands within it. */
function nudge(state: JigsawState, input: KeyInput, frame: JigsawFrame, hold: Hold, step: Point): JigsawIntent {
  const length = Math.floor(snapReach * unitOf(state.setup.cut)) * (input.shift ? 4 : 1);
  const carried = carry(state, hold, { x: hold.slide.x + step.x * length, y: hold.slide.y + step.y * length });
  const { x, y } = middleOf(state, frame.ui.cursor ?? hold.pieces[0]);
  const camera = following(state, frame, { x: x + carried.slide.x, y: y + carried.slide.y });
  return { ui: { ...frame.ui, hold: carried, camera } };
}

/** The keys that choose, lift, carry and drop pieces. */
export function handleKey(state: JigsawState, input: KeyInput, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  const { hold, cursor, selected } = ui;
  const { key } = input;
  const step = arrowSteps[key];
  const isPress = key === 'Enter' || key === ' ';
  if (isPress && input.repeat) return {};
  if (key === 'Escape' && hold) return { ui: { ...ui, hold: undefined }, say: 'Put back.' };
  if (key === 'Escape' && selected.length > 0) return { ui: { ...ui, selected: nothing }, say: 'Nothing is selected.' };
  if (hold) return step ? nudge(state, input, frame, hold, step) : isPress ? putDown(state, frame, hold) : undefined;
  if (step || key === ',' || key === '.') return browse(state, key, frame);
  if (!isPress && key !== 'x') return undefined;
  if (cursor === undefined) return browse(state, key, frame);
  if (key === 'x' || input.shift) return toggleSelected(state, ui, cursor);
  return { ui: pickUp(state, ui, cursor), say: 'Lifted. The arrow keys carry it, and Enter puts it down.' };
}
