import { accept, countOf, createRandom, refuse, type Result } from '@tortile/engine/rules';
import {
  type MinesweeperSeen,
  minesweeperLevels,
  type MinesweeperAction,
  type MinesweeperOptions,
  type MinesweeperSetup,
  type MinesweeperState,
} from '../types.ts';
import { layNoGuess } from './no-guess.ts';
import { type Board, cellsWhere, covered, neighboursOn } from './position.ts';

export const boardFor = ({ level, rows, cols, mines }: MinesweeperOptions): Board =>
  level === 'custom' ? { rows, cols, mines } : minesweeperLevels[level];

/** The most cells that a first click keeps clear. */
export const spareCells = { classic: 1, opening: 9, 'no-guess': 0 } as const;

export function deal(options: MinesweeperOptions, seed: string): MinesweeperSetup {
  const { mode } = options;
  const board = boardFor(options);
  const random = createRandom(seed);
  if (mode === 'no-guess') return { ...board, mode, ...layNoGuess(board, random) };
  const cells = Array.from({ length: board.rows * board.cols }, (_, cell) => cell);
  return { ...board, mode, order: random.shuffle(cells).slice(0, board.mines + spareCells[mode]) };
}

export function start({ order, ...board }: MinesweeperSetup): MinesweeperState {
  const cells = new Array<number>(board.rows * board.cols).fill(covered);
  return { order, clicks: 0, field: { board, cells, flags: [], opened: 0, time: 0 } };
}

function layMines({ field: { board, cells }, order }: MinesweeperState, first: number): Uint8Array {
  const clear = board.mode === 'opening' ? [first, ...neighboursOn(board)[first]] : [first];
  const mined = new Uint8Array(cells.length);
  for (const cell of order.filter((one) => !clear.includes(one)).slice(0, board.mines)) mined[cell] = 1;
  return mined;
}

/** Opens cells, and all around any that has no mine beside it. A flag on a cell so opened was wrong, and goes. */
function uncover(
  state: MinesweeperState,
  targets: number[],
  { cell: last, time }: MinesweeperAction,
): Result<MinesweeperState> {
  const { field } = state;
  const mined = state.mined ?? layMines(state, last);
  const ended = (over: MinesweeperSeen, blasts: number[]): MinesweeperState => ({
    ...state,
    mined,
    field: { ...over, end: { mines: cellsWhere(mined, Boolean), blasts } },
  });
  const blasts = targets.filter((cell) => mined[cell]);
  if (blasts.length > 0) return accept(ended({ ...field, time, last }, blasts), 'explode');

  const around = neighboursOn(field.board);
  const cells = field.cells.slice();
  let { opened } = field;
  for (const cell of targets) {
    if (cells[cell] !== covered) continue;
    cells[cell] = around[cell].reduce((sum, other) => sum + mined[other], 0);
    opened++;
    if (cells[cell] === 0) targets.push(...around[cell]);
  }
  const flags = field.flags.filter((cell) => cells[cell] === covered);
  const next = { ...field, cells, flags, opened, time, last };
  if (opened < cells.length - field.board.mines) return accept({ ...state, mined, field: next }, 'open');
  return accept(ended({ ...next, flags: cellsWhere(mined, Boolean) }, []), 'open');
}

/** The cells that a move would open, before any spread. */
export function targetsOf({ board, cells, flags }: MinesweeperSeen, { type, cell }: MinesweeperAction): number[] {
  if (type !== 'chord') return type === 'open' ? [cell] : [];
  return neighboursOn(board)[cell].filter((other) => cells[other] === covered && !flags.includes(other));
}

function problemWith(field: MinesweeperSeen, action: MinesweeperAction): string | undefined {
  const { board, cells, flags, opened } = field;
  const { type, cell } = action;
  if (cells[cell] === undefined) return 'That cell is not on the board.';
  if (type === 'chord') {
    if (cells[cell] === covered) return 'Only an open number can clear the cells around it.';
    if (targetsOf(field, action).length === 0) return 'Nothing is left to open around that cell.';
    const count = neighboursOn(board)[cell].filter((other) => flags.includes(other)).length;
    if (count === cells[cell]) return undefined;
    return `That ${cells[cell]} has ${countOf(count, 'flag')} around it. It opens the rest when it has exactly ${cells[cell]}.`;
  }
  if (cells[cell] !== covered) return 'That cell is already open.';
  if (type === 'flag') return opened === 0 ? 'Open a cell first. The first one is always safe.' : undefined;
  if (flags.includes(cell)) return 'That cell has a flag. Take the flag off first.';
  if (opened === 0 && cell !== (board.start ?? cell))
    return 'Start at the cell with the target. From there no guess is needed.';
  return undefined;
}

export function apply(state: MinesweeperState, action: MinesweeperAction): Result<MinesweeperState> {
  const { field } = state;
  if (field.end) return refuse('This game is over. Start a new one.');
  const time = field.opened === 0 ? 0 : Math.max(field.time, action.time);
  const problem = problemWith(field, action);
  if (problem) return refuse(problem);
  const clicked = { ...state, clicks: state.clicks + 1 };
  if (action.type !== 'flag') return uncover(clicked, targetsOf(field, action), { ...action, time });
  const { cell } = action;
  const flags = field.flags.includes(cell) ? field.flags.filter((other) => other !== cell) : [...field.flags, cell];
  return accept({ ...clicked, field: { ...field, flags, time, last: cell } }, 'flag');
}
