import { InputError } from '@tortile/core';
import { drawingScene, filmScenes, type RunResult } from '@tortile/python';
import { encodePicture, type PictureOptions, warnOfMissingGlyphs } from '../picture.ts';
import { warn } from '../terminal.ts';
import type { RunFormat } from './options.ts';

/** The flags that say how a run is drawn. */
export interface RunPictureOptions extends PictureOptions<RunFormat> {
  readonly fit?: boolean;
}

/** A run's picture in a format, or for a GIF its film. */
export async function encodeRun(
  result: RunResult,
  format: RunFormat,
  options: RunPictureOptions,
): Promise<Uint8Array | string> {
  if (format !== 'gif') return encodePicture(drawingScene(result.drawing, options), format, options);
  const frames = filmScenes(result, options);
  const gif = await (await import('@tortile/render-png/film')).renderGif(frames, options);
  warnOfMissingGlyphs(frames[frames.length - 1].scene);
  return gif;
}

/**
 * Hands a run to `draw`. A program that was stopped at a limit may have drawn more than the renderer takes, and then
 * the start of its picture is drawn, with a warning.
 */
export async function drawResult<Drawn>(
  result: RunResult,
  file: string,
  draw: (result: RunResult) => Promise<Drawn>,
): Promise<Drawn> {
  const { drawing, stopped } = result;
  const total = drawing.items.length;
  for (let count = total; ; count = Math.floor(count / 4)) {
    try {
      if (count === total) return await draw(result);
      const film = result.film.filter((frame) => frame.drawing.items.length <= count);
      const drawn = await draw({ ...result, film, drawing: { ...drawing, items: drawing.items.slice(0, count) } });
      warn({ file, message: `it drew too much to show. The picture has the first ${count} of its ${total} items.` });
      return drawn;
    } catch (error) {
      if (!(stopped && count > 0 && error instanceof InputError && error.message.includes('work limit'))) throw error;
    }
  }
}
