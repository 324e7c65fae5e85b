import { makeActivity, type TicTacToeActivity } from './activity.ts';
import { chooseSquare, judgeSquare } from './player/square.ts';
import { square } from './player/solve.ts';
import { viewSquare } from './view/square.ts';

/** Tic-tac-toe on 3×3. At `hard`, the computer never loses. */
export const ticTacToe: TicTacToeActivity = makeActivity({
  id: 'tic-tac-toe',
  board: square,
  overlay: 'Each square shows how the game ends if it is played next, and both sides then play perfectly.',
  choose: chooseSquare,
  judge: judgeSquare,
  view: viewSquare,
});
