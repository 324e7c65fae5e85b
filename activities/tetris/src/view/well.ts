import {
  type Child,
  fade,
  group,
  type GroupNode,
  grow,
  memo,
  outlineOf,
  path,
  PathBuilder,
  rect,
  translate,
} from '@tortile/core';
import { card, easeOut, type Frame, type Grid, lerp, phase, type Theme } from '@tortile/engine/view';
import { type Board, dropFallingPiece, type FallingPiece } from '../rules/board.ts';
import { drawOutline, drawRow, drawShape, type Look } from './cells.ts';
import { aimOf } from '../controls.ts';
import { isClassic, type Landing, modern, shapeOfKind, type TetrisSeen } from '../rules/state.ts';
import { type Layout, rim } from './layout.ts';
import type { TetrisParts } from '../types.ts';
import { blocksOf, turned } from '../rules/pieces.ts';

/** The milliseconds that the computer's piece takes to reach its place, and that a lock and a clear take. */
const durations = { glide: 260, lock: 140, clear: 260 };

function landingSince(seen: TetrisSeen, previous: TetrisSeen | undefined): Landing | undefined {
  return previous && seen.placed === previous.placed + 1 ? seen.landing : undefined;
}

export function animationLength(seen: TetrisSeen, previous: TetrisSeen): number {
  const landing = landingSince(seen, previous);
  if (!landing) return 0;
  return (
    (landing.by === 'place' ? durations.glide : 0) + (landing.fullRows.length > 0 ? durations.clear : durations.lock)
  );
}

/** The empty well. */
export const drawBoard = memo((well: Grid, look: Look, theme: Theme, classic: boolean): GroupNode => {
  const { x, y, width, height, cell } = well;
  const lines = new PathBuilder();
  const edge = look.plain ? 0 : 1;
  for (let col = edge; col <= width / cell - edge; col++)
    lines.moveTo(x + col * cell, y).lineTo(x + col * cell, y + height);
  for (let row = edge; row <= height / cell - edge; row++)
    lines.moveTo(x, y + row * cell).lineTo(x + width, y + row * cell);
  return group([
    !classic && card(grow(well, rim), theme),
    rect({ x, y, width, height, radius: look.plain ? 0 : Math.min(7, cell / 5), fill: look.well }),
    cell >= 6 && path(lines.build(), { stroke: look.grid, strokeWidth: look.plain ? cell / 12 : 1, cap: 'square' }),
  ]);
});

/** The blocks that have landed. While `lift` is above 0, rows are still sinking into the gaps that a clear left. */
function drawStack(board: Board, look: Look, cell: number, fullRows: readonly number[], lift: number): GroupNode {
  const origins = board.map((_, row) => row).filter((row) => !fullRows.includes(row));
  return group(
    board.map((line, row) => {
      if (!/[^.]/.test(line)) return false;
      const y = lerp(row, origins[row - fullRows.length], lift) * cell;
      return { ...drawRow(look, cell, line), transform: translate(0, y) };
    }),
  );
}

const noRows: readonly number[] = [];
const drawStillStack = memo((board: Board, look: Look, cell: number) => drawStack(board, look, cell, noRows, 0));

function placedAt(node: GroupNode, { row, col }: { row: number; col: number }, cell: number): GroupNode {
  return { ...node, transform: translate(col * cell, row * cell) };
}

export const drawFallingPiece = memo((piece: FallingPiece, look: Look, cell: number): GroupNode =>
  placedAt(drawShape(look, cell, piece.kind, piece.shape.join('/')), piece, cell),
);

const drawGhost = memo((piece: FallingPiece, board: Board, look: Look, cell: number): GroupNode => {
  const outline = drawOutline(cell, look.colours[piece.kind], piece.shape.join('/'), false);
  return placedAt(outline, dropFallingPiece(board, piece), cell);
});

function drawAim(seen: TetrisSeen, frame: Frame<TetrisParts>, cell: number): Child {
  const aim = aimOf(seen, frame);
  if (!aim) return false;
  const shape = turned(shapeOfKind(seen.options, aim.kind), aim.placement.turns);
  const colour = isClassic(seen) ? 'white' : frame.theme.ink;
  return placedAt(drawOutline(cell, colour, shape.join('/'), true), aim.placement, cell);
}

/** Full rows shrink away in a flash; a piece that fills none only glints. */
function drawFlash({ piece, fullRows }: Landing, { cell, width }: Grid, look: Look, progress: number): GroupNode {
  const left = 1 - progress;
  if (fullRows.length === 0) {
    const glint = { width: cell, height: cell, radius: look.plain ? 0 : cell * 0.2, fill: fade('white', 0.6 * left) };
    return group(
      blocksOf(piece.shape).map(([r, c]) => rect({ ...glint, x: (piece.col + c) * cell, y: (piece.row + r) * cell })),
    );
  }
  const bar = {
    x: (width * progress) / 2,
    width: width * left,
    height: cell * left,
    radius: cell / 4,
    fill: '#fff3c4',
  };
  return group(fullRows.map((row) => rect({ ...bar, y: (row + progress) * cell, stroke: '#f5b622' })));
}

function drawContents(seen: TetrisSeen, frame: Frame<TetrisParts>, well: Grid, look: Look): Child[] {
  const { previous, progress } = frame;
  const { cell } = well;
  const landing = progress < 1 ? landingSince(seen, previous) : undefined;
  const split = previous && landing?.by === 'place' ? durations.glide / animationLength(seen, previous) : 0;
  if (previous && landing && progress < split) {
    const [from, to, share] = [previous.falling, landing.piece, progress / split];
    const col = lerp(from.col, to.col, easeOut(phase(share, 0, 0.4)));
    const row = lerp(from.row, to.row, phase(share, 0.4, 1) ** 2);
    return [drawStillStack(previous.board, look, cell), drawFallingPiece({ ...to, row, col }, look, cell)];
  }
  const settled = easeOut(phase(progress, split, 1));
  const isPlaying = seen.stage === 'playing';
  // A resting piece pales as its lock delay runs out.
  const opacity = 0.55 + (0.45 * seen.lockIn) / modern.lockDelay;
  const falling = drawFallingPiece(seen.falling, look, cell);
  return [
    landing?.fullRows.length
      ? drawStack(seen.board, look, cell, landing.fullRows, 1 - settled)
      : drawStillStack(seen.board, look, cell),
    landing && drawFlash(landing, well, look, settled),
    isPlaying && !isClassic(seen) && !seen.options.watch && drawGhost(seen.falling, seen.board, look, cell),
    isPlaying && drawAim(seen, frame, cell),
    isPlaying && (seen.lockIn < modern.lockDelay ? { ...falling, opacity } : falling),
  ];
}

const windowOf = memo(({ well, hiddenRows }: Layout) => {
  const top = hiddenRows * well.cell - (hiddenRows > 0 ? well.cell + rim : rim);
  const bottom = hiddenRows * well.cell + well.height + rim;
  return {
    transform: translate(well.x, well.y - hiddenRows * well.cell),
    clip: outlineOf(rect({ x: -rim, y: top, width: well.width + 2 * rim, height: bottom - top })),
  };
});

/** All that is in the well: the stack, the falling piece, its ghost and a hint. */
export function drawPlay(seen: TetrisSeen, frame: Frame<TetrisParts>, layout: Layout, look: Look): GroupNode {
  return group(drawContents(seen, frame, layout.well, look), windowOf(layout));
}
