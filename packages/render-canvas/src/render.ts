import { nodesOfType, pixelSize, type RenderOptions, scale, type Scene } from '@tortile/core';
import { BrowserPlatform } from './browser.ts';
import { type DrawCached, hasEffects, loadEffects, Painter } from './painter.ts';
import type { Context, Platform } from './platform.ts';

/** Where `renderCanvas` draws. */
export interface CanvasOptions extends RenderOptions {
  /** Reuses a bitmap of each group that is marked `cache`, from call to call. Such a group moves by whole pixels. */
  readonly keepBitmaps?: boolean;
  /** A context to draw on, from its top left corner. Its canvas is not resized. Without one, a canvas of the right size is made. */
  readonly context?: Context;
  /** Needed outside a browser, where it must hold the scene's images already. */
  readonly platform?: Platform;
}

/** It is loaded when it is first asked for, so a page that only draws still pictures never downloads it. */
let bitmaps: Promise<DrawCached> | undefined;

/**
 * Draws a scene once its font and images are ready, and gives back the context.
 *
 *     await renderCanvas(picture, { context: canvas.getContext('2d') });
 */
export async function renderCanvas(scene: Scene, options: CanvasOptions = {}): Promise<Context> {
  const size = pixelSize(scene, options.scale);
  const platform = options.platform ?? new BrowserPlatform();
  if (platform instanceof BrowserPlatform) await platform.prepare(scene);
  if (nodesOfType(scene, 'group').some(hasEffects)) await loadEffects();
  const drawCached = options.keepBitmaps
    ? await (bitmaps ??= import('./bitmaps.ts').then(({ keepBitmaps }) => keepBitmaps()))
    : undefined;
  const context = options.context ?? platform.createContext(size.width, size.height);
  const matrix = scale(size.width / scene.width, size.height / scene.height);
  const painter = new Painter(context, platform, drawCached);
  painter.paintScene(scene, matrix, { x: 0, y: 0, ...size });
  return context;
}
