import { InputError, type Scene } from '@tortile/core';
import type { RunResult } from '@tortile/python';
import { warn } from '../terminal.ts';

/**
 * Hands a run's picture to `draw`. A program that was stopped at a limit may have drawn more than the renderer takes,
 * and then the start of its picture is drawn, with a warning.
 */
export async function drawResult<Drawn>(
  result: RunResult,
  file: string,
  sceneOf: (result: RunResult) => Scene,
  draw: (scene: Scene) => Promise<Drawn>,
): Promise<Drawn> {
  const { drawing, stopped } = result;
  const total = drawing.items.length;
  for (let count = total; ; count = Math.floor(count / 4)) {
    try {
      const drawn = await draw(sceneOf({ ...result, drawing: { ...drawing, items: drawing.items.slice(0, count) } }));
      if (count < total)
        warn({ file, message: `it drew too much to show. The picture has the first ${count} of its ${total} items.` });
      return drawn;
    } catch (error) {
      if (!(stopped && count > 0 && error instanceof InputError && error.message.includes('work limit'))) throw error;
    }
  }
}
