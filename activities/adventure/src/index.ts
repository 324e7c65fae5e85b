export { adventure, type AdventureParts, type AdventureSetup } from './activity.ts';
export { understand } from './parser/line.ts';
export { type AdventureAction, adventureLimits } from './rules/action.ts';
export type { Passage } from './rules/turn.ts';
export type { AdventureSeen, Charted } from './rules/observe.ts';
