import { accept, refuse, type Result } from '@tortile/engine/rules';
import type { Placement, TetrisAction } from './actions.ts';
import { emptyBoard } from './board.ts';
import { advance } from './clock.ts';
import { type Game, isClassic, modern, type TetrisSeen } from './state.ts';
import { landingsOf } from './landings.ts';
import { type Events, hardDrop, slidePiece, turnPiece } from './moves.ts';
import type { TetrisSetup } from './setup.ts';
import { entering, holdPiece, spawnNext } from './spawn.ts';

export function start({ seed, ...options }: TetrisSetup): Game {
  const classic = isClassic({ options });
  const board = classic
    ? emptyBoard(options.rows, options.cols)
    : emptyBoard(modern.hiddenRows + modern.rows, modern.cols);
  return spawnNext({
    options,
    seed,
    stage: options.watch ? 'playing' : 'ready',
    board,
    falling: entering({ options, board }, 0),
    queue: [],
    batches: 0,
    held: undefined,
    mayHold: !classic,
    score: 0,
    lines: 0,
    placed: 0,
    presses: 0,
    time: 0,
    fallIn: 0,
    lockIn: 0,
    resets: 0,
    lowest: 0,
    kick: undefined,
    touched: false,
    combo: 0,
    backToBack: false,
    keys: [],
    landing: undefined,
    feat: undefined,
  });
}

function place(game: Game, { hold, turns, row, col }: Placement, events: Events): Game | undefined {
  if (hold && !game.mayHold) return undefined;
  const ready = hold ? holdPiece(game) : game;
  const landed = landingsOf(ready, ready.falling).find(
    (piece) => piece.turns === turns && piece.row === row && piece.col === col,
  );
  return landed && hardDrop(ready, events, landed);
}

/** A blocked shift or turn changes nothing, as in the tutorial. It is not refused, since its key is still down. */
function act(game: Game, action: TetrisAction, events: Events): Game | undefined {
  switch (action.type) {
    case 'start':
    case 'wait':
      return game;
    case 'release':
      return { ...game, keys: game.keys.filter(({ slide }) => slide !== (action.slide ?? slide)) };
    case 'turnLeft':
    case 'turnRight':
      return turnPiece(game, action.type === 'turnLeft' ? 'left' : 'right', events);
    case 'turnHalf':
      return turnPiece(game, 'half', events);
    case 'drop':
      return hardDrop(game, events);
    case 'hold':
      if (game.mayHold) events.add('hold');
      return game.mayHold ? holdPiece(game) : game;
    case 'place':
      return place(game, action, events);
    default: {
      const { type: slide, times = 1, repeat } = action;
      const others = game.keys.filter((key) => key.slide !== slide);
      let moved = repeat ? { ...game, keys: [...others, { slide, ...repeat, dueIn: repeat.delay }] } : game;
      for (let count = 0; count < times; count++) moved = slidePiece(moved, slide, events);
      return moved;
    }
  }
}

function isPassive(action: TetrisAction): boolean {
  return action.type === 'wait' || action.type === 'release' || action.type === 'start';
}

export function apply(game: Game, action: TetrisAction): Result<Game> {
  if (game.stage === 'ready') {
    if (action.type === 'start') return accept({ ...game, stage: 'playing', time: 0 }, 'start');
    return isPassive(action) ? accept(game) : refuse('The game has not started. Choose Start first.');
  }
  if (game.stage !== 'playing') return refuse('The game is over. Start a new one.');
  if (action.type === 'turnHalf' && isClassic(game)) return refuse('The classic rules have no half turn.');
  const events: Events = new Set();
  const waited = advance(game, action.time, events);
  // How many of a drag's steps come in one action depends on the screen, so each counts.
  const presses = waited.presses + (('times' in action && action.times) || 1);
  const touched = isPassive(action) ? waited : { ...waited, touched: true, presses };
  const acted = waited.stage === 'playing' ? act(touched, action, events) : waited;
  if (!acted) return refuse('The piece can no longer get there.');
  const next = acted.stage === 'playing' ? advance(acted, acted.time, events) : acted;
  if (next.stage !== 'playing') events.add(next.stage);
  return accept(next, ...events);
}

/** Undo takes back a whole piece, and never returns to a moment when a key was down. */
export function isDecision(action: TetrisAction, game: Game): boolean {
  return !isPassive(action) && !game.touched && game.keys.length === 0;
}

export function observe(game: Game): TetrisSeen {
  const { options, stage, board, falling, held, mayHold, score, lines, placed, time, lockIn, keys, landing, feat } =
    game;
  const queue = game.queue.slice(0, isClassic(game) ? Number(options.preview) : modern.previews);
  return {
    options,
    stage,
    board,
    falling,
    queue,
    held,
    mayHold,
    score,
    lines,
    placed,
    time,
    lockIn,
    keys,
    landing,
    feat,
  };
}
