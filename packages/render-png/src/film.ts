import { setImmediate } from 'node:timers/promises';
import { pixelSize, type Scene } from '@tortile/core';
import { loadFonts } from '@tortile/core/fonts';
import type { Platform } from '@tortile/render-canvas';
import { renderGif as renderOn, type TimedScene } from '@tortile/render-canvas/film';
import { nodePlatform } from './platform.ts';
import { bandsOf, type PngOptions } from './render.ts';
import { WorkMeter } from './work.ts';

/**
 * Scenes of one size as the bytes of a GIF that loops. The work limit is for each frame.
 *
 *     await writeFile('film.gif', await renderGif([{ scene: day, ms: 500 }, { scene: night, ms: 500 }]));
 */
export async function renderGif(
  frames: readonly TimedScene[],
  { scale, workLimit }: Pick<PngOptions, 'scale' | 'workLimit'> = {},
): Promise<Uint8Array> {
  let platform: Platform | undefined;
  async function platformOf(scene: Scene): Promise<Platform> {
    // Signals are handled, and the last frame's pixels are freed, between turns of the event loop.
    await setImmediate();
    await loadFonts(scene);
    const size = pixelSize(scene, scale);
    if (workLimit !== Infinity) new WorkMeter(workLimit).add(bandsOf(scene, size, size.width * size.height)[0]);
    return (platform = await nodePlatform(scene, platform));
  }
  return renderOn(frames, { scale, platformOf });
}
