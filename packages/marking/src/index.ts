export * from './assignment/assignment.ts';
export * from './assignment/files.ts';
export { type AssignmentOptions, readAssignment } from './assignment/read.ts';
export * from './check.ts';
export * from './checks/function.ts';
export * from './class/candidates.ts';
export * from './class/mismatch.ts';
export * from './class/schema.ts';
export * from './class/wall.ts';
export * from './download/index.ts';
export * from './draft/index.ts';
export { drawFigure } from './evidence/draw.ts';
export {
  closeUpOf,
  filmOf,
  groundOf,
  type Picture,
  type PictureNotes,
  pictureOf,
  windowOf,
} from './evidence/picture.ts';
export * from './gradebook/index.ts';
export * from './handout/index.ts';
export * from './marks/flags.ts';
export * from './marks/results.ts';
export * from './marks/rubric.ts';
export * from './marks/score.ts';
export * from './record/index.ts';
export { Cancelled } from './run/lanes.ts';
export * from './run/marker.ts';
export * from './run/pause.ts';
export * from './run/review.ts';
export { unmarked } from './run/marking.ts';
