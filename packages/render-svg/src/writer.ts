import {
  cornerRadii,
  type FullStyle,
  glyphUnits,
  type GroupNode,
  imageSize,
  isCollapsed,
  joinPaths,
  layOutText,
  markerCorners,
  marksPerFill,
  orderedStops,
  outlineOf,
  type Paint,
  type PlacedGlyph,
  type PointsNode,
  type SceneNode,
  type ShapeNode,
  splitDots,
  styleOf,
  type TextLayout,
  type TextNode,
  textStyleOf,
  transformPath,
} from '@tortile/core';
import { filterElement } from './filter.ts';
import { colourAttributes, escapeText, number, pathValue, transformValue } from './markup.ts';
import { runElement } from './text.ts';

/** How an `SvgWriter` treats a document that is to stand alone. */
export interface WriterOptions {
  /** Splits a right-to-left line into runs. Without this, the reader orders it. */
  readonly orderRuns?: (layout: TextLayout) => TextLayout;
  /** The outlines of the runs in the default font. Without this they are `<text>`, for a page that has loaded it. */
  readonly placeGlyphs?: (layout: TextLayout) => PlacedGlyph[];
  /** Writes a whole line in its own way. */
  readonly writeLine?: (node: TextNode, layout: TextLayout) => string;
  /** Is called when text is written in a stand-in for a family that has not loaded. */
  readonly awaitFaces?: () => void;
  /** Is told the length of each piece of markup as it is written, and may throw to end the work. */
  readonly onWritten?: (characters: number) => void;
}

/** The attributes of the root element, which put core's defaults in the place of SVG's. */
export const rootAttributes: Readonly<Record<string, string>> = {
  fill: 'none',
  'stroke-miterlimit': '10',
  // Links are written as `xlink:href`, the one form that every reader knows. Inkscape 1.2 ignores a plain `href`.
  'xmlns:xlink': 'http://www.w3.org/1999/xlink',
};

const aspectRatios = { fill: 'none', cover: 'xMidYMid slice', contain: 'xMidYMid meet' };

/** Writes nodes as SVG elements, one for each node. Clips, gradients and shared subtrees are defined once. */
export class SvgWriter {
  private readonly ids: WeakMap<object, string> = new WeakMap();
  private readonly prefix: string;
  private readonly options: WriterOptions;
  private pending: string = '';
  /** How many definitions have been written. */
  defined: number = 0;

  constructor(idPrefix: string, options: WriterOptions = {}) {
    this.options = options;
    this.prefix = escapeText(idPrefix);
  }

  /** The definitions written since this was last called, for a `<defs>` element. */
  takeDefinitions(): string {
    const { pending } = this;
    this.pending = '';
    return pending;
  }

  /** The id of something that is defined once, however often it is used. */
  define(key: object, write: (id: string) => string): string {
    let id = this.ids.get(key);
    if (!id) {
      this.ids.set(key, (id = `${this.prefix}${this.defined++}`));
      const definition = write(id);
      this.pending += definition;
    }
    return id;
  }

  /** A node as one element. A label becomes a `<title>`, which is its first child. */
  element(node: SceneNode): string {
    const markup = this.markupOf(node);
    this.options.onWritten?.(node.type === 'group' ? 40 : markup.length);
    return markup;
  }

  private markupOf(node: SceneNode): string {
    switch (node.type) {
      case 'group': {
        let attributes = '',
          children = '';
        for (const [name, value] of this.groupAttributes(node)) if (value) attributes += ` ${name}="${value}"`;
        for (const child of node.children) children += this.element(child);
        return tag('g', attributes, node, children);
      }
      case 'shared':
        return tag(
          'use',
          ` xlink:href="#${this.define(node.node, (id) => `<g id="${id}">${this.element(node.node)}</g>`)}"`,
          node,
        );
      case 'image':
        imageSize(node.source);
        return tag(
          'image',
          `${boxAttributes(node)} preserveAspectRatio="${aspectRatios[node.fit ?? 'fill']}" xlink:href="${node.source}"`,
          node,
        );
      case 'text':
        return this.text(node);
      case 'points':
        return tag('g', colourAttributes('fill', node.fill), node, marks(node));
      default:
        return this.shape(node);
    }
  }

  /** A group's transform, clip, opacity and filter, each undefined where it has none. */
  groupAttributes(node: GroupNode): [name: string, value: string | undefined][] {
    const { transform, clip, opacity = 1, blur, shadow } = node;
    const filterId = (blur || shadow) && this.define({}, (id) => filterElement(id, node));
    const clipId = clip && this.define(clip, (id) => `<clipPath id="${id}"><path d="${pathValue(clip)}"/></clipPath>`);
    return [
      ['transform', transform && transformValue(transform)],
      ['clip-path', clipId && `url(#${clipId})`],
      ['filter', filterId ? `url(#${filterId})` : undefined],
      ['opacity', opacity < 1 ? number(opacity) : undefined],
    ];
  }

  private shape(shape: ShapeNode): string {
    if (isCollapsed(shape)) return tag('g', '', shape);
    const parts = splitDots(shape);
    if (!parts) return this.outline(shape);
    return tag(
      'g',
      '',
      shape,
      parts.map((part) => this.outline({ ...part, id: undefined, label: undefined })).join(''),
    );
  }

  private outline(shape: ShapeNode): string {
    const style = this.styleAttributes(styleOf(shape));
    const hasOwnCorners = shape.type === 'rect' && typeof shape.radius === 'object';
    if (shape.dash?.length || hasOwnCorners || shape.type === 'path' || shape.type === 'polyline') {
      return tag('path', ` d="${pathValue(outlineOf(shape))}"${style}`, shape);
    }
    if (shape.type === 'rect') {
      const radius = shape.radius && cornerRadii(shape)[0];
      return tag('rect', `${boxAttributes(shape)}${radius ? ` rx="${number(radius)}"` : ''}${style}`, shape);
    }
    const centre = ` cx="${number(shape.x)}" cy="${number(shape.y)}"`;
    if (shape.radiusX === shape.radiusY) return tag('circle', `${centre} r="${number(shape.radiusX)}"${style}`, shape);
    return tag('ellipse', `${centre} rx="${number(shape.radiusX)}" ry="${number(shape.radiusY)}"${style}`, shape);
  }

  private styleAttributes(style: FullStyle): string {
    const { fill, fillRule, stroke, strokeWidth, cap, join, miterLimit, dash, dashOffset } = style;
    let attributes = fill ? this.paint('fill', fill) : '';
    if (fill && fillRule === 'evenodd') attributes += ' fill-rule="evenodd"';
    if (!stroke) return attributes;
    attributes += this.paint('stroke', stroke);
    if (strokeWidth !== 1) attributes += ` stroke-width="${number(strokeWidth)}"`;
    if (cap !== 'butt') attributes += ` stroke-linecap="${escapeText(cap)}"`;
    if (join !== 'miter') attributes += ` stroke-linejoin="${escapeText(join)}"`;
    if (miterLimit !== 10) attributes += ` stroke-miterlimit="${number(miterLimit)}"`;
    if (dash.length > 0)
      attributes += ` stroke-dasharray="${dash.map(number).join(' ')}" stroke-dashoffset="${number(dashOffset)}"`;
    return attributes;
  }

  private paint(name: 'fill' | 'stroke', paint: Paint): string {
    if (typeof paint === 'string') return colourAttributes(name, paint);
    const id = this.define(paint, (id) => {
      const stops = orderedStops(paint.stops).map(
        ([offset, colour]) =>
          `<stop offset="${number(offset)}"${colourAttributes('stop-color', colour, 'stop-opacity')}/>`,
      );
      const [element, place] =
        paint.type === 'linear'
          ? [
              'linearGradient',
              `x1="${number(paint.x1)}" y1="${number(paint.y1)}" x2="${number(paint.x2)}" y2="${number(paint.y2)}"`,
            ]
          : ['radialGradient', `cx="${number(paint.x)}" cy="${number(paint.y)}" r="${number(paint.radius)}"`];
      return `<${element} id="${id}" gradientUnits="userSpaceOnUse" ${place}>${stops.join('')}</${element}>`;
    });
    return ` ${name}="url(#${id})"`;
  }

  private text(node: TextNode): string {
    const { options } = this;
    const laidOut = layOutText(node);
    const layout = options.orderRuns?.(laidOut) ?? laidOut;
    const { slant, baseline, standIn } = layout;
    if (standIn) options.awaitFaces?.();
    const style = textStyleOf(node);
    const line =
      options.writeLine?.(node, layout) ?? this.line(layout, Boolean(style.stroke) || typeof style.fill === 'object');
    const outline = style.stroke
      ? `<g fill="none"${this.styleAttributes({ ...style, fill: undefined })}>${line}</g>`
      : '';
    const lean = slant ? ` transform="${transformValue([1, 0, -slant, 1, slant * baseline, 0])}"` : '';
    const fill = style.fill ? this.paint('fill', style.fill) : '';
    return tag('g', `${fill}${lean} role="img" aria-label="${escapeText(node.text)}"`, node, outline + line);
  }

  /** A line's glyphs and system text. A gradient or a pen would be scaled with each shared glyph, so it needs `isOnePath`. */
  private line(layout: TextLayout, isOnePath: boolean): string {
    const { placeGlyphs } = this.options;
    const { runs, box, baseline, size } = layout;
    const unit = size / glyphUnits;
    if (!(unit > 0)) return '';
    const glyphs = (placeGlyphs?.(layout) ?? []).concat(runs.flatMap((run) => run.glyphs ?? []));
    const rest = runs
      .map((run) => (run.glyphs || (run.bundled && placeGlyphs) ? '' : runElement(run, layout)))
      .join('');
    if (glyphs.length === 0) return rest;
    if (isOnePath) {
      const outlines = glyphs.map(({ outline, x, y }) => transformPath([unit, 0, 0, unit, x, y], outline));
      return `<path d="${pathValue(joinPaths(outlines))}"/>${rest}`;
    }
    const uses = glyphs.map(({ outline, x, y }) => {
      const id = this.define(outline, (id) => `<path id="${id}" d="${pathValue(outline)}"/>`);
      const drop = y === baseline ? '' : ` y="${number((y - baseline) / unit)}"`;
      return `<use xlink:href="#${id}" x="${number((x - box.x) / unit)}"${drop}/>`;
    });
    return `<g transform="${transformValue([unit, 0, 0, unit, box.x, baseline])}">${uses.join('')}</g>${rest}`;
  }
}

function tag(name: string, attributes: string, { id, label }: SceneNode, content: string = ''): string {
  if (id !== undefined) attributes += ` data-id="${escapeText(id)}"`;
  if (label !== undefined) content = `<title>${escapeText(label)}</title>${content}`;
  return content ? `<${name}${attributes}>${content}</${name}>` : `<${name}${attributes}/>`;
}

function boxAttributes({ x, y, width, height }: Extract<SceneNode, { width: number }>): string {
  return ` x="${number(x)}" y="${number(y)}" width="${number(width)}" height="${number(height)}"`;
}

function marks({ coords, radius, marker = 'circle' }: PointsNode): string {
  if (!(radius > 0)) return '';
  const corners = marker === 'circle' ? [radius, 0] : markerCorners[marker].map((value) => value * radius);
  const halfCircle = (towards: number): string =>
    `a${number(radius)} ${number(radius)} 0 0 1 ${number(towards * 2 * radius)} 0`;
  const sides = corners.slice(2).map((value, i) => number(value - corners[i]));
  const mark = marker === 'circle' ? halfCircle(-1) + halfCircle(1) : `l${sides.join(' ')}z`;
  let paths = '';
  for (let start = 0; start < coords.length; start += 2 * marksPerFill) {
    const moves: string[] = [];
    for (let i = start; i < Math.min(coords.length, start + 2 * marksPerFill); i += 2) {
      moves.push(`M${number(coords[i] + corners[0])} ${number(coords[i + 1] + corners[1])}${mark}`);
    }
    paths += `<path d="${moves.join('')}"/>`;
  }
  return paths;
}
