import {
  type Box,
  bundledFont,
  emojiFamilies,
  glyphUnits,
  layOutText,
  type PlacedGlyph,
  type TextLayout,
  type TextNode,
  textStyleOf,
  tracePath,
} from '@tortile/core';
import type { Context, Platform } from './platform.ts';
import { setPaints } from './shapes.ts';

/** Rasterisers slow down on one huge outline. */
const glyphsPerPath = 256;

/** Draws the part of a line of text that `window` shows, where core placed it. */
export function drawText(context: Context, node: TextNode, platform: Platform, window: Box): void {
  const laidOut = layOutText(node, window);
  const layout = platform.orderRuns?.(laidOut, window) ?? laidOut;
  const { size, slant, baseline, runs } = layout;
  if (!(size > 0)) return;
  if (layout.standIn) platform.awaitFaces?.();
  const style = textStyleOf(node);
  if (slant) {
    context.save();
    context.transform(1, 0, -slant, 1, slant * baseline, 0);
  }
  setPaints(context, style);
  const glyphs = platform.placeGlyphs?.(layout) ?? [];
  for (const run of runs) if (run.glyphs) glyphs.push(...run.glyphs);
  if (style.stroke) paintLine(context, layout, glyphs, platform, 'stroke');
  if (style.fill) paintLine(context, layout, glyphs, platform, 'fill');
  if (slant) context.restore();
}

function paintLine(
  context: Context,
  layout: TextLayout,
  glyphs: readonly PlacedGlyph[],
  platform: Platform,
  how: 'fill' | 'stroke',
): void {
  const unit = layout.size / glyphUnits;
  for (let start = 0; start < glyphs.length; start += glyphsPerPath) {
    context.beginPath();
    for (const { outline, x, y } of glyphs.slice(start, start + glyphsPerPath)) {
      const coords = outline.coords.map((value, i) => value * unit + (i % 2 ? y : x));
      tracePath({ verbs: outline.verbs, coords }, context);
    }
    if (how === 'fill') context.fill('nonzero');
    else context.stroke();
  }
  for (const run of layout.runs) {
    if (run.glyphs || (run.bundled && platform.placeGlyphs) || (run.emoji && how === 'stroke')) continue;
    const family = run.emoji ? emojiFamilies : (layout.standIn ?? `"${bundledFont.family}"`);
    context.font = `${bundledFont.cssWeights[layout.weight]} ${layout.size}px ${family}, sans-serif`;
    if (platform.drawSystemText) platform.drawSystemText(context, run, layout, how);
    // A system font may be wider than core reckoned, and is then narrowed, so that it cannot run into the next word.
    else context[`${how}Text`](run.text, run.x, layout.baseline, run.bundled ? undefined : run.width || undefined);
  }
}
