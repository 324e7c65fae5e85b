import type { Box } from '@tortile/core';
import type { Context } from '@tortile/render-canvas';
import type { Canvas } from 'canvas';

type NodeCanvas = typeof import('canvas');

/** node-canvas, once `loadNative` has finished. */
export let native: NodeCanvas;

/** Loads node-canvas at its first use, so that all else works on a machine that it has no binary for. */
export async function loadNative(): Promise<void> {
  try {
    native ??= await import('canvas');
  } catch (cause) {
    throw new Error(
      `PNGs and photos need the native library of the "canvas" package, which did not load on this ${process.platform} ` +
        `${process.arch} machine. Install Tortile again on this machine, with optional dependencies. SVG works without it.`,
      { cause },
    );
  }
}

/** A new, transparent canvas. */
export function createContext(width: number, height: number): Context {
  return native.createCanvas(width, height).getContext('2d') as unknown as Context;
}

/** A canvas that holds some RGBA pixels. */
export function contextWith(pixels: Uint8ClampedArray, width: number, height: number): Context {
  const context = createContext(width, height);
  context.putImageData(native.createImageData(pixels, width, height) as ImageData, 0, 0);
  return context;
}

/** All the pixels of a context. */
export const wholeOf = ({ canvas }: Context): Box => ({ x: 0, y: 0, width: canvas.width, height: canvas.height });

/** The canvas of a context, with the methods that only node-canvas has. */
export const canvasOf = (context: Context): Canvas => context.canvas as unknown as Canvas;
