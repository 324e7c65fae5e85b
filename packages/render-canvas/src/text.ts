import { type Box, bundledFont, emojiFamilies, hexColour, layOutText, type TextNode } from '@tortile/core';
import type { Context, Platform } from './platform.ts';

/** Fills the part of a line of text that `window` shows, where core placed it. */
export function drawText(context: Context, node: TextNode, platform: Platform, window: Box): void {
  const laidOut = layOutText(node, window);
  const layout = platform.orderRuns?.(laidOut, window) ?? laidOut;
  if (!(layout.size > 0)) return;
  context.fillStyle = hexColour(layout.fill);
  platform.fillBundledText?.(context, layout);
  for (const run of layout.runs) {
    if (run.bundled && platform.fillBundledText) continue;
    const family = run.emoji ? emojiFamilies : `"${bundledFont.family}"`;
    context.font = `${bundledFont.cssWeights[layout.weight]} ${layout.size}px ${family}, sans-serif`;
    if (platform.fillSystemText) platform.fillSystemText(context, run, layout);
    // A system font may be wider than core reckoned, and is then narrowed, so that it cannot run into the next word.
    else context.fillText(run.text, run.x, layout.baseline, run.bundled ? undefined : run.width || undefined);
  }
}
