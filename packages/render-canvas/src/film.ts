// Scenes as an animated GIF. Each frame holds only the pixels that differ from the one before.
import { type Box, InputError, pixelSize, type RenderOptions, type Scene } from '@tortile/core';
import { applyPalette, quantize } from 'gifenc/dist/gifenc.esm.js';
import { GifWriter } from 'omggif';
import { BrowserPlatform } from './browser.ts';
import type { Context, Platform } from './platform.ts';
import { renderCanvas } from './render.ts';

/** A scene, and for how long it shows. */
export interface TimedScene {
  readonly scene: Scene;
  readonly ms: number;
}

/** How `renderGif` draws. */
export interface GifOptions extends RenderOptions {
  /** Needed outside a browser. It gives a platform that holds the scene's images. */
  readonly platformOf?: (scene: Scene) => Promise<Platform>;
}

interface Patch extends Box {
  /** Index 0 is a pixel that stays as it was. */
  readonly indexes: Uint8Array;
  readonly palette: number[];
}

const mostColours = 255;
const mostPixels = 16_000_000;
/** In hundredths of a second. Browsers slow a shorter frame down. */
const delays = { least: 2, most: 0xffff };

/** The box round the pixels that differ, and their new colours in order. */
function changesOf(now: Uint32Array, before: Uint32Array, width: number): { box: Box; colours: Uint32Array } {
  const colours = new Uint32Array(now.length);
  let count = 0;
  let [left, right, top, bottom] = [width, 0, -1, 0];
  for (let y = 0, at = 0; at < now.length; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (now[at] === before[at]) continue;
      colours[count++] = now[at];
      if (x < left) left = x;
      if (x > right) right = x;
      if (top < 0) top = y;
      bottom = y;
    }
  }
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  return { box, colours: colours.slice(0, count) };
}

function patchOf(now: Uint32Array, before: Uint32Array, width: number): Patch | undefined {
  const { box, colours } = changesOf(now, before, width);
  if (colours.length === 0) return undefined;
  const rgba = new Uint8Array(colours.buffer);
  const levels = quantize(rgba, mostColours);
  const chosen = applyPalette(rgba, levels);
  const indexes = new Uint8Array(box.width * box.height);
  for (let y = 0, next = 0, to = 0; y < box.height; y++) {
    for (let x = 0, at = (box.y + y) * width + box.x; x < box.width; x++, at++, to++) {
      if (now[at] !== before[at]) indexes[to] = chosen[next++] + 1;
    }
  }
  const palette = [0, ...levels.map(([red, green, blue]) => (red << 16) | (green << 8) | blue)];
  // A GIF's palette has a power of two of colours.
  while (palette.length & (palette.length - 1)) palette.push(0);
  return { ...box, indexes, palette };
}

/**
 * Scenes of one size as the bytes of a GIF that loops. What is transparent in them is white.
 *
 *     const gif = await renderGif([{ scene: day, ms: 500 }, { scene: night, ms: 500 }]);
 */
export async function renderGif(frames: readonly TimedScene[], options: GifOptions = {}): Promise<Uint8Array> {
  if (frames.length === 0) throw new InputError('a film needs at least one frame.');
  const { scale } = options;
  const { width, height } = pixelSize(frames[0].scene, scale);
  if (width * height > mostPixels)
    throw new InputError(`a film of ${width}×${height} px is past the limit of 16 megapixels. Use a smaller scale.`);
  const browser = new BrowserPlatform();
  const bytes: number[] = [];
  const writer = new GifWriter(bytes, width, height, { loop: 0 });
  let context: Context | undefined;
  let before: Uint32Array = new Uint32Array(width * height);
  // A frame is written once the next change tells how long it shows.
  let waiting: Patch | undefined;
  let ms = 0;
  let written = 0;

  function writeWaiting(): void {
    if (!waiting) return;
    const { x, y, width: across, height: down, indexes, palette } = waiting;
    const delay = Math.min(delays.most, Math.max(delays.least, Math.round(ms / 10) - written));
    writer.addFrame(x, y, across, down, indexes as unknown as number[], {
      palette,
      delay,
      transparent: 0,
      disposal: 1,
    });
    written += delay;
  }

  for (const frame of frames) {
    const platform = (await options.platformOf?.(frame.scene)) ?? browser;
    context ??= platform.createContext(width, height);
    context.resetTransform();
    context.fillStyle = '#ffffff';
    context.fillRect(0, 0, width, height);
    await renderCanvas(frame.scene, { scale, context, platform });
    const now = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const patch = patchOf(now, before, width);
    if (patch) {
      writeWaiting();
      waiting = patch;
    }
    before = now;
    ms += frame.ms;
  }
  writeWaiting();
  writer.end();
  return Uint8Array.from(bytes);
}
