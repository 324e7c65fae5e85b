import type { Slide } from './actions.ts';
import {
  dropFallingPiece,
  type FallingPiece,
  moveFallingPiece,
  placeFallingPiece,
  removeFullRows,
  rotateFallingPiece,
} from './board.ts';
import { fallTime, type Game, isClassic, type Landing, levelOf, lineGoal, modern, type TetrisSeen } from './state.ts';
import { blocksOf } from './pieces.ts';
import { clearName, scoreClear } from './scoring.ts';
import { spawnNext } from './spawn.ts';
import { halfTurnFallingPiece, type Kick, kickFallingPiece, spinOf } from './srs.ts';

/** The events of a move, for sounds: see the manual for the list. */
export type Events = Set<string>;

/** The falling piece one cell along, or the very same piece if it is blocked. */
export function slid({ board, falling }: TetrisSeen, slide: Slide): FallingPiece {
  return moveFallingPiece(board, falling, Number(slide === 'down'), { left: -1, right: 1, down: 0 }[slide]);
}

export function isResting(seen: TetrisSeen): boolean {
  return slid(seen, 'down') === seen.falling;
}

/** A turn by the rules in play, if there is room for it. */
export function tryTurn(seen: TetrisSeen, piece: FallingPiece, way: 'left' | 'right'): Kick | undefined {
  if (!isClassic(seen)) return kickFallingPiece(seen.board, piece, way);
  const rotated = rotateFallingPiece(seen.board, piece, way);
  return rotated === piece ? undefined : { piece: rotated, kick: 0 };
}

/** A new lowest row renews the lock delay and all its resets. */
function moveTo(game: Game, falling: FallingPiece, kick?: number): Game {
  const isLower = falling.row > game.lowest;
  return { ...game, falling, kick, ...(isLower && { lowest: falling.row, resets: 0, lockIn: modern.lockDelay }) };
}

/** Once a piece has touched down, a shift or a turn restarts the lock delay while resets last. */
function spendReset(game: Game): Game {
  const hasLanded = game.resets > 0 || game.lockIn < modern.lockDelay || isResting(game);
  return hasLanded && game.resets < modern.mostResets
    ? { ...game, resets: game.resets + 1, lockIn: modern.lockDelay }
    : game;
}

/** One row of gravity. */
export function fall(game: Game): Game {
  return { ...moveTo(game, slid(game, 'down')), fallIn: fallTime(game) };
}

export function slidePiece(game: Game, slide: Slide, events: Events): Game {
  const falling = slid(game, slide);
  if (falling === game.falling) return game;
  if (slide === 'down') return isClassic(game) ? { ...game, falling } : { ...fall(game), score: game.score + 1 };
  events.add('shift');
  return moveTo(spendReset(game), falling);
}

export function turnPiece(game: Game, way: 'left' | 'right' | 'half', events: Events): Game {
  const turn = way === 'half' ? halfTurnFallingPiece(game.board, game.falling) : tryTurn(game, game.falling, way);
  if (!turn) return game;
  events.add('turn');
  return moveTo(spendReset(game), turn.piece, turn.kick);
}

/** Sends the piece to where it lands and locks it there. */
export function hardDrop(game: Game, events: Events, landed?: FallingPiece): Game {
  const falling = landed ?? dropFallingPiece(game.board, game.falling);
  const bonus = isClassic(game) ? 0 : 2 * Math.max(0, falling.row - game.falling.row);
  const dropped = falling === game.falling ? game : { ...moveTo(game, falling), score: game.score + bonus };
  events.add('drop');
  return lockPiece(dropped, events, landed ? 'place' : 'drop');
}

/** Places the piece, removes full rows, scores them, and brings on the next piece. */
export function lockPiece(game: Game, events: Events, by: Landing['by'] = 'falling'): Game {
  const { falling, combo, backToBack, time } = game;
  const { board, fullRows } = removeFullRows(placeFallingPiece(game.board, falling));
  const lines = fullRows.length;
  const spin = isClassic(game) ? 'none' : spinOf(game.board, falling, game.kick);
  const emptiesBoard = board.every((line) => !/[^.]/.test(line));
  const scored = isClassic(game)
    ? { points: lines ** 2, names: [clearName(lines)], backToBack }
    : scoreClear({ lines, spin, level: levelOf(game), combo, backToBack, emptiesBoard });
  const locked: Game = {
    ...game,
    board,
    score: game.score + scored.points,
    lines: game.lines + lines,
    placed: game.placed + 1,
    combo: lines > 0 ? combo + 1 : 0,
    backToBack: scored.backToBack,
    mayHold: !isClassic(game),
    touched: false,
    landing: { piece: falling, fullRows, by, time },
    feat: scored.points > 0 ? { names: scored.names, points: scored.points, time } : game.feat,
  };
  events.add('lock');
  if (lines > 0) events.add(lines >= 4 ? 'quad' : 'clear');
  if (spin !== 'none') events.add('spin');
  if (levelOf(locked) > levelOf(game)) events.add('level');
  if (locked.lines >= (lineGoal(game.options) ?? Infinity)) return { ...locked, stage: 'complete' };
  const isOutOfSight = !isClassic(game) && blocksOf(falling.shape).every(([r]) => falling.row + r < modern.hiddenRows);
  return isOutOfSight && lines === 0 ? { ...locked, stage: 'toppedOut' } : spawnNext(locked);
}
