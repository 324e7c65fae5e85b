export { minesweeperArena as arena, minesweeperContest as contest } from '@tortile/minesweeper';
