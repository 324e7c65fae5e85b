import { grow, nextControl, type Point } from '@tortile/core';
import { arrowSteps, type Camera, clamp, countOf, type KeyInput, listOf } from '@tortile/engine/view';
import { unitOf } from '../cut.ts';
import { kindOfSide } from '../outline.ts';
import { snapReach } from '../rules/rules.ts';
import { type Cluster, clusterOf, isLocked, type JigsawState, middleOf } from '../rules/table.ts';
import type { Hold, JigsawFrame, JigsawIntent } from '../types.ts';
import { nothing, shownOf } from '../ui.ts';
import { cameraOf, screenOf, visibleBox } from '../view/camera.ts';
import { layOutTray, revealInTray, trayOf } from '../view/tray-layout.ts';
import { carry, pickUp, putDown, toggleSelected } from './hand.ts';
import { addTray, liftFromTray, openTray, stowPieces } from './tray.ts';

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
  const { width, height } = grow(visibleBox(camera, screenOf(state, frame)), -0.7 * unitOf(state.setup.cut));
  const within = (centre: number, at: number, room: number): number => clamp(centre, at - room / 2, at + room / 2);
  return { ...camera, x: within(camera.x, point.x, width), y: within(camera.y, point.y, height) };
}

function moveCursor(state: JigsawState, frame: JigsawFrame, piece: number): JigsawIntent {
  const cluster = clusterOf(state, piece);
  const ui = cluster.isStowed
    ? revealInTray(state, frame.ui, frame, piece)
    : { ...frame.ui, camera: following(state, frame, middleOf(state, piece)) };
  return { ui: { ...ui, cursor: piece }, say: describe(state, cluster) };
}

/** The first piece of each free cluster on show, in reading order on the table. */
function stopsOf(state: JigsawState, { ui }: JigsawFrame): (Point & { readonly piece: number })[] {
  const rowOf = ({ y }: Point): number => Math.round(y / (1.6 * unitOf(state.setup.cut)));
  return shownOf(state, ui.edgesOnly)
    .filter((cluster) => !isLocked(state.setup, cluster))
    .map(({ pieces: [piece] }) => ({ piece, ...middleOf(state, piece) }))
    .sort((a, b) => rowOf(a) - rowOf(b) || a.x - b.x);
}

/** Opens a tray, and puts the cursor on the first piece in sight there. */
function enterTray(state: JigsawState, frame: JigsawFrame, index: number): JigsawIntent {
  const ui = openTray(frame.ui, index);
  const tray = layOutTray(state, ui, frame);
  const piece = tray?.places
    .slice(Math.ceil(tray.scroll / tray.cell.width) * tray.rows)
    .find((each) => each !== undefined);
  const { name, pieces } = state.trays[index];
  const say = `${name}, ${countOf(pieces.length, 'piece')}.`;
  if (piece === undefined) return { ui, say };
  const moved = moveCursor(state, { ...frame, ui }, piece);
  return { ...moved, say: `${say} ${moved.say}` };
}

function browse(state: JigsawState, key: string, frame: JigsawFrame): JigsawIntent {
  const { cursor } = frame.ui;
  const tray = trayOf(state, frame);
  const place = cursor === undefined ? -1 : (tray?.places.indexOf(cursor) ?? -1);
  if (tray && place >= 0) {
    const { x, y } = arrowSteps[key] ?? { x: 0, y: key === ',' ? -1 : 1 };
    const to = clamp(place + x * tray.rows + y, 0, tray.places.length - 1);
    // Beside an empty place, the other row has a piece.
    return moveCursor(state, frame, tray.places[to] ?? tray.places[to + Math.sign(x + y)] ?? tray.pieces[0]);
  }
  const stops = stopsOf(state, frame);
  if (stops.length === 0) return enterTray(state, frame, tray?.index ?? 0);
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

/** T goes between the table and the tray, the brackets change tray, N adds one, and a digit sends pieces to one. */
function trayKey(state: JigsawState, key: string, frame: JigsawFrame): JigsawIntent | undefined {
  const { ui } = frame;
  const { cursor, selected } = ui;
  const tray = trayOf(state, frame);
  const { length } = state.trays;
  if (key === 'n') return addTray(state, frame);
  if (key === '[' || key === ']')
    return enterTray(state, frame, ((tray?.index ?? 0) + (key === ']' ? 1 : length - 1)) % length);
  if (key === 't') {
    const isInTray = cursor !== undefined && clusterOf(state, cursor).isStowed;
    return isInTray
      ? browse(state, '.', { ...frame, ui: { ...ui, cursor: undefined } })
      : enterTray(state, frame, tray?.index ?? 0);
  }
  if (!/^[1-9]$/.test(key)) return undefined;
  const stowed = stowPieces(
    state,
    frame,
    selected.length > 0 || cursor === undefined ? selected : [cursor],
    Number(key) - 1,
  );
  // The cursor stays in its tray, on the next piece.
  const place = tray?.pieces.indexOf(cursor ?? -1) ?? -1;
  return stowed.ui && place >= 0
    ? { ...stowed, ui: { ...stowed.ui, cursor: tray?.pieces[place + 1] ?? tray?.pieces[place - 1] } }
    : stowed;
}

function lift(state: JigsawState, frame: JigsawFrame, piece: number): JigsawIntent {
  const { ui } = frame;
  const say = 'Lifted. The arrow keys carry it, and Enter puts it down.';
  if (!clusterOf(state, piece).isStowed) return { ui: pickUp(state, ui, piece), say };
  const { width, height } = screenOf(state, frame);
  return {
    ui: { ...ui, selected: nothing, hold: liftFromTray(state, frame, piece, { x: width / 2, y: height / 2 }) },
    say,
  };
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
  if (!isPress && key !== 'x') return trayKey(state, key, frame);
  if (cursor === undefined || isLocked(state.setup, clusterOf(state, cursor))) return browse(state, key, frame);
  if (key === 'x' || input.shift) return clusterOf(state, cursor).isStowed ? {} : toggleSelected(state, ui, cursor);
  return lift(state, frame, cursor);
}
