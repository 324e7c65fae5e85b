import { type Box, contains, grow, memo, type Point, type Size, unite } from '@tortile/core';
import { type Advice, type Camera, clamp, fitCamera, type Frame, toWorld } from '@tortile/engine';
import { isEdgePiece, unitOf } from './cut.ts';
import { type JigsawAction, start } from './rules/rules.ts';
import { boardOf } from './rules/scatter.ts';
import type { JigsawOptions, JigsawSetup } from './rules/setup.ts';
import {
  boxOfClusters,
  centreOfPiece,
  type Cluster,
  clusterOf,
  frameIsDone,
  type JigsawState,
  type Placement,
  stackOf,
  turnedAbout,
} from './rules/table.ts';

/** Pieces in the hand: one of each cluster, and how far they have been carried and turned. */
export interface Hold {
  readonly pieces: readonly number[];
  readonly slide: Point;
  readonly turn: number;
  /** Where on the table a pointer took hold. The keyboard has no such place. */
  readonly grip?: Point;
  /** Where on the screen that pointer has dragged to. */
  readonly pointer?: Point;
}

/** What is not history: the camera, the hand and the switches. */
export interface JigsawUi {
  /** Unset, the camera shows the puzzle as it was dealt or opened. */
  readonly camera?: Camera;
  readonly overview: Box;
  readonly hold?: Hold;
  /** The point of the table that a pointer is pulling it by. */
  readonly pull?: Point;
  /** Two corners, on the table, of a box being drawn to select. */
  readonly band?: readonly [Point, Point];
  readonly selected: readonly number[];
  /** Whether Shift was held when the pointer last went down, so that its tap only selects. */
  readonly toggled?: boolean;
  /** The piece under the keyboard's cursor. */
  readonly cursor?: number;
  /** The number of the last move that was made by hand, which needs no glide. */
  readonly dropped?: number;
  /** The hint that the camera has already shown. */
  readonly hintShown?: Advice<JigsawAction>;
  /** Whether dragging on the bare table selects, where it would pan. */
  readonly selecting: boolean;
  readonly edgesOnly: boolean;
  readonly ghost: boolean;
  readonly preview: 'off' | 'small' | 'large';
}

/** The types of the jigsaw game. */
export interface JigsawParts {
  options: JigsawOptions;
  setup: JigsawSetup;
  state: JigsawState;
  action: JigsawAction;
  seen: JigsawState;
  ui: JigsawUi;
}

export type JigsawFrame = Frame<JigsawParts>;

export const nothing: readonly number[] = [];

/** A box around the board and every piece. */
export function overviewOf(state: JigsawState): Box {
  const { cut } = state.setup;
  return unite(boxOfClusters(cut, stackOf(state)), boardOf(cut)) ?? boardOf(cut);
}

export function startUi(state: JigsawState): JigsawUi {
  // Taking in the deal too keeps the camera still through a replay.
  const overview = unite(overviewOf(state), overviewOf(start(state.setup))) ?? state.setup.table;
  return { overview, selected: nothing, selecting: false, edgesOnly: false, ghost: true, preview: 'off' };
}

/** The zooms at which the whole table shows, and at which one piece fills much of the screen. */
export function zoomLimits({ table, cut }: JigsawSetup, screen: Size): [least: number, most: number] {
  return [fitCamera(table, screen, 12).zoom, (0.7 * Math.min(screen.width, screen.height)) / unitOf(cut)];
}

/** A camera that looks at some part of the table. */
export function overTable({ table }: JigsawSetup, { x, y, zoom }: Camera): Camera {
  return { x: clamp(x, table.x, table.x + table.width), y: clamp(y, table.y, table.y + table.height), zoom };
}

export function showing(box: Box, screen: Size): Camera {
  return fitCamera(box, screen, 8);
}

export function visibleBox(camera: Camera, screen: Size): Box {
  const corner = toWorld(camera, screen, { x: 0, y: 0 });
  return { ...corner, width: screen.width / camera.zoom, height: screen.height / camera.zoom };
}

/** The piece of a hint, where it lies and where it should go. */
export function hintedPiece(
  state: JigsawState,
  hint: JigsawFrame['hint'],
): { piece: number; from: Placement; to: Placement } | undefined {
  if (hint?.action.type !== 'move') return undefined;
  const { pieces, dx, dy, turn = 0 } = hint.action;
  const from = clusterOf(state, pieces[0]);
  const turned = turnedAbout(state.setup.cut, pieces[0], from, turn);
  return { piece: pieces[0], from, to: { ...turned, x: turned.x + dx, y: turned.y + dy } };
}

/** The camera in use. A new hint that is out of sight draws it back until both its ends show. */
export function cameraOf(state: JigsawState, frame: JigsawFrame): Camera {
  const { ui, hint } = frame;
  const { cut } = state.setup;
  const camera = ui.camera ?? showing(ui.overview, frame);
  const hinted = hint !== ui.hintShown && hintedPiece(state, hint);
  if (!hinted) return camera;
  const ends = [hinted.from, hinted.to].map((placement) => centreOfPiece(cut, hinted.piece, placement));
  if (ends.every((end) => contains(grow(visibleBox(camera, frame), -unitOf(cut) / 2), end))) return camera;
  const both = showing(grow(boxBetween(ends[0], ends[1]), 1.5 * unitOf(cut)), frame);
  return { ...both, zoom: Math.min(both.zoom, camera.zoom) };
}

export function boxBetween(a: Point, b: Point): Box {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** The clusters on show, from the bottom up. The edges filter hides loose inner pieces until the frame is done. */
export const shownOf = memo((state: JigsawState, edgesOnly: boolean): readonly Cluster[] =>
  edgesOnly && !frameIsDone(state)
    ? stackOf(state).filter(({ pieces }) => pieces.length > 1 || isEdgePiece(state.setup.cut, pieces[0]))
    : stackOf(state),
);

/** The clusters of some pieces as they lie in the hand, before they are carried anywhere. */
export const liftedOf = memo((state: JigsawState, pieces: readonly number[], turn: number): readonly Cluster[] => {
  const named = new Map(pieces.map((piece) => [clusterOf(state, piece), piece]));
  return [...named]
    .map(([cluster, piece]) => (turn ? { ...cluster, ...turnedAbout(state.setup.cut, piece, cluster, turn) } : cluster))
    .sort((a, b) => b.pieces.length - a.pieces.length);
});
