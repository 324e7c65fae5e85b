export { minesweeper } from './activity.ts';
export { minesweeperArena } from './player/arena.ts';
export {
  type MinesweeperSeen,
  minesweeperLevels,
  type MinesweeperAction,
  type MinesweeperOptions,
  type MinesweeperParts,
  type MinesweeperSetup,
} from './types.ts';
export { mineOdds, type Odds } from './player/odds.ts';
export { chooseCells } from './player/choose.ts';
export { type Board, minesweeperLimits, type Position } from './rules/position.ts';
export { minesweeperContest } from './player/contest.ts';
