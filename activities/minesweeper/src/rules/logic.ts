import { type Board, cellsWithin, covered, type Neighbours, neighboursOn, type Position } from './position.ts';

export const unsure = 0;
export const safe = 1;
export const mine = 2;

/** Exactly `need` of these cells are mines, because of the number in cell `source`. */
export interface Constraint {
  readonly source: number;
  readonly cells: readonly number[];
  readonly need: number;
}

/** One deduction, from one number or from a pair. */
export interface Step {
  readonly numbers: readonly number[];
  readonly order: number;
}

/** The deductions that a person makes: from one number, and from two that share cells. */
export class Logic {
  /** `unsure`, `safe` or `mine`, for each cell. */
  readonly marks: Uint8Array;
  /** The covered cells that were proved safe, in the order of their proofs. */
  readonly provedSafe: number[] = [];
  readonly steps: (Step | undefined)[];
  private readonly board: Board;
  private readonly around: Neighbours;
  /** For a number: the mines that it still lacks, and its unsure neighbours. */
  private readonly need: Int8Array;
  private readonly room: Int8Array;
  private singles: number[] = [];
  private readonly pairs: Set<number> = new Set();
  private stepCount: number = 0;

  constructor(position: Position) {
    const { cells } = position;
    this.board = position;
    this.around = neighboursOn(position);
    this.marks = new Uint8Array(cells.length);
    this.need = new Int8Array(cells.length);
    this.room = new Int8Array(cells.length);
    this.steps = new Array<Step | undefined>(cells.length);
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== covered) this.marks[cell] = safe;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== covered) this.read(cell, cells[cell]);
  }

  /** Takes in the number of a safe cell, or a change to it. */
  read(cell: number, number: number): void {
    const around = this.around[cell];
    let room = 0;
    for (let i = 0; i < around.length; i++) {
      const mark = this.marks[around[i]];
      if (mark === unsure) room++;
      else if (mark === mine) number--;
    }
    this.need[cell] = number;
    this.room[cell] = room;
    if (room > 0) this.singles.push(cell);
  }

  /** Forgets the number of a cell into which a mine has been moved. */
  bury(cell: number): void {
    this.marks[cell] = mine;
    this.room[cell] = 0;
  }

  /** Draws every conclusion that single numbers allow. */
  useSingles(): this {
    for (let i = 0; i < this.singles.length; i++) {
      const number = this.singles[i];
      if (this.room[number] === 0) continue;
      if (this.need[number] === 0) this.conclude([number], [], this.unsureAround(number));
      else if (this.need[number] === this.room[number]) this.conclude([number], this.unsureAround(number), []);
      else this.pairs.add(number);
    }
    this.singles = [];
    return this;
  }

  /** Draws one conclusion from a pair of numbers, and says whether there was one. */
  usePair(): boolean {
    for (const number of this.pairs) {
      if (this.room[number] > 0) {
        for (const other of cellsWithin(this.board, number, 2)) {
          if (this.room[other] > 0 && (this.compare(number, other) || this.compare(other, number))) return true;
        }
      }
      this.pairs.delete(number);
    }
    return false;
  }

  /** What the numbers say of the cells that are still unsure. */
  constraints(): Constraint[] {
    const found: Constraint[] = [];
    for (let source = 0; source < this.room.length; source++) {
      if (this.room[source] > 0) found.push({ source, cells: this.unsureAround(source), need: this.need[source] });
    }
    return found;
  }

  unsureAround(cell: number): number[] {
    return this.around[cell].filter((other) => this.marks[other] === unsure);
  }

  /** If `more` lacks as many mines beyond `fewer` as it has cells of its own, it has them there, and the rest are shared. */
  private compare(more: number, fewer: number): boolean {
    if (this.need[more] < this.need[fewer]) return false;
    const alone = (one: number, other: number): number[] =>
      this.unsureAround(one).filter((cell) => !this.around[other].includes(cell));
    const mines = alone(more, fewer);
    if (mines.length !== this.need[more] - this.need[fewer]) return false;
    const clear = alone(fewer, more);
    if (mines.length + clear.length === 0) return false;
    this.conclude([fewer, more], mines, clear);
    return true;
  }

  private conclude(numbers: number[], mines: number[], clear: number[]): void {
    const step = { numbers, order: this.stepCount++ };
    for (const cell of mines) this.mark(cell, mine, step);
    for (const cell of clear) this.mark(cell, safe, step);
  }

  private mark(cell: number, mark: number, step: Step): void {
    this.marks[cell] = mark;
    this.steps[cell] = step;
    if (mark === safe) this.provedSafe.push(cell);
    for (const number of this.around[cell]) {
      if (this.room[number] === 0) continue;
      this.room[number]--;
      if (mark === mine) this.need[number]--;
      this.singles.push(number);
    }
  }
}
