export type { TetrisAction } from './rules/actions.ts';
export { tetris } from './activity.ts';
export { type TetrisArena, tetrisArena } from './player/arena.ts';
export {
  type Board,
  emptyBoard,
  type FallingPiece,
  fallingPieceIsLegal,
  moveFallingPiece,
  newFallingPiece,
  placeFallingPiece,
  removeFullRows,
  rotateFallingPiece,
} from './rules/board.ts';
export type { TetrisSeen } from './rules/state.ts';
export {
  defaultHandling,
  type Handling,
  keyNames,
  type KeyRole,
  keyText,
  readHandling,
  rebind,
  roleOfKey,
} from './handling.ts';
export type { TetrisParts } from './types.ts';
export { classicColours, classicPieces, pieceProblem, type Shape, shapeOf, tetrisLimits } from './rules/pieces.ts';
export { fastestLevel, type TetrisMode, type TetrisOptions, type TetrisSetup } from './rules/setup.ts';
export { tetrisContest } from './player/contest.ts';
