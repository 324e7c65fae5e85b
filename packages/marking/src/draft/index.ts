export type { Path } from '../assignment/located.ts';
export type { Steps } from '../checks/perform.ts';
export * from './form.ts';
export * from './from-model.ts';
export * from './rehearsal.ts';
export * from './tool.ts';
