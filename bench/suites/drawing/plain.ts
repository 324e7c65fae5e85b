import {
  type GroupNode,
  hexColour,
  glyphUnits,
  layOutText,
  orderedStops,
  outlineOf,
  type Paint,
  type PathData,
} from '@tortile/core';
import { type Scene, type SceneNode, type Style, styleOf, textStyleOf } from '@tortile/core';
import { placeGlyphs } from '@tortile/core/outlines';

/** A scene boiled down to groups and outlines with every default filled in, for a peer to draw. */
export type Plain =
  | (Pick<GroupNode, 'transform' | 'clip' | 'opacity'> & { readonly children: readonly Plain[] })
  | (Style & { readonly data: PathData });

const plainPaint = (paint: Paint | undefined): Paint | undefined =>
  typeof paint === 'object' ? { ...paint, stops: orderedStops(paint.stops) } : paint && hexColour(paint);

function plainNode(node: SceneNode): Plain {
  if (node.type === 'shared') return plainNode(node.node);
  if (node.type === 'group') {
    return {
      transform: node.transform,
      clip: node.clip,
      opacity: node.opacity,
      children: node.children.map(plainNode),
    };
  }
  if (node.type === 'image' || node.type === 'points') throw new Error(`The peers are given no ${node.type}.`);
  if (node.type !== 'text') {
    const style = styleOf(node);
    return { ...style, fill: plainPaint(style.fill), stroke: plainPaint(style.stroke), data: outlineOf(node) };
  }
  const layout = layOutText(node);
  const unit = layout.size / glyphUnits;
  const glyphs = placeGlyphs(layout).map(({ outline, x }) => ({
    transform: [unit, 0, 0, unit, x, layout.baseline] as const,
    children: [{ data: outline, fill: plainPaint(textStyleOf(node).fill) }],
  }));
  return { children: glyphs };
}

export function plainScene({ width, height, background, root }: Scene): Plain {
  return { children: [plainNode({ type: 'rect', x: 0, y: 0, width, height, fill: background }), plainNode(root)] };
}
