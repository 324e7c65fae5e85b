import { InputError } from './errors.ts';
import type { Size } from './scene.ts';

/** The largest scenes and images that are accepted. */
export const limits = {
  sceneBytes: 100_000_000,
  fontBytes: 30_000_000,
  depth: 200,
  nodes: 20_000_000,
  /** In one line of text. */
  characters: 2_000_000,
  pixels: 100_000_000,
  side: 32_767,
} as const;

/** The whole pixels that a scene or image covers at a scale. Refuses a size past the limits. */
export function pixelSize(size: Size, scale: number = 1): Size {
  if (!(scale > 0 && size.width > 0 && size.height > 0)) {
    throw new InputError('a picture needs a width, a height and a scale above 0.');
  }
  const width = Math.max(1, Math.round(size.width * scale));
  const height = Math.max(1, Math.round(size.height * scale));
  if (Math.max(width, height) > limits.side || width * height > limits.pixels) {
    throw new InputError(
      `an image of ${width}×${height} px is past the limit of 100 megapixels and 32,767 px a side. Use a smaller size or scale.`,
    );
  }
  return { width, height };
}
