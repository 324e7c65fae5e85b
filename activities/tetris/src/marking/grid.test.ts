import { defaultWindow, type Item } from '@tortile/python';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyBoard, newFallingPiece } from '../rules/board.ts';
import { classicShapes, pieceIn, withPiece } from './boards.ts';
import { plannedMoves } from './filling.ts';
import { boardOf, cellColours, emptyColours, findGrid } from './grid.ts';
import { dropFallingPiece, removeFullRows } from '../rules/board.ts';

const box = (x: number, y: number, side: number, fill: string): Item => ({
  type: 'rectangle',
  coords: [x, y, x + side, y + side],
  fill,
  width: 1,
});

const looks = fc.record({
  rows: fc.integer({ min: 10, max: 24 }),
  cols: fc.integer({ min: 6, max: 14 }),
  side: fc.double({ min: 12, max: 40, noNaN: true }),
  kind: fc.nat(6),
  hasInner: fc.boolean(),
  hasPreview: fc.boolean(),
  hasGhost: fc.boolean(),
  hasBanner: fc.boolean(),
  isChequered: fc.boolean(),
});

test('a board is read whatever its size, and whatever else is drawn', () => {
  fc.assert(
    fc.property(looks, ({ rows, cols, side, kind, hasInner, hasPreview, hasGhost, hasBanner, isChequered }) => {
      const empty = emptyBoard(rows, cols);
      const piece = newFallingPiece(empty, classicShapes[kind]);
      const [board, ghost] = [withPiece(empty, piece), withPiece(empty, dropFallingPiece(empty, piece))];
      const items = [box(0, 0, 2000, '#ffa500')];
      for (let at = 0; at < rows * cols; at++) {
        const [row, col] = [Math.floor(at / cols), at % cols];
        const ground =
          hasGhost && ghost[row][col] === 'a' ? '#808080' : isChequered && (row + col) % 2 ? '#000080' : '#0000ff';
        const fill = board[row][col] === 'a' ? '#ff0000' : ground;
        const [x, y] = [25 + col * side, 40 + row * side];
        items.push(
          ...(hasInner ? [box(x, y, side, '#000000'), box(x + 1, y + 1, side - 2, fill)] : [box(x, y, side, fill)]),
        );
      }
      for (let at = 0; hasPreview && at < 16; at++)
        items.push(box(25 + (cols + 1 + (at % 4)) * side, 40 + (at >> 2) * side, side, '#00ff00'));
      if (hasBanner) items.push(box(25, 40, 5 * side, '#000000'));
      const drawing = { ...defaultWindow, items };
      const grid = findGrid(drawing)!;
      const colours = cellColours(drawing, grid)!;
      const seen = boardOf(colours, grid, new Set(emptyColours(colours, grid)));
      expect(seen).toEqual(board);
      expect(pieceIn(seen, empty)).toEqual(piece);
    }),
    { numRuns: 60 },
  );
});

test('a few boxes are no board, and a board that has lost a block has no piece', () => {
  expect(
    findGrid({ ...defaultWindow, items: [0, 1, 2, 3].map((at) => box(at * 20, 0, 20, '#0000ff')) }),
  ).toBeUndefined();
  expect(pieceIn(['aa..', '....', '.a..'], ['....', '....', 'aa..'])).toBeUndefined();
});

test.each([
  [15, 10],
  [20, 10],
  [18, 12],
  [16, 14],
])('on %i by %i, the planned moves fill single rows, then two, and pile up to the second row', (rows, cols) => {
  let board = emptyBoard(rows, cols);
  const filled: number[] = [];
  for (const { kind, col } of plannedMoves(rows, cols)) {
    const piece = dropFallingPiece(board, { ...newFallingPiece(board, classicShapes[kind]), col });
    const removed = removeFullRows(withPiece(board, piece));
    board = removed.board;
    if (removed.fullRows.length > 0) filled.push(removed.fullRows.length);
  }
  expect(filled).toEqual([1, 1, 2]);
  expect(board.findIndex((line) => line.includes('a'))).toBe(1);
});
