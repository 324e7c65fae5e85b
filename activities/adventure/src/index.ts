export { adventure } from './activity.ts';
export type { AdventureParts, AdventureSetup } from './types.ts';
export { understand } from './parser/line.ts';
export { type AdventureAction, adventureLimits } from './rules/action.ts';
export type { Passage } from './rules/turn.ts';
export type { AdventureSeen, Charted } from './rules/observe.ts';
