// A student's Tetris being played. Each move starts from what is on the canvas, so one fault does not spoil the rest.
import { type Dialog, type Drawing, type Driver, type Moment, type PythonError, textsOf } from '@tortile/python';
import { type Board, dropFallingPiece, emptyBoard, type FallingPiece, removeFullRows } from '../rules/board.ts';
import { blocksOf } from '../rules/pieces.ts';
import { isFull, isSame, pieceIn, withPiece } from './boards.ts';
import { boardOf, cellColours, emptyColours, type Grid } from './grid.ts';

/** What is on the window at one moment. It has no board if the grid is not drawn. */
export interface View {
  readonly drawing: Drawing;
  readonly board: Board | undefined;
  readonly texts: readonly string[];
}

/** Something that was done, and what came of it. */
export interface Step {
  readonly did: string;
  readonly before: View;
  readonly after: View;
  readonly errors: readonly PythonError[];
  readonly dialogs: readonly Dialog[];
  readonly output: string;
}

/** A piece's way to the bottom. `expected` is the board after it, without the next piece. */
export interface Landing extends Step {
  readonly outcome: 'right' | 'wrong' | 'stuck' | 'over';
  /** Before it was lowered. */
  readonly start: View;
  readonly expected: Board;
  readonly fullRows: number;
}

/** How one program's game is played. */
export interface Habits {
  readonly grid: Grid;
  /** What a key does shows only at the next tick, by when the piece may have fallen a row. */
  readonly isLate: boolean;
  readonly working: ReadonlySet<string>;
}

/** A game that shows no change for this long has stopped. */
const longestFallMs = 2500;
const mostTicksInAFall = 300;
/** Full rows may flash, or go a tick later. */
const fallsForAnEffect = 4;

/** The answers that make `random` deal one piece. They run out, for a game that draws until it gets another. */
export function choicesFor(pick: number): Record<number, (number | null)[]> {
  const picks = (among: number): (number | null)[] => [...new Array<number>(60).fill(Math.min(pick, among - 1)), null];
  return Object.fromEntries([5, 6, 7, 8, 9, 10].map((among) => [among, picks(among)]));
}

function joined(first: Step, second: Step, did: string = first.did): Step {
  const [errors, dialogs] = [first.errors.concat(second.errors), first.dialogs.concat(second.dialogs)];
  return { did, before: first.before, after: second.after, errors, dialogs, output: first.output + second.output };
}

export class Table {
  readonly habits: Habits;
  readonly #driver: Driver;
  readonly #empty = new Set<string>();
  view: View;
  settled: Board = [];
  /** The steps so far, as a script. */
  readonly history: string[] = [];

  constructor(driver: Driver, habits: Habits) {
    this.#driver = driver;
    this.habits = habits;
    for (const colour of emptyColours(cellColours(driver.moment.drawing, habits.grid) ?? [], habits.grid))
      this.#empty.add(colour);
    this.view = this.#viewOf(driver.moment);
    this.clear();
  }

  get piece(): FallingPiece | undefined {
    return pieceIn(this.view.board, this.settled);
  }

  /** Has `random` deal a piece from now on, or with no pick what it will. */
  ask(pick?: number): void {
    for (const [among, picks] of Object.entries(choicesFor(pick ?? 0)))
      this.#driver.choose(Number(among), pick === undefined ? [] : picks);
  }

  async do(script: string): Promise<Step> {
    const before = this.view;
    const moment = await this.#driver.do(script);
    this.history.push(script);
    this.view = this.#viewOf(moment);
    return {
      did: script,
      before,
      after: this.view,
      errors: moment.errors,
      dialogs: moment.dialogs,
      output: moment.output,
    };
  }

  key(name: string, times: number = 1): Promise<Step> {
    return this.do(`key ${name}${times > 1 ? ` ${times}` : ''}${this.habits.isLate ? '; tick' : ''}`);
  }

  /** Lets time pass until the board changes, or a dialog shows. */
  async fall(): Promise<Step> {
    const until = this.#driver.moment.ms + longestFallMs;
    let step = await this.do('tick');
    for (let ticks = 1; ticks < mostTicksInAFall && this.#driver.moment.ms < until; ticks++) {
      const isOver = this.#driver.moment.state === 'stopped' || step.dialogs.length > 0;
      if (isOver || !isSame(step.before.board, step.after.board)) break;
      step = joined(step, await this.do('tick'), `tick ${ticks + 1}`);
    }
    return step;
  }

  /** Brings the piece down to a row, by the key if that works and otherwise by waiting. */
  async lower(row: number): Promise<void> {
    const start = this.piece?.row ?? row;
    if (row > start && this.habits.working.has('Down')) await this.key('Down', row - start);
    for (let last = -1, now = this.piece?.row; now !== undefined && now > last && now < row; now = this.piece?.row) {
      last = now;
      await this.fall();
    }
  }

  /** Moves the piece to a column, and tells whether it got there. */
  async shift(col: number): Promise<boolean> {
    const gap = col - (this.piece?.col ?? col);
    const key = gap < 0 ? 'Left' : 'Right';
    if (gap !== 0 && this.habits.working.has(key)) await this.key(key, Math.abs(gap));
    return this.piece?.col === col;
  }

  /** Lets a piece fall to the bottom, and sees what becomes of the board. */
  async land(piece: FallingPiece): Promise<Landing> {
    const start = this.view;
    const landed = dropFallingPiece(this.settled, piece);
    const { board: expected, fullRows } = removeFullRows(withPiece(this.settled, landed));
    const isOnItsWay = (now: FallingPiece | undefined): boolean =>
      now !== undefined && isSame(now.shape, piece.shape) && now.col === piece.col && now.row <= landed.row;
    const hasNext = (): boolean => blocksOf(pieceIn(this.view.board, expected)?.shape ?? []).length >= 3;
    const landing = (step: Step, outcome: Landing['outcome']): Landing => {
      if (outcome === 'right') this.settled = expected;
      return { ...step, start, outcome, expected, fullRows: fullRows.length };
    };

    if (this.habits.working.has('Down')) await this.lower(landed.row - 1 - Number(this.habits.isLate));
    let step = await this.fall();
    for (let row = -1, now = this.piece; now && isOnItsWay(now) && now.row > row; now = this.piece) {
      if (step.dialogs.length > 0 || isSame(step.before.board, step.after.board)) break;
      row = now.row;
      step = await this.fall();
    }
    const next = pieceIn(this.view.board, expected);
    if (isFull(expected) && blocksOf(next?.shape ?? []).length < 4) return landing(step, 'over');
    if (hasNext() && !isOnItsWay(this.piece)) return landing(step, 'right');
    if (isSame(step.before.board, step.after.board)) return landing(step, 'stuck');
    for (let falls = 0; falls < fallsForAnEffect; falls++) {
      const later = await this.fall();
      if (hasNext()) return landing(joined(step, later), 'right');
    }
    return landing(step, 'wrong');
  }

  /** Notes that a game has started. The tutorial colours the corners for a while, and some programs leave them so. */
  clear(): void {
    const { rows, cols } = this.habits.grid;
    this.settled = emptyBoard(rows, cols).map((line, row) =>
      line.replace(/^.|.$/g, (cell, col: number) => (row % (rows - 1) === 0 && this.view.board?.[row][col]) || cell),
    );
  }

  #viewOf({ drawing, windows }: Moment): View {
    const boards = windows.toReversed().map((window) => ({ window, colours: cellColours(window, this.habits.grid) }));
    const { window = drawing, colours } = boards.find((each) => each.colours) ?? {};
    const texts = windows.flatMap((each) => [each.title, ...textsOf(each)]);
    return { drawing: window, board: colours && boardOf(colours, this.habits.grid, this.#empty), texts };
  }
}
