// What an editor or a debugger's page needs besides the language itself.
export { linesRun, pressKey, runClassic } from './classic/document.ts';
export { type ClassicFrame, viewClassic } from './classic/view.ts';
export { cameraOn, extentOf } from './view/extent.ts';
export { type Moment, momentAt } from './view/moment.ts';
export { countLines } from './rules/language/lines.ts';
export { completionsAt, type Suggestion } from './typing/completions.ts';
export type { Stretches } from './view/stage/glow.ts';
export { markAt } from './view/stage/pointing.ts';
export { type Highlight, highlightLine, indentChange, type Role } from './typing/roles.ts';
export { canPaintOn, drawSlice, isHeavy, leavesOutFills } from './view/stage/slices.ts';
export { drawStage, type StageOptions } from './view/stage/stage.ts';
export { traceOf } from './trace.ts';
