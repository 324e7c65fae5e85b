export { loadFont } from './font.ts';
export { LiveCanvas } from './live.ts';
export type { Context, Platform } from './platform.ts';
export { type CanvasOptions, renderCanvas } from './render.ts';
export { strokesInParts } from './shapes.ts';
