import { capitalised, clockText, countOf, type Status } from '@tortile/engine/rules';
import { type MinesweeperSeen, isLost, levelOf, type MinesweeperState, positionOf } from './types.ts';
import { analysisOf } from './player/hint.ts';
import { nearestSafeCell } from './player/review.ts';
import { measuresOf } from './rules/measures.ts';
import { percentText, placeOf } from './rules/wording.ts';

function boardName({ rows, cols, mines, mode }: MinesweeperSeen['board']): string {
  const level = levelOf({ rows, cols, mines });
  const size = level ? capitalised(level) : `${cols}×${rows} with ${countOf(mines, 'mine')}`;
  return size + { classic: '', opening: ', open start', 'no-guess': ', no guessing' }[mode];
}

/** The losing move opens nothing, so the numbers are still those that the player chose from. */
function verdictOnLoss({ board, cells }: MinesweeperSeen, blast: number): string {
  const analysis = analysisOf(board, cells);
  const { chances, exact } = analysis;
  const safe = nearestSafeCell(analysis, blast);
  if (safe !== undefined) return `A safe move existed, such as ${placeOf(board, safe)}: the ticks mark them all.`;
  const lowest = analysis.unsure.reduce((least, cell) => Math.min(least, chances[cell]), 1);
  const risks = `That cell's risk was ${percentText(chances[blast], exact)}, and the lowest was ${percentText(lowest, exact)}.`;
  return `${exact ? 'No safe move existed' : 'No safe move was found, but this board is too tangled to be sure'}. ${risks}`;
}

function progressOf({ field, clicks }: MinesweeperState): Status {
  const { board, cells, flags, opened, end, time } = field;
  if (opened === 0) {
    const message =
      board.start === undefined
        ? 'Open any cell. The first is always safe.'
        : 'Start at the target. No guess will be needed.';
    return { turn: 0, message };
  }
  if (!end) {
    const left = countOf(cells.length - board.mines - opened, 'safe cell');
    return {
      turn: 0,
      time,
      message: `${left} to open; ${flags.length} of ${countOf(board.mines, 'mine')} flagged.`,
    };
  }
  if (isLost(field))
    return { turn: 0, time, ending: 'lost', message: `You hit a mine. ${verdictOnLoss(field, end.blasts[0])}` };
  const text = `${clockText(time)}.${Math.floor((time % 1000) / 100)}`;
  const achievement = { value: time, better: 'lower', text } as const;
  const measures = measuresOf(positionOf(field), clicks, time);
  return { turn: 0, time, ending: 'won', message: `You cleared the board in ${text}.`, achievement, measures };
}

export function status(state: MinesweeperState): Status {
  return { ...progressOf(state), level: boardName(state.field.board) };
}
