// A canvas's items as a scene's nodes, on the pixels where Tk puts them.
import {
  circle,
  compose,
  ellipse,
  group,
  image,
  measureText,
  memo,
  polygon,
  polyline,
  rect,
  rotate,
  type SceneNode,
  shared,
  type Style,
  text,
  translate,
} from '@tortile/core';
import type { ArcItem, BoxItem, ImageItem, Item, LineItem, PolygonItem, TextItem } from './items.ts';

/** Arial's, as shares of its size, for an item that gives none. */
const usualLineHeight = 1.15;
const usualDescent = 0.21;
const shares = { left: 0, centre: 0.5, right: 1 };
const degreesInAnArcSide = 3;

/** As in Tk, a line of an odd width covers whole pixels, where it would otherwise blur across two. */
function onPixels(coords: readonly number[], width: number): readonly number[] {
  return width % 2 === 1 ? coords.map((value) => Math.round(value * 1000 + 500) / 1000) : coords;
}

/** A stipple is drawn as the even tone that it looks like. */
function stippled(colour: string, share: number | undefined): string {
  return share === undefined ? colour : colour + (256 + Math.round(share * 255)).toString(16).slice(1);
}

function strokeOf(
  { width, join, dash, dashOffset }: Exclude<Item, TextItem | { type: 'image' }>,
  colour: string,
): Style {
  return { stroke: colour, strokeWidth: width, join: join ?? 'round', ...(dash && { dash, dashOffset }) };
}

function paintOf(item: PolygonItem | BoxItem | ArcItem): Style {
  return {
    ...(item.fill && { fill: stippled(item.fill, item.stipple) }),
    ...(item.outline && strokeOf(item, stippled(item.outline, item.outlineStipple))),
  };
}

function lineNode(item: LineItem): SceneNode {
  const { coords, width, cap = 'round', arrowheads } = item;
  const colour = stippled(item.colour, item.stipple);
  const placed = onPixels(coords, width);
  const isDot = cap === 'round' && coords.every((value, at) => value === coords[at & 1]);
  if (isDot) return circle({ x: placed[0], y: placed[1], radius: width / 2, fill: colour });
  const node = polyline(placed, { ...strokeOf(item, colour), cap });
  if (!arrowheads) return node;
  return group([node, ...arrowheads.map((corners) => polygon(onPixels(corners, width), { fill: colour }))]);
}

/** Tk rounds a box to whole pixels, and gives it at least one each way. */
function pixelBox({
  coords,
  outline,
  width: stroke,
}: BoxItem | ArcItem): [x: number, y: number, across: number, down: number] {
  const [left, top, right, bottom] = coords.map(Math.round);
  const shift = outline && stroke % 2 === 1 ? 0.5 : 0;
  return [left + shift, top + shift, Math.max(1, right - left), Math.max(1, bottom - top)];
}

function boxNode(item: BoxItem): SceneNode {
  const [x, y, width, height] = pixelBox(item);
  if (item.type === 'rectangle') return rect({ x, y, width, height, ...paintOf(item), join: 'miter' });
  return ellipse({ x: x + width / 2, y: y + height / 2, radiusX: width / 2, radiusY: height / 2, ...paintOf(item) });
}

function arcNode(item: ArcItem): SceneNode {
  const [left, top, width, height] = pixelBox(item);
  const [x, y] = [left + width / 2, top + height / 2];
  const extent = Math.max(-360, Math.min(360, item.extent));
  const sides = Math.max(1, Math.ceil(Math.abs(extent) / degreesInAnArcSide));
  const coords = Array.from({ length: sides + 1 }, (_, step) => {
    const angle = ((item.start + (extent * step) / sides) * Math.PI) / 180;
    return [x + (width / 2) * Math.cos(angle), y - (height / 2) * Math.sin(angle)];
  }).flat();
  if (item.style === 'arc') return polyline(coords, paintOf(item));
  return polygon(item.style === 'chord' ? coords : [...coords, x, y], paintOf(item));
}

function textNode(item: TextItem): SceneNode {
  const {
    size,
    colour: fill,
    family,
    italic,
    lineHeight = size * usualLineHeight,
    descent = size * usualDescent,
  } = item;
  const font = { size, weight: item.bold ? 'bold' : 'regular', ...(family && { family, italic }) } as const;
  const lines = item.lines ?? item.text.replaceAll('\t', '        ').split('\n');
  const widths = lines.map((line, index) => item.widths?.[index] ?? measureText(line, font));
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  const left = item.x - widest * shares[item.align];
  const nodes = lines.flatMap((line, index) => {
    if (line === '') return [];
    const width = widths[index];
    const x = left + (widest - width) * shares[item.justify ?? 'left'];
    const y = item.y - descent - lineHeight * (lines.length - 1 - index);
    // Tk gives each letter whole pixels, so a line is stretched a little to end where it would there.
    const words = text(line, { x, y, fill, ...font, ...(item.widths && { kerning: false, fitWidth: width }) });
    const rule = (drop: number): SceneNode => rect({ x, y: y + drop, width, height: Math.max(1, size / 14), fill });
    return [words, ...(item.underline ? [rule(size / 10)] : []), ...(item.overstrike ? [rule(-0.3 * size)] : [])];
  });
  if (!item.angle) return nodes.length === 1 ? nodes[0] : group(nodes);
  const transform = compose(translate(item.x, item.y), rotate(-item.angle), translate(-item.x, -item.y));
  return group(nodes, { transform });
}

/** An SVG or a scene file then holds a sheet of sprites once, however many are cut from it. */
const wholeImage = memo(
  (source: string, width: number, height: number) => shared(image({ x: 0, y: 0, width, height, source })),
  32,
);

function imageNode({ source, width, height, view, ...centre }: ImageItem): SceneNode {
  const x = Math.round(centre.x) - (width >> 1);
  const y = Math.round(centre.y) - (height >> 1);
  if (!view) return image({ x, y, width, height, source });
  const { backdrop, outline, transform, ...size } = view;
  const placed = group([wholeImage(source, size.width, size.height)], { transform });
  const shown = group([placed], { clip: polygon(outline, {}) });
  return group([backdrop !== undefined && rect({ x: 0, y: 0, width, height, fill: backdrop }), shown], {
    transform: translate(x, y),
  });
}

/** One item as a scene's node, in its canvas's own coordinates. */
export function itemNode(item: Item): SceneNode {
  switch (item.type) {
    case 'line':
      return lineNode(item);
    case 'rectangle':
    case 'oval':
      return boxNode(item);
    case 'arc':
      return arcNode(item);
    case 'text':
      return textNode(item);
    case 'image':
      return imageNode(item);
    case 'polygon': {
      const { coords, outline, width } = item;
      return polygon(outline ? onPixels(coords, width) : coords, {
        ...paintOf(item),
        ...(item.fill && { fillRule: 'evenodd' }),
      });
    }
  }
}
