import { type Box, fittedBox, type ImageNode, intersect, type Size } from '@tortile/core';
import type { Context, Platform } from './platform.ts';

/** Draws an image, if it has been decoded. `window` is the visible part of its coordinates. */
export function drawImage(context: Context, node: ImageNode, platform: Platform, window: Box): void {
  const picture = platform.imageOf(node.source);
  if (!(picture && node.width > 0 && node.height > 0)) return;
  const { width, height } = picture as Size;
  const box = fittedBox(node, { width, height });
  const shown = intersect(intersect(box, node), platform.drawImage ? window : node);
  if (!shown) return;
  if (platform.drawImage) return platform.drawImage(context, picture, box, shown);
  const [across, down] = [width / box.width, height / box.height];
  const source = [
    (shown.x - box.x) * across,
    (shown.y - box.y) * down,
    shown.width * across,
    shown.height * down,
  ] as const;
  context.drawImage(picture, ...source, shown.x, shown.y, shown.width, shown.height);
}
