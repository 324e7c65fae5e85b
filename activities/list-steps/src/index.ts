export { chooseExercise, examples, longestText, stepBy, stepsOf } from './rules/edits.ts';
export { type Exercise, exercises, longestList, type Progress, type Tile, type Trace, traceOf } from './rules/trace.ts';
export { lists } from './tool.ts';
export type { ListsDocument } from './types.ts';
