import {
  boundsOf,
  circle,
  compose,
  fit,
  group,
  image,
  type Matrix,
  measureText,
  polygon,
  polyline,
  rect,
  rotate,
  type Scene,
  scene,
  type SceneNode,
  text,
  translate,
} from '@tortile/core';
import type { Drawing, Item, LineItem, TextItem } from './drawing.ts';

/** Arial's, which is turtle's default font, as shares of its size. */
const lineHeight = 1.15;
const descent = 0.21;
const slant = 0.2;

/** As in Tk, a line of an odd width covers whole pixels, where it would otherwise blur across two. */
function onPixels(coords: readonly number[], width: number): readonly number[] {
  return width % 2 === 1 ? coords.map((value) => Math.round(value * 1000 + 500) / 1000) : coords;
}

function lineNode({ coords, colour, width }: LineItem): SceneNode {
  const placed = onPixels(coords, width);
  const isDot = coords.every((value, at) => value === coords[at & 1]);
  if (isDot) return circle({ x: placed[0], y: placed[1], radius: width / 2, fill: colour });
  return polyline(placed, { stroke: colour, strokeWidth: width, cap: 'round', join: 'round' });
}

function textNode(item: TextItem): SceneNode {
  const { size, colour: fill, align } = item;
  const font = { size, weight: item.bold ? 'bold' : 'regular' } as const;
  const lines = item.text.replaceAll('\t', '        ').split('\n');
  const widest = lines.reduce((most, line) => Math.max(most, measureText(line, font)), 0);
  // Tk aligns the block, and starts each of its lines at the block's left.
  const x = item.x - widest * { left: 0, centre: 0.5, right: 1 }[align];
  const nodes = lines.flatMap((line, index) => {
    const y = item.y - size * (descent + lineHeight * (lines.length - 1 - index));
    const words = text(line, { x, y, fill, ...font });
    const upright = item.italic ? group([words], { transform: [1, 0, -slant, 1, slant * y, 0] }) : words;
    const underline = { x, y: y + size / 10, width: measureText(line, font), height: Math.max(1, size / 14), fill };
    return line === '' ? [] : item.underline ? [upright, rect(underline)] : [upright];
  });
  if (item.angle)
    return group(nodes, {
      transform: compose(translate(item.x, item.y), rotate(-item.angle), translate(-item.x, -item.y)),
    });
  return nodes.length === 1 ? nodes[0] : group(nodes);
}

/** One item as a scene's node, in the drawing's own coordinates. */
export function itemNode(item: Item): SceneNode {
  switch (item.type) {
    case 'line':
      return lineNode(item);
    case 'text':
      return textNode(item);
    case 'image': {
      const { source, width, height } = item;
      return image({
        x: Math.round(item.x) - (width >> 1),
        y: Math.round(item.y) - (height >> 1),
        width,
        height,
        source,
      });
    }
    case 'polygon': {
      const { coords, fill, outline, width } = item;
      return polygon(outline ? onPixels(coords, width) : coords, {
        ...(fill && { fill, fillRule: 'evenodd' }),
        ...(outline && { stroke: outline, strokeWidth: width, join: 'round' }),
      });
    }
  }
}

/** What takes a drawing's coordinates to its window's, whose origin is at the top left. */
export function windowTransform({ width, height, centre }: Omit<Drawing, 'items'>): Matrix {
  return translate(Math.round(width / 2 - centre.x), Math.round(height / 2 - centre.y));
}

/** How to show a drawing. */
export interface SceneOptions {
  /** Scales and centres what was drawn to fill the window, also what lies outside it. */
  readonly fit?: boolean;
}

/** A drawing as its window shows it. */
export function drawingScene(drawing: Drawing, options: SceneOptions = {}): Scene {
  const { width, height, background, title } = drawing;
  const nodes = drawing.items.map(itemNode);
  const margin = Math.min(width, height) / 40;
  const bounds = options.fit ? boundsOf(group(nodes)) : undefined;
  const room = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const transform = bounds ? fit(bounds, room) : windowTransform(drawing);
  return scene({ width, height, background, label: title }, [group(nodes, { transform })]);
}
