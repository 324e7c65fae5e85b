export { tetrisArena as arena, tetrisContest as contest } from '@tortile/tetris';
