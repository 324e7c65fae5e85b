import { type Box, memo, type Point } from '@tortile/core';
import { clamp } from '@tortile/engine/view';
import type { CodeKind } from '../rules/codes.ts';
import type { Variant } from '../rules/wording.ts';

/** Where everything goes. The first line of the board holds the secret, and the guesses follow. */
export interface Layout {
  readonly variant: Variant;
  readonly kind: CodeKind;
  readonly board: Box;
  /** How many rows of guesses it shows. */
  readonly rows: number;
  readonly lineHeight: number;
  readonly pegStep: number;
  readonly pegSize: number;
  readonly tray: Box;
  /** The picture of the codes that are left, on a wide screen. */
  readonly panel?: Box;
}

const gap = 8;
const padding = 6;
const numberWidth = 28;
export const countWidth = 54;

/** A screen that would make lines lower than this leaves out some of the unused ones. */
const roomyLine = 30;

/** `inUse` counts the rows that have been played, with the one being laid. */
export const layOut = memo(
  (kind: CodeKind, variant: Variant, tries: number, inUse: number, width: number, height: number): Layout => {
    const isWide = width >= 660 || width > 1.2 * height;
    const whole = Math.min(width - 2 * gap, isWide ? 860 : 480);
    const x = Math.round((width - whole) / 2);
    const side = Math.min(340, Math.round(whole * 0.42));
    const trayHeight = isWide ? clamp(height - 124, 124, 196) : height < 560 ? 124 : 148;
    const room = height - 2 * gap - (isWide ? 0 : trayHeight + gap);
    const rows = Math.min(tries, Math.max(inUse, Math.floor((room - 2 * padding) / roomyLine - 1.2)));
    const lineHeight = Math.min(60, Math.floor((room - 2 * padding) / (rows + 1.2)));
    const boardHeight = Math.round(lineHeight * (rows + 1.2)) + 2 * padding;
    const y = gap + Math.round((room - boardHeight) / 2);
    const board = { x, y, width: isWide ? whole - side - 2 * gap : whole, height: boardHeight };
    const share = variant === 'bagels' ? 0.42 : 0.7;
    const pegStep = Math.min(
      lineHeight * 1.4,
      ((board.width - numberWidth - countWidth - 2 * padding) * share) / kind.pegs,
    );
    const common = {
      variant,
      kind,
      board,
      rows,
      lineHeight,
      pegStep,
      pegSize: Math.min(pegStep * 0.92, lineHeight * 0.84),
    };
    if (!isWide) return { ...common, tray: { x, y: y + boardHeight + gap, width: whole, height: trayHeight } };
    const tall = Math.max(boardHeight, Math.min(room, 420));
    const top = gap + Math.round((room - tall) / 2);
    const tray = { x: x + whole - side, y: top + tall - trayHeight, width: side, height: trayHeight };
    return { ...common, tray, panel: { x: tray.x, y: top, width: side, height: tall - trayHeight - 2 * gap } };
  },
  8,
);

/** The box of a row of guesses, or of the secret for row −1. */
export function lineBox({ board, lineHeight }: Layout, row: number): Box {
  const y = board.y + padding + lineHeight * (row < 0 ? 0 : row + 1.2);
  return { x: board.x + padding, y, width: board.width - 2 * padding, height: lineHeight };
}

export function pegCentre(layout: Layout, row: number, place: number): Point {
  const { x, y, height } = lineBox(layout, row);
  return { x: x + numberWidth + layout.pegStep * (place + 0.5), y: y + height / 2 };
}

/** The part of a line between its pegs and its count. */
export function clueBox(layout: Layout, row: number): Box {
  const line = lineBox(layout, row);
  const taken = numberWidth + layout.pegStep * layout.kind.pegs + 6;
  return { ...line, x: line.x + taken, width: line.width - taken - countWidth };
}
