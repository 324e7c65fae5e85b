import {
  aSizeOf,
  type Activity,
  cameraSchema,
  countOf,
  refuseWith,
  timeSchema,
  wholeSchema,
  withCommas,
} from '@tortile/engine/rules';
import * as v from 'valibot';
import {
  minesweeperLevels,
  type MinesweeperOptions,
  type MinesweeperParts,
  type MinesweeperSetup,
  type Mode,
} from '../types.ts';
import { densestNoGuess } from './no-guess.ts';
import { type Board, minesweeperLimits, mostCells } from './position.ts';
import { boardFor, spareCells } from './play.ts';

const narrowestNoGuess = 4;

const side = wholeSchema(minesweeperLimits.leastSide, mostCells / minesweeperLimits.leastSide);
const mines = wholeSchema(1, mostCells - 1);
const cell = wholeSchema(0, mostCells - 1);
const mode = v.picklist(['classic', 'opening', 'no-guess']);

function boardProblem({ rows, cols, mines }: Board, mode: Mode): string | undefined {
  const cells = rows * cols;
  if (cells > mostCells)
    return `that makes ${withCommas(cells)} cells, and the limit is ${withCommas(mostCells)}. Use fewer rows or columns.`;
  if (mode === 'no-guess' && Math.min(rows, cols) < narrowestNoGuess)
    return `a no-guess board needs at least ${narrowestNoGuess} rows and ${narrowestNoGuess} columns.`;
  const most = mode === 'no-guess' ? Math.floor(cells * densestNoGuess) : Math.max(0, cells - spareCells[mode]);
  const condition = {
    classic: 'with a safe first click',
    opening: 'with an open start',
    'no-guess': 'with no guessing',
  }[mode];
  return mines > most
    ? `${condition}, ${aSizeOf(cols, rows)} board holds at most ${countOf(most, 'mine')}. Use fewer mines or a larger board.`
    : undefined;
}

const optionsProblem = (options: MinesweeperOptions): string | undefined =>
  boardProblem(boardFor(options), options.mode);

function setupProblem(setup: MinesweeperSetup): string | undefined {
  const { rows, cols, order, start } = setup;
  const needed = setup.mines + spareCells[setup.mode];
  const named = start === undefined ? order : [...order, start];
  const isSound =
    order.length === needed && new Set(named).size === named.length && named.every((one) => one < rows * cols);
  if (!isSound)
    return `the order of mines must name ${countOf(needed, 'different cell')} of the board, and not the start.`;
  if ((setup.mode === 'no-guess') !== (start !== undefined)) return 'a no-guess board has a start, and no other does.';
  return boardProblem(setup, setup.mode);
}

export const schemas: Activity<MinesweeperParts>['schemas'] = {
  savedUi: v.object({
    flagging: v.boolean(),
    overlay: v.boolean(),
    camera: v.optional(cameraSchema()),
    visited: v.optional(v.object({ last: v.optional(v.number()) })),
  }),
  options: v.pipe(
    v.object({
      level: v.optional(v.picklist(['beginner', 'intermediate', 'expert', 'custom']), 'beginner'),
      mode: v.optional(mode, 'classic'),
      rows: v.optional(side, minesweeperLevels.intermediate.rows),
      cols: v.optional(side, minesweeperLevels.intermediate.cols),
      mines: v.optional(mines, minesweeperLevels.intermediate.mines),
    }),
    refuseWith((options) => optionsProblem(options)),
  ),
  setup: v.pipe(
    v.object({
      rows: side,
      cols: side,
      mines,
      mode,
      order: v.pipe(v.array(cell), v.maxLength(mostCells)),
      start: v.optional(cell),
    }),
    refuseWith((setup) => setupProblem(setup)),
  ),
  action: v.object({ type: v.picklist(['open', 'flag', 'chord']), cell, time: timeSchema }),
};
