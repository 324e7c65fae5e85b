// Runs in Chromium.
export * as core from '../../packages/core/src/index.ts';
export { LiveSvg } from '@tortile/render-svg/live';
export { LiveCanvas, loadFont, renderCanvas } from '../../packages/render-canvas/src/index.ts';
