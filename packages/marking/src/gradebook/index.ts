export * from './autograder.ts';
export * from './canvas.ts';
export { ColumnNeeded, mostGradebookBytes } from './exported.ts';
export * from './feedback-zip.ts';
export * from './fill.ts';
export { moodleWorksheet } from './moodle.ts';
export { type Export, type System, systemOf } from './rows.ts';
export * from './sheet.ts';
