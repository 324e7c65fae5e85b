import { grow, type Point } from '@tortile/core';
import { countOf, type Intent } from '@tortile/engine';
import { cellOf } from '../cut.ts';
import { slideOnTable } from '../rules/rules.ts';
import type { JigsawState } from '../rules/table.ts';
import { type Hold, type JigsawFrame, type JigsawParts, type JigsawUi, liftedOf, nothing } from '../types.ts';

export type JigsawIntent = Intent<JigsawParts>;

const isSelected = ({ firsts }: JigsawState, { selected }: JigsawUi, piece: number): boolean =>
  selected.some((other) => firsts[other] === firsts[piece]);

/** Takes up a piece's cluster, or the whole selection if the piece is in it. */
export function pickUp(state: JigsawState, ui: JigsawUi, piece: number, grip?: Point): JigsawUi {
  const selected = isSelected(state, ui, piece) ? ui.selected : nothing;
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

/** Lets go. It is a move only if something was carried or turned. */
export function putDown(state: JigsawState, { ui, time }: JigsawFrame, { pieces, slide, turn }: Hold): JigsawIntent {
  if (!slide.x && !slide.y && !turn) return { ui: { ...ui, hold: undefined } };
  return {
    action: { type: 'move', pieces, dx: slide.x, dy: slide.y, ...(turn > 0 && { turn }), time },
    ui: { ...ui, hold: undefined, dropped: state.moves + 1 },
  };
}

/** Turns what is held; or else, where they lie, a piece or the selection that it is in. */
export function turnPieces(
  state: JigsawState,
  { ui, time }: JigsawFrame,
  piece: number | undefined,
  turn: number,
): JigsawIntent {
  const { hold, selected } = ui;
  if (!state.setup.rotation) return { say: 'These pieces are all the right way up.' };
  if (hold) return { ui: { ...ui, hold: carry(state, { ...hold, turn: (hold.turn + turn) % 4 }, hold.slide) } };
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
