export { candidatesOf } from '@tortile/marking';
export { jigsawChecks } from './check-set.ts';
export { findSubmissions, jigsawAssignment, markClass, markProgram, wanted, type WithMarks } from './class.ts';
export { sceneOfRun, type SetChoice, setsToDraw, type SetToDraw } from './own-drawing.ts';
export { argumentOf, drawSet } from './runs.ts';
export { starterFile } from './starter.ts';
export { courseTemplate, listsToMark, type Template } from './template.ts';
