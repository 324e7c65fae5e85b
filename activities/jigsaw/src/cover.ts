export * from './attempts/cover.ts';
export * from './puzzle/cover.ts';
export * from './marking/cover.ts';
