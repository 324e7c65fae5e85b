import {
  type Box,
  imageBytes,
  imageSize,
  InputError,
  intersect,
  nodesOfType,
  type Scene,
  type Size,
} from '@tortile/core';
import { orderRuns, placeGlyphs } from '@tortile/core/outlines';
import type { Context, Platform } from '@tortile/render-canvas';
import { fillSlantedGradient } from './gradient.ts';
import { createContext, loadNative } from './native.ts';
import { drawHardShape, strokeRoundLine } from './raster/hard-shapes.ts';
import { drawSystemText } from './text.ts';

const mostImagePixels = 120_000_000;

/** node-canvas first enlarges the whole of a picture, so it is given only the part that shows. */
function drawImage(context: Context, picture: CanvasImageSource, box: Box, window: Box): void {
  const seen = intersect(box, window);
  if (!seen) return;
  const { width, height } = picture as Size;
  const [across, down] = [width / box.width, height / box.height];
  const source = [(seen.x - box.x) * across, (seen.y - box.y) * down, seen.width * across, seen.height * down] as const;
  // Cairo's default filter is several times slower, and shows its worth only past a shrinking by half.
  const { a, b, c, d } = context.getTransform();
  const shrinking = Math.max(across / Math.hypot(a, b), down / Math.hypot(c, d));
  Object.assign(context, { patternQuality: shrinking <= 2 ? 'bilinear' : 'good' });
  const isWhole = source[2] > width - 1e-6 && source[3] > height - 1e-6;
  if (isWhole) context.drawImage(picture, box.x, box.y, box.width, box.height);
  else context.drawImage(picture, ...source, seen.x, seen.y, seen.width, seen.height);
}

/** node-canvas as a platform for the canvas renderer, with a scene's images decoded. Those that `earlier` has are taken from it. */
export async function nodePlatform(
  scene: Scene,
  earlier?: Platform,
): Promise<Platform & { readonly hasImages: boolean }> {
  await loadNative();
  const sources = [...new Set(nodesOfType(scene, 'image').map(({ source }) => source))];
  const pixels = sources.map(imageSize).reduce((sum, { width, height }) => sum + width * height, 0);
  if (pixels > mostImagePixels) {
    throw new InputError('the images in this picture are past the limit of 120 megapixels in all. Use smaller ones.');
  }
  const images = new Map<string, CanvasImageSource>();
  for (const source of sources)
    images.set(
      source,
      earlier?.imageOf(source) ?? (await (await import('./decode.ts')).decodeImage(imageBytes(source))),
    );
  return {
    hasImages: images.size > 0,
    createContext,
    imageOf: (source) => images.get(source),
    clipsByLayer: true,
    drawImage,
    orderRuns,
    placeGlyphs,
    drawSystemText,
    drawHardShape,
    fillQuickly: fillSlantedGradient,
    strokeRoundLine,
  };
}
