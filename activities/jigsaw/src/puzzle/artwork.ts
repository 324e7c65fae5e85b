import {
  boundsOf,
  type Box,
  group,
  image,
  InputError,
  invert,
  memo,
  overlaps,
  type SceneNode,
  shared,
  type Size,
  transformBox,
} from '@tortile/core';
import { listOf } from '@tortile/engine/rules';
import { gallery, repainted } from '../pictures/gallery.ts';
import { type Picture, pictures } from '../pictures/index.ts';
import { photoSize } from './photo.ts';

/**
 * What a puzzle shows: a built-in picture by name, or an upright photo as a `data:` URL. A seed paints a picture of the
 * gallery afresh.
 */
export type Artwork =
  | { readonly picture: string; readonly seed?: string }
  | { readonly photo: string; readonly title?: string };

/** The picture that some artwork stands for. Throws an `InputError` if there is none. */
export const pictureOf: (artwork: Artwork) => Picture = memo((artwork: Artwork): Picture => {
  if ('photo' in artwork) {
    const size = photoSize(artwork.photo);
    const node = image({ x: 0, y: 0, ...size, source: artwork.photo });
    return { name: 'photo', title: artwork.title ?? 'Your photo', ...size, draw: () => node };
  }
  const builtIn = [...pictures, ...gallery];
  const found = builtIn.find(({ name }) => name === artwork.picture);
  if (found) return (artwork.seed && repainted(found.name, artwork.seed)) || found;
  const names = builtIn.map(({ name }) => name);
  throw new InputError(`there is no picture "${artwork.picture.slice(0, 40)}". Choose ${listOf(names, 'or')}.`);
});

/** A picture enlarged to cover a size, about its centre. It may spill past that size, so it needs a clip. */
export const covering = memo((picture: Picture, { width, height }: Size): SceneNode => {
  const zoom = Math.max(width / picture.width, height / picture.height);
  return group([picture.draw()], {
    transform: [zoom, 0, 0, zoom, (width - picture.width * zoom) / 2, (height - picture.height * zoom) / 2],
  });
});

const sharedOnce = memo((node: SceneNode) => shared(node));

/**
 * The shapes of a drawing that reach into a box, each as a reference. A piece then costs a few shapes
 * and not the whole picture, while a file still holds each shape once.
 */
export function partWithin(node: SceneNode, box: Box): SceneNode | undefined {
  const bounds = boundsOf(node);
  if (!bounds || !overlaps(bounds, box)) return undefined;
  if (node.type === 'shared') return partWithin(node.node, box);
  if (node.type !== 'group') return sharedOnce(node);
  const { transform, clip, opacity } = node;
  const inverse = transform && invert(transform);
  const inner = inverse ? transformBox(inverse, box) : box;
  const parts = node.children.flatMap((child) => partWithin(child, inner) ?? []);
  if (parts.length === 0) return undefined;
  if (parts.length === 1 && !transform && !clip && opacity === undefined) return parts[0];
  return group(parts, { transform, clip, opacity });
}
