import { makeActivity, type TicTacToeActivity } from './activity.ts';
import { controlCube } from './controls.ts';
import { cube } from './rules/cube.ts';
import { chooseCell } from './player/cube.ts';
import { judgeCell } from './player/cube-review.ts';
import { viewCube } from './view/cube.ts';

/** Tic-tac-toe on 4×4×4, with its 76 lines. At `hard`, the computer searches chains of forcing moves. */
export const qubic: TicTacToeActivity = makeActivity({
  id: 'qubic',
  board: cube,
  overlay: 'Cells are marked wherever a side would win or fork.',
  choose: chooseCell,
  judge: judgeCell,
  view: viewCube,
  control: controlCube,
});
