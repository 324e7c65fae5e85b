export { dotsAndBoxesArena } from './player/arena.ts';
export type { DotsAndBoxesParts } from './types.ts';
export { dotsAndBoxes } from './activity.ts';
export {
  type DotsAndBoxesAction,
  dotsAndBoxesLimits,
  type DotsAndBoxesOptions,
  type DotsAndBoxesSeen,
} from './rules/play.ts';
export { dotsAndBoxesContest } from './player/contest.ts';
