// Runs in Chromium.
export * as core from '../../packages/core/src/index.ts';
export { LiveSvg } from '../../packages/render-svg/src/live.ts';
export { LiveCanvas, loadFont, renderCanvas } from '../../packages/render-canvas/src/index.ts';
export { loadFonts } from '../../packages/core/src/fonts.ts';
