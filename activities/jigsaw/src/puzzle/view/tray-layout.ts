import { type Box, memo, type Size } from '@tortile/core';
import { clamp } from '@tortile/engine/view';
import { isEdgePiece, unitOf } from '../cut.ts';
import { jigsawLimits } from '../limits.ts';
import { slotSize } from '../rules/slots.ts';
import { clusterOf, frameIsDone, type JigsawState } from '../rules/table.ts';
import type { JigsawFrame, JigsawUi } from '../types.ts';

/** The side of a piece in the tray, without its tabs, whatever the zoom: enough for a finger. */
export const fingerSize = 48;
const tabsHeight = 44;

/** The open tray: a row of tabs over a strip of pieces, which runs down each column and then across. */
export interface TrayLayout {
  readonly index: number;
  readonly box: Box;
  readonly strip: Box;
  readonly pieces: readonly number[];
  /** What is in each place of the strip. Where one row is the shorter, its last places are empty. */
  readonly places: readonly (number | undefined)[];
  readonly rows: number;
  readonly cell: Size;
  /** Pixels to a unit of the table. */
  readonly zoom: number;
  readonly scroll: number;
  readonly mostScroll: number;
}

const piecesOnShow = memo((state: JigsawState, index: number, edgesOnly: boolean): readonly number[] => {
  const { pieces } = state.trays[index];
  return edgesOnly && !frameIsDone(state) ? pieces.filter((piece) => isEdgePiece(state.setup.cut, piece)) : pieces;
});

/** Each row closes up by itself when a piece is taken, so that no other piece changes rows. */
const placesOf = memo((state: JigsawState, pieces: readonly number[]): readonly (number | undefined)[] => {
  const rows = [0, 1].map((row) => pieces.filter((piece) => clusterOf(state, piece).trayRow === row));
  const length = Math.max(2 * rows[0].length - 1, 2 * rows[1].length);
  return Array.from({ length }, (_, place) => rows[place % 2].at(Math.floor(place / 2)));
});

export function layOutTray(state: JigsawState, ui: JigsawUi, { width, height }: Size): TrayLayout | undefined {
  if (ui.tray === undefined || state.count === 1) return undefined;
  const { cut, rotation } = state.setup;
  const index = Math.min(ui.tray, state.trays.length - 1);
  const zoom = fingerSize / unitOf(cut);
  const slot = slotSize(cut, rotation);
  // Whole pixels, so that the picture of a piece can be copied as the strip scrolls.
  const cell = { width: Math.ceil(slot.width * zoom), height: Math.ceil(slot.height * zoom) };
  const rows = height > width && height > 7 * cell.height ? 2 : 1;
  const strip = { x: 0, y: height - rows * cell.height - 6, width, height: rows * cell.height + 6 };
  const box = { ...strip, y: strip.y - tabsHeight, height: strip.height + tabsHeight };
  const pieces = piecesOnShow(state, index, ui.edgesOnly);
  const places = rows === 2 ? placesOf(state, pieces) : pieces;
  const mostScroll = Math.max(0, Math.ceil(places.length / rows) * cell.width - width);
  return {
    index,
    box,
    strip,
    pieces,
    places,
    rows,
    cell,
    zoom,
    mostScroll,
    scroll: clamp(ui.scroll ?? 0, 0, mostScroll),
  };
}

/** The `ui` with a piece's tray open, and scrolled no further than it must be to show it. */
export function revealInTray(state: JigsawState, ui: JigsawUi, screen: Size, piece: number): JigsawUi {
  const tray = state.trays.findIndex(({ pieces }) => pieces.includes(piece));
  const opened = { ...ui, tray, speed: undefined, edgesOnly: ui.edgesOnly && isEdgePiece(state.setup.cut, piece) };
  const layout = tray >= 0 && layOutTray(state, opened, screen);
  if (!layout) return ui;
  const { places, rows, cell, scroll } = layout;
  const left = Math.floor(places.indexOf(piece) / rows) * cell.width;
  return { ...opened, scroll: clamp(scroll, left + 1.5 * cell.width - screen.width, left - cell.width / 2) };
}

/** The `ui` as it is drawn: a new hint brings its piece into sight in the tray. */
export function uiOf(state: JigsawState, frame: JigsawFrame): JigsawUi {
  const { ui, hint } = frame;
  const isNew = hint !== ui.hintShown && hint?.action.type === 'move';
  return isNew ? revealInTray(state, ui, frame, hint.action.pieces[0]) : ui;
}

export const trayOf = (state: JigsawState, frame: JigsawFrame): TrayLayout | undefined =>
  layOutTray(state, uiOf(state, frame), frame);

/** The box on the screen of a place in the strip. */
export function cellAt({ strip, rows, cell, scroll }: TrayLayout, place: number): Box {
  return {
    x: Math.floor(place / rows) * cell.width - Math.round(scroll),
    y: strip.y + (place % rows) * cell.height,
    ...cell,
  };
}

/** The boxes of the trays' tabs, of the button that adds one while there is room, and of the one that collects. */
export function tabsOf({ box }: TrayLayout, count: number): { tabs: Box[]; add?: Box; collect: Box } {
  const row = { y: box.y, height: tabsHeight };
  const collect = { ...row, x: box.width - 78, width: 78 };
  const canAdd = count < jigsawLimits.trays;
  const width = Math.min(128, Math.floor((collect.x - (canAdd ? tabsHeight : 0)) / count));
  const tabs = Array.from({ length: count }, (_, i) => ({ ...row, x: i * width, width }));
  return { tabs, collect, ...(canAdd && { add: { ...row, x: count * width, width: tabsHeight } }) };
}
