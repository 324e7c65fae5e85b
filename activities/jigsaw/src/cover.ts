export * from './attempts/cover.ts';
export * from './puzzle/cover.ts';
