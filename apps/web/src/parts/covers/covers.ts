// The covers of the home page's low shelves, which load together when the first of them nears the screen.
export { dotsAndBoxesCover } from '@tortile/dots-and-boxes/cover';
export { grapherCover } from '@tortile/grapher/cover';
export { jigsawAttemptsCover } from '@tortile/jigsaw/cover';
export { listsCover } from '@tortile/list-steps/cover';
export { markAClassCover } from '@tortile/marking/cover';
export { setAnAssignmentCover } from '@tortile/marking/draft-cover';
export { pythonCover } from '@tortile/python-studio/cover';
export { qubicCover, ticTacToeCover } from '@tortile/tic-tac-toe/cover';
export { tortoiseClassicCover, tortoiseCover } from '@tortile/tortoise/cover';
