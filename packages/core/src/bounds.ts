import { boxAround, grow, intersect, transformBox, unite } from './box.ts';
import { facesLoaded } from './font/faces.ts';
import { unitsPerEm } from './font/metrics.ts';
import type { Box, GroupNode, PathData, SceneNode, ShapeNode, TextNode } from './scene.ts';
import { shadowOf } from './style.ts';
import { layOutText, nowhere } from './text/layout.ts';

let known = new WeakMap<object, Box | undefined>();
let facesKnown = 0;

function remembered(key: object, measure: () => Box | undefined): Box | undefined {
  if (facesKnown !== facesLoaded) {
    known = new WeakMap();
    facesKnown = facesLoaded;
  }
  let box = known.get(key);
  if (!box && !known.has(key)) known.set(key, (box = measure()));
  return box;
}

/** A box around an outline and its control points. */
export function pathBounds({ coords }: PathData): Box | undefined {
  return coordBounds(coords);
}

function coordBounds(coords: readonly number[]): Box | undefined {
  return coords.length < 32 ? boxAround(coords) : remembered(coords, () => boxAround(coords));
}

/** A box around all that a group paints, before its own transform. */
export function contentBounds({ children, clip, blur, shadow }: GroupNode): Box | undefined {
  let all = remembered(children, () =>
    children.reduce<Box | undefined>((all, child) => {
      const box = boundsOf(child);
      // A node with a NaN in it is not drawn, and must not take its neighbours with it.
      return box && !Number.isNaN(box.x + box.y + box.width + box.height) ? unite(all, box) : all;
    }, undefined),
  );
  // Past three standard deviations, a blur leaves nothing to see.
  if (all && blur) all = grow(all, 3 * Math.max(0, blur));
  if (all && shadow) {
    const { x, y, deviation } = shadowOf(shadow);
    all = unite(all, grow({ ...all, x: all.x + x, y: all.y + y }, 3 * deviation));
  }
  return clip ? intersect(all, pathBounds(clip)) : all;
}

/** A box that holds all that a node paints, in its parent's coordinates; undefined if it paints nothing. */
export function boundsOf(node: SceneNode): Box | undefined {
  switch (node.type) {
    case 'group': {
      const box = contentBounds(node);
      return box && node.transform ? transformBox(node.transform, box) : box;
    }
    case 'shared':
      return boundsOf(node.node);
    case 'image':
      return { x: node.x, y: node.y, width: node.width, height: node.height };
    case 'text':
      return remembered(node, () => textBounds(node));
    case 'points': {
      const box = coordBounds(node.coords);
      return box && grow(box, node.radius);
    }
    default: {
      const box = outlineBounds(node);
      return box && node.stroke ? grow(box, strokeReach(node)) : box;
    }
  }
}

function textBounds(node: TextNode): Box {
  // The runs of a very long line are not worth finding.
  const isLong = node.text.length > 10_000;
  const { box, size, runs, slant } = layOutText(node, isLong ? nowhere : undefined);
  // Glyphs overhang their advance, and the widths of a system font are only estimated.
  const isKnown = !isLong && runs.every((run) => run.bundled || run.glyphs);
  let all = grow(box, isKnown ? size * 0.12 : size + box.width * 0.3);
  const unit = size / unitsPerEm;
  for (const run of runs) {
    // Letters that are spaced very tightly reach past the line's box.
    if (!run.glyphs) all = unite(all, { ...box, x: run.x, width: run.width ?? 0 }) ?? all;
    for (const { outline, x, y } of run.glyphs ?? []) {
      all = unite(all, transformBox([unit, 0, 0, unit, x, y], pathBounds(outline) as Box)) ?? all;
    }
  }
  return grow(all, slant * size + (node.stroke ? (node.strokeWidth ?? 1) / 2 : 0));
}

function outlineBounds(shape: ShapeNode): Box | undefined {
  if (shape.type === 'rect') return { x: shape.x, y: shape.y, width: shape.width, height: shape.height };
  if (shape.type !== 'ellipse') return coordBounds(shape.type === 'path' ? shape.data.coords : shape.coords);
  return {
    x: shape.x - shape.radiusX,
    y: shape.y - shape.radiusY,
    width: 2 * shape.radiusX,
    height: 2 * shape.radiusY,
  };
}

/** How far a shape's stroke can reach from its outline. */
export function strokeReach({ type, strokeWidth = 1, join = 'miter', miterLimit = 10, cap }: ShapeNode): number {
  const mitre = join === 'miter' && (type === 'path' || type === 'polyline') ? miterLimit : 1;
  return (strokeWidth / 2) * Math.max(mitre, cap === 'square' ? Math.SQRT2 : 1);
}
