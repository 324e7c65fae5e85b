import { createRandom, runArena } from '@tortile/engine';
import { expect, test } from 'vitest';
import { playDrop, tetrisArena } from './arena.ts';
import { dropFallingPiece, emptyBoard, placeFallingPiece, removeFullRows } from '../rules/board.ts';
import { shapeOf, turned } from '../rules/pieces.ts';
import { modernPieces } from '../rules/srs.ts';
import { bitsOf, FeatureMeter } from './features.ts';

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const changes = (line) => line.match(/#(?=\.)|\.(?=#)/g)?.length ?? 0;

/** The features from their definitions, a cell at a time. Columns read from the top. */
function measure(board) {
  const rows = board.map((line) => line.replace(/[^.]/g, '#'));
  const columns = [...rows[0]].map((_, col) => rows.map((line) => line[col]).join(''));
  const gaps = rows.flatMap((line, row) => [...line].flatMap((cell, col) => (cell === '.' ? [{ row, col }] : [])));
  const holes = gaps.filter(({ row, col }) => columns[col].slice(0, row).includes('#'));
  const wells = gaps.filter(({ row, col }) => `#${rows[row]}#`.slice(col, col + 3) === '#.#');
  const heights = columns.map((column) => column.replace(/^\.*/, '').length);
  return {
    rowTransitions: total(rows.map((line) => changes(`#${line}#`))),
    columnTransitions: total(columns.map((column) => changes(`.${column}#`))),
    holes: holes.length,
    rowsWithHoles: new Set(holes.map(({ row }) => row)).size,
    holeDepth: total(holes.map(({ row, col }) => /#*$/.exec(columns[col].slice(0, row))[0].length)),
    wells: total(wells.map(({ row, col }) => /^\.*/.exec(columns[col].slice(row))[0].length)),
    diversity: new Set(
      heights
        .slice(1)
        .map((height, col) => height - heights[col])
        .filter((step) => Math.abs(step) < 3),
    ).size,
  };
}

test.each([4, 10, 28, 29, 57, 100])('the bitwise measure agrees with the definitions on %i columns', (cols) => {
  const random = createRandom(`${cols}`);
  const meter = new FeatureMeter(10, cols);
  let cleared = 0;
  for (let trial = 0; trial < 80; trial++) {
    const shape = turned(shapeOf(random.pick(modernPieces)), random.int(4));
    const col = random.int(cols - shape.length + 1);
    const chance = (row, at) => (row < 4 ? 0 : Math.abs(at - col - 1) > 1 && trial % 2 ? 1 : (row - 4) / 7);
    const { board } = removeFullRows(
      emptyBoard(10, cols).map((line, row) =>
        line.replace(/./g, (_, at) => (random.float() < chance(row, at) ? 'a' : '.')),
      ),
    );
    const piece = dropFallingPiece(board, { kind: 0, shape, row: 0, col, turns: 0 });
    const left = removeFullRows(placeFallingPiece(board, piece));
    cleared += left.fullRows.length;
    expect(meter.load(board).measure(bitsOf(shape), piece.row, col)).toMatchObject({
      ...measure(left.board),
      lines: left.fullRows.length,
    });
  }
  expect(cleared).toBeGreaterThan(0);
});

test('under the research rules a piece must fit before rows clear', () => {
  const board = ['.aaa', '.aaa', '.aaa', 'aaa.'];
  expect(playDrop(board, { shape: ['#', '#', '#', '#'], col: 0 })).toBeUndefined();
  expect(playDrop(['.aaa', ...board], { shape: ['#', '#', '#', '#'], col: 0 }).fullRows).toEqual([0, 1, 2, 3]);
});

test('the arena is repeatable, and the player lasts for thousands of lines', () => {
  expect(runArena(tetrisArena({ rows: 6 }), 5, 'a')).toEqual(runArena(tetrisArena({ rows: 6 }), 5, 'a'));
  expect(runArena(tetrisArena(), 4, 'test').mean).toBeGreaterThan(1000);
  expect(() => tetrisArena({ cols: 101 })).toThrow('from 4 to 100 columns');
});
