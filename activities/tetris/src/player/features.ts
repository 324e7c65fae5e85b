import type { Board } from '../rules/board.ts';
import type { Shape } from '../rules/pieces.ts';

/** What a board is like once a piece has landed and full rows have gone. */
export interface Features {
  lines: number;
  /** The height of the middle of the piece. */
  landingHeight: number;
  /** The lines cleared, times the piece's blocks in them. */
  eroded: number;
  /** Changes between full and empty along the rows, and up the columns. Walls and floor are full. */
  rowTransitions: number;
  columnTransitions: number;
  /** Empty cells with a block somewhere above. */
  holes: number;
  /** For each empty cell between two full ones, how deep the gap goes from there. */
  wells: number;
  /** The blocks stacked directly on holes. */
  holeDepth: number;
  rowsWithHoles: number;
  /** How many of the steps −2 to 2 are found between neighbouring columns. */
  diversity: number;
}

/** A shape as one number a row, with bit 0 for its left column. */
export function bitsOf(shape: Shape): number[] {
  return shape.map((line) => [...line].reduce((bits, cell, col) => (cell === '#' ? bits | (1 << col) : bits), 0));
}

function count(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A strip of columns fits one small integer, with a bit on each side for its neighbour or the wall. */
const stripWidth = 28;

/** Tries pieces on a board and measures the result, with rows as bits and no garbage. Inside, y counts from the floor. */
export class FeatureMeter {
  /** How high each column of the loaded board is. */
  readonly heights: Int32Array;
  private readonly rows: number;
  private readonly cols: number;
  /** For each strip: every bit, and the bits of an empty row. */
  private readonly full: number[] = [];
  private readonly walls: number[] = [];
  /** Row y of strip s is at `s * rows + y`. */
  private readonly loaded: Int32Array;
  private readonly tried: Int32Array;
  private readonly triedHeights: Int32Array;
  private readonly hasHole: Uint8Array;
  private top: number = 0;
  private readonly found: Features = {
    lines: 0,
    landingHeight: 0,
    eroded: 0,
    rowTransitions: 0,
    columnTransitions: 0,
    holes: 0,
    wells: 0,
    holeDepth: 0,
    rowsWithHoles: 0,
    diversity: 0,
  };

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    for (let first = 0; first < cols; first += stripWidth) {
      const width = Math.min(stripWidth, cols - first);
      this.full.push((4 << width) - 1);
      this.walls.push(Number(first === 0) | (first + width === cols ? 2 << width : 0));
    }
    this.loaded = new Int32Array(rows * this.full.length);
    this.tried = this.loaded.slice();
    this.heights = new Int32Array(cols);
    this.triedHeights = new Int32Array(cols);
    this.hasHole = new Uint8Array(rows);
  }

  /** Takes the board that pieces will be tried on. */
  load(board: Board): this {
    const { rows, cols, heights, walls } = this;
    heights.fill(0);
    this.top = 0;
    for (let strip = 0; strip < walls.length; strip++) {
      const first = strip * stripWidth;
      for (let y = 0; y < rows; y++) {
        const line = board[rows - 1 - y];
        let bits = walls[strip];
        for (let col = Math.max(0, first - 1); col < cols && col <= first + stripWidth; col++) {
          if (line[col] === '.') continue;
          bits |= 1 << (col - first + 1);
          heights[col] = y + 1;
          this.top = Math.max(this.top, y + 1);
        }
        this.loaded[strip * rows + y] = bits;
      }
    }
    return this;
  }

  /** Measures the board with a shape's top left corner at a cell. The next call writes over the result. */
  measure(shape: readonly number[], row: number, col: number): Readonly<Features> {
    const { rows, full, loaded, tried, found, hasHole } = this;
    let top = 0,
      lines = 0,
      blocksCleared = 0,
      lowest = rows,
      highest = 0;
    for (let y = 0, end = Math.min(rows, Math.max(this.top, rows - row)); y < end; y++) {
      const index = rows - 1 - y - row;
      const piece = index >= 0 && index < shape.length ? shape[index] : 0;
      let isFull = true;
      for (let strip = 0; strip < full.length; strip++) {
        const shift = col - strip * stripWidth + 1;
        const added = shift > 30 || shift < -30 ? 0 : shift < 0 ? piece >> -shift : piece << shift;
        const bits = (loaded[strip * rows + y] | added) & full[strip];
        tried[strip * rows + top] = bits;
        isFull &&= bits === full[strip];
      }
      if (piece !== 0) {
        lowest = Math.min(lowest, y);
        highest = y;
      }
      if (isFull) {
        lines++;
        blocksCleared += count(piece);
      } else hasHole[top++] = 0;
    }
    found.lines = lines;
    found.landingHeight = (lowest + highest) / 2;
    found.eroded = lines * blocksCleared;
    found.rowTransitions = 2 * (rows - top);
    found.columnTransitions = found.holes = found.wells = found.holeDepth = found.rowsWithHoles = 0;
    for (let strip = 0; strip < full.length; strip++) this.surveyStrip(strip, top);
    found.diversity = this.diversity();
    return found;
  }

  private surveyStrip(strip: number, top: number): void {
    const { tried, found, hasHole, triedHeights } = this;
    const base = strip * this.rows;
    const first = strip * stripWidth;
    const inner = (this.full[strip] >> 2) << 1;
    // The pair of columns that two strips share is counted by the right one.
    const pairs = strip === this.full.length - 1 ? inner | 1 : inner >> 1;
    let above = 0,
      covered = 0;
    for (let y = top - 1; y >= 0; y--) {
      const bits = tried[base + y];
      const gaps = ~bits & inner;
      found.rowTransitions += count((bits ^ (bits >> 1)) & pairs);
      found.columnTransitions += count((bits ^ above) & inner);
      if (gaps & covered) {
        found.holes += count(gaps & covered);
        found.rowsWithHoles += 1 - hasHole[y];
        hasHole[y] = 1;
        for (let up = y + 1, stack = gaps & above; stack; stack &= ++up < top ? tried[base + up] : 0)
          found.holeDepth += count(stack);
      }
      for (let down = y, well = gaps & (bits << 1) & (bits >> 1); well; well &= --down < 0 ? 0 : ~tried[base + down])
        found.wells += count(well);
      for (let peaks = bits & inner & ~covered; peaks; peaks &= peaks - 1)
        triedHeights[first + 30 - Math.clz32(peaks & -peaks)] = y + 1;
      covered |= bits;
      above = bits;
    }
    found.columnTransitions += count(~above & inner);
    for (let bare = ~covered & inner; bare; bare &= bare - 1) triedHeights[first + 30 - Math.clz32(bare & -bare)] = 0;
  }

  private diversity(): number {
    let steps = 0;
    for (let col = 1; col < this.cols; col++) {
      const step = this.triedHeights[col] - this.triedHeights[col - 1];
      if (step >= -2 && step <= 2) steps |= 1 << (step + 2);
    }
    return count(steps);
  }
}

/** How good a surveyed board is. The weights are those of the DT-10 player of Gabillon, Ghavamzadeh and Scherrer. */
export function worth(measure: Readonly<Features>): number {
  return (
    -2.18 * measure.landingHeight +
    2.42 * measure.eroded -
    2.17 * measure.rowTransitions -
    3.31 * measure.columnTransitions +
    0.95 * measure.holes -
    2.22 * measure.wells -
    0.81 * measure.holeDepth -
    9.65 * measure.rowsWithHoles +
    1.27 * measure.diversity
  );
}
