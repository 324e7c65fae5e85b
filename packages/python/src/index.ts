export { Canvas, defaultWindow } from './canvas.ts';
export { createSandbox } from './client/pool.ts';
export type * from './drawing.ts';
export { describeError, errorText } from './errors.ts';
export type * from './live.ts';
export * from './run.ts';
export type * from './sandbox.ts';
export { drawingScene, itemNode, type SceneOptions, windowTransform } from './scene.ts';
