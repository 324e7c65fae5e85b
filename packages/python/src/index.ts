export { Canvas, defaultWindow } from './canvas.ts';
export { createSandbox } from './client/pool.ts';
export * from './drawing.ts';
export type * from './driver.ts';
export { describeError, errorText } from './errors.ts';
export * from './files.ts';
export * from './film.ts';
export { type Import, importsIn, replaceText } from './imports.ts';
export { itemNode } from './item-node.ts';
export {
  type ArcItem,
  type BoxItem,
  type ImageItem,
  type Item,
  itemSchema,
  type ItemSource,
  type LineItem,
  type PolygonItem,
  type TextItem,
} from './items.ts';
export { isCourseLibrary } from './libraries.ts';
export type * from './live.ts';
export * from './main-file.ts';
export * from './run.ts';
export type * from './sandbox.ts';
export { drawingScene, type SceneOptions, widgetNode, windowTransform } from './scene.ts';
export { readScript, type Step } from './script.ts';
export { mostProgramBytes, sourceOf } from './source.ts';
export * from './widgets.ts';
