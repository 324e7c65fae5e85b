export { dotsAndBoxesArena as arena, dotsAndBoxesContest as contest } from '@tortile/dots-and-boxes';
