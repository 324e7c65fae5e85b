import type { Repeat, Slide } from './actions.ts';
import type { Board, FallingPiece } from './board.ts';
import { type Shape, shapeOf } from './pieces.ts';
import { fastestLevel, type TetrisMode, type TetrisOptions } from './setup.ts';
import { modernPieces } from './srs.ts';

/** A key that is down, and the milliseconds until it next repeats. */
export interface HeldKey extends Repeat {
  readonly slide: Slide;
  readonly dueIn: number;
}

/** The piece that locked last, and the rows that it filled, as they were numbered then. */
export interface Landing {
  readonly piece: FallingPiece;
  readonly fullRows: readonly number[];
  readonly by: 'falling' | 'drop' | 'place';
  readonly time: number;
}

/** The latest lock that scored, with its names, such as "Back-to-back" and "T-spin double". */
export interface Feat {
  readonly names: readonly string[];
  readonly points: number;
  readonly time: number;
}

/** What the player can see of a game. */
export interface TetrisSeen {
  readonly options: TetrisOptions;
  readonly stage: 'ready' | 'playing' | 'toppedOut' | 'complete';
  /** Under the modern rules it has four more rows, above the twenty in sight. */
  readonly board: Board;
  readonly falling: FallingPiece;
  /** The kinds of the pieces to come. */
  readonly queue: readonly number[];
  readonly held: number | undefined;
  readonly mayHold: boolean;
  readonly score: number;
  readonly lines: number;
  /** How many pieces have locked. */
  readonly placed: number;
  readonly time: number;
  /** Milliseconds of rest before the piece locks. */
  readonly lockIn: number;
  readonly keys: readonly HeldKey[];
  readonly landing: Landing | undefined;
  readonly feat: Feat | undefined;
}

/** A game with its secrets and its timers. */
export interface Game extends TetrisSeen {
  readonly seed: string;
  /** How many batches of seven have joined the queue. */
  readonly batches: number;
  readonly fallIn: number;
  /** How often a move has restarted the lock delay since the piece reached its `lowest` row. */
  readonly resets: number;
  readonly lowest: number;
  /** The offset that the last move took, if that move was a turn. */
  readonly kick: number | undefined;
  /** Whether the player has moved this piece. */
  readonly touched: boolean;
  /** How many moves the player has made. A key that is held down is one. */
  readonly presses: number;
  /** How many pieces in a row have cleared lines. */
  readonly combo: number;
  /** Whether the last clear was four lines or a T-spin. */
  readonly backToBack: boolean;
}

export const modern = {
  rows: 20,
  cols: 10,
  hiddenRows: 4,
  previews: 5,
  lockDelay: 500,
  mostResets: 15,
  ultraTime: 120_000,
} as const;

const modeNames: Readonly<Record<TetrisMode, string>> = {
  marathon: 'Marathon',
  sprint: 'Sprint',
  ultra: 'Ultra',
  classic: 'Classic',
};

export const isEndless = ({ mode, endless }: TetrisOptions): boolean => mode === 'marathon' && endless === true;

export const gameName = (options: TetrisOptions): string => (isEndless(options) ? 'Endless' : modeNames[options.mode]);

/** The count of lines that completes a game, if one does. */
export function lineGoal(options: TetrisOptions): number | undefined {
  if (options.mode === 'sprint') return 40;
  return options.mode === 'marathon' && !options.endless ? 150 : undefined;
}

/** Milliseconds a row at each modern level: (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds, rounded. */
const modernSpeeds = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];
const classicSpeeds = [400, 360, 320, 285, 250, 220, 190, 165, 140, 120, 105, 90, 80, 70, 60];

export function isClassic({ options }: Pick<TetrisSeen, 'options'>): boolean {
  return options.mode === 'classic';
}

export function hasLevels({ mode, levels }: TetrisOptions): boolean {
  return mode === 'classic' ? levels : mode === 'marathon';
}

/** The level rises every ten lines, once the lines have caught up with the starting level. Only Endless passes 15. */
export function levelOf({ options, lines }: TetrisSeen): number {
  if (!hasLevels(options)) return 1;
  const level = Math.max(options.startLevel ?? 1, 1 + Math.floor(lines / 10));
  return isEndless(options) ? level : Math.min(fastestLevel, level);
}

/** The milliseconds that a piece takes to fall one row. */
export function fallTime(seen: TetrisSeen): number {
  return (isClassic(seen) ? classicSpeeds : modernSpeeds)[Math.min(fastestLevel, levelOf(seen)) - 1];
}

export function shapeOfKind({ mode, pieces }: TetrisOptions, kind: number): Shape {
  return shapeOf((mode === 'classic' ? pieces : modernPieces)[kind]);
}
