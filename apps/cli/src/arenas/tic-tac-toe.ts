export { ticTacToeArena as arena, ticTacToeContest as contest } from '@tortile/tic-tac-toe';
