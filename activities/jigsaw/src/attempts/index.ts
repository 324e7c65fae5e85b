export {
  type Attempt,
  type AttemptPlace,
  builtInLettering,
  formatAttempt,
  type Lettering,
  type PieceLetter,
  type Placement,
  solutionOf,
} from './attempt.ts';
export { checkAttempt, type Verdict } from './check.ts';
export { courseAttempts, type NamedAttempt } from './course.ts';
export { type AttemptOptions, drawAttempt } from './draw.ts';
export { jigsawAttemptsLimits } from './limits.ts';
export { type AttemptFile, type AttemptSet, chooseSet, readAttempts } from './read/file.ts';
export { drawContactSheet, type SheetEntry, sheetThumbnail } from './sheet.ts';
export type { AttemptEdit, HeldPiece } from './viewer/controls.ts';
export type { JigsawAttemptsDocument, NamedText } from './viewer/document.ts';
export { type AttemptViewer, jigsawAttempts } from './viewer/tool.ts';
