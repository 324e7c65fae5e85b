import { grow, type Point } from '@tortile/core';
import { countOf } from '@tortile/engine/view';
import { cellOf } from '../cut.ts';
import { apply, slideOnTable } from '../rules/rules.ts';
import { clusterOf, isLocked, type JigsawState } from '../rules/table.ts';
import type { Hold, JigsawFrame, JigsawIntent, JigsawUi } from '../types.ts';
import { liftedOf, nothing } from '../ui.ts';

/** The part of the selection that can be moved on the table. */
function freeSelection(state: JigsawState, { selected }: JigsawUi): readonly number[] {
  const free = selected.filter(
    (piece) => !clusterOf(state, piece).isStowed && !isLocked(state.setup, clusterOf(state, piece)),
  );
  return free.length === selected.length ? selected : free;
}

const isSelected = ({ firsts }: JigsawState, { selected }: JigsawUi, piece: number): boolean =>
  selected.some((other) => firsts[other] === firsts[piece]);

/** Takes up a piece's cluster, or the whole selection if the piece is in it. */
export function pickUp(state: JigsawState, ui: JigsawUi, piece: number, grip?: Point): JigsawUi {
  const selected = isSelected(state, ui, piece) ? freeSelection(state, ui) : nothing;
  const pieces = selected.length > 1 ? selected : [piece];
  return { ...ui, selected, hold: { pieces, slide: { x: 0, y: 0 }, turn: 0, grip } };
}

/** Carries what is held, as far as it could join a piece at the table's edge. */
export function carry(state: JigsawState, hold: Hold, slide: Point): Hold {
  const { cut, table } = state.setup;
  const { width, height } = cellOf(cut, 0);
  const reach = { ...state.setup, table: grow(table, Math.max(width, height)) };
  return { ...hold, slide: slideOnTable(reach, liftedOf(state, hold.pieces, hold.turn), slide) };
}

/** Lets go. It is a move only if something was carried or turned. A camera that zoomed in for it goes back if it fits. */
export function putDown(state: JigsawState, { ui, time }: JigsawFrame, { pieces, slide, turn }: Hold): JigsawIntent {
  if (!slide.x && !slide.y && !turn && !clusterOf(state, pieces[0]).isStowed) return { ui: { ...ui, hold: undefined } };
  const action = { type: 'move', pieces, dx: slide.x, dy: slide.y, ...(turn > 0 && { turn }), time } as const;
  const result = ui.wideCamera && apply(state, action);
  const goesBack = result?.ok && result.events[0] !== 'drop';
  const cameras = goesBack
    ? { camera: ui.wideCamera, wideCamera: undefined, closeCamera: ui.camera }
    : { closeCamera: undefined };
  return { action, ui: { ...ui, ...cameras, hold: undefined, dropped: state.moves + 1 } };
}

/** Turns what is held; or else, where they lie, a piece or the selection that it is in. */
export function turnPieces(
  state: JigsawState,
  { ui, time }: JigsawFrame,
  piece: number | undefined,
  turn: number,
): JigsawIntent {
  const { hold } = ui;
  const selected = freeSelection(state, ui);
  if (!state.setup.rotation) return { say: 'These pieces are all the right way up.' };
  if (hold) return { ui: { ...ui, hold: carry(state, { ...hold, turn: (hold.turn + turn) % 4 }, hold.slide) } };
  if (piece !== undefined && clusterOf(state, piece).isStowed)
    return { say: 'Lift the piece from the tray to turn it.' };
  const pieces = piece === undefined || (selected.length > 1 && isSelected(state, ui, piece)) ? selected : [piece];
  return { action: { type: 'move', pieces, dx: 0, dy: 0, turn, time }, ui: { ...ui, dropped: undefined } };
}

export function select(ui: JigsawUi, selected: readonly number[]): JigsawIntent {
  return { ui: { ...ui, selected }, say: `${countOf(selected.length, 'piece')} selected.` };
}

/** Adds a piece's cluster to the selection, or takes it out. */
export function toggleSelected(state: JigsawState, ui: JigsawUi, piece: number): JigsawIntent {
  const others = ui.selected.filter((other) => state.firsts[other] !== state.firsts[piece]);
  return select(ui, others.length < ui.selected.length ? others : [...others, piece]);
}
