export type * from './drawing.ts';
export type * from './live.ts';
export * from './run.ts';
export type * from './sandbox.ts';
