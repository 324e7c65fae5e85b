export { battleship } from './activity.ts';
export { battleshipArena } from './player/arena.ts';
export { hitChances } from './player/density.ts';
export { battleshipLimits, type Berth, type Sea } from './rules/fleet.ts';
export type { BattleshipParts } from './types.ts';
export type { BattleshipSeen } from './rules/play.ts';
export type { BattleshipAction, BattleshipOptions, BattleshipSetup } from './rules/setup.ts';
export type { Chart, Shot } from './rules/waters.ts';
export { battleshipContest } from './player/contest.ts';
