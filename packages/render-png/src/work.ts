import {
  boundsOf,
  type Box,
  contentBounds,
  farTest,
  type GroupNode,
  grow,
  hexColour,
  identity,
  imageSize,
  type ImageNode,
  InputError,
  intersect,
  invert,
  isCollapsed,
  layOutText,
  type LeafNode,
  markerCorners,
  marksPerFill,
  type Matrix,
  multiply,
  NearFrame,
  overlaps,
  type Paint,
  pathBounds,
  type PointsNode,
  type Scene,
  type ShapeNode,
  type Size,
  scale,
  shadowOf,
  styleOf,
  type TextNode,
  textStyleOf,
  transformBox,
  translate,
  zoomOf,
} from '@tortile/core';
import { strokesInParts } from '@tortile/render-canvas';
import { fillCosts, measure, penWidth, prefersOwn } from './raster/cost.ts';
import { planRoundLine, planShape } from './raster/hard-shapes.ts';

/** Where a node is drawn. */
interface Place {
  readonly matrix: Matrix;
  /** In pixels. */
  readonly visible: Box;
  /** What the clips around it add to each drawing call. */
  readonly clipCost: number;
  /** The pixels of the see-through groups around it, which are all in memory at once. */
  readonly layerPixels: number;
}

const mostLayerPixels = 100_000_000;
const tallestText = 32_767;

/** The scale and angle at which each group that has a kept bitmap was last reckoned. Drawing it again is a copy. */
const kept = new WeakMap<GroupNode['children'], string>();

const pixelsOf = (box: Size | undefined): number => (box ? (box.width + 1) * (box.height + 1) : 0);

function costPerPixel(paint: Paint | undefined): number {
  if (!paint) return 0;
  return typeof paint === 'object' ? 20 : hexColour(paint).length > 7 ? 12 : 0.4;
}

function refuseLayers(pixels: number): void {
  if (pixels <= mostLayerPixels) return;
  throw new InputError('the see-through groups inside one another are past the limit of 100 megapixels. Nest fewer.');
}

/** Reckons the work of drawing scenes, as the canvas renderer will walk them, and refuses too much. See raster/cost.ts. */
export class WorkMeter {
  /** How many points, marks and parts of glyphs there are to draw. */
  points: number = 0;
  private nanoseconds: number = 0;
  private readonly limit: number;
  private readonly sizes: Map<string, Size> = new Map();
  private readonly emoji: Set<string> = new Set();

  private readonly keepsBitmaps: boolean;

  constructor(limit: number = 6, keepsBitmaps: boolean = false) {
    this.limit = limit;
    this.keepsBitmaps = keepsBitmaps;
  }

  add({ root, width, height }: Scene): void {
    this.spend(15 * width * height);
    this.group(root, { matrix: identity, visible: { x: 0, y: 0, width, height }, clipCost: 0, layerPixels: 0 });
  }

  private spend(nanoseconds: number): void {
    if ((this.nanoseconds += nanoseconds || 0) <= this.limit * 1e9) return;
    throw new InputError(
      `this picture is past the work limit of about ${this.limit} seconds. Draw less, use a smaller scale, or raise the work limit.`,
    );
  }

  private group(node: GroupNode, outer: Place): void {
    const { opacity = 1, clip } = node;
    const matrix = node.transform ? multiply(outer.matrix, node.transform) : outer.matrix;
    const inverse = invert(matrix);
    const clipBox = clip && pathBounds(clip);
    const visible = clip ? intersect(clipBox && transformBox(matrix, clipBox), outer.visible) : outer.visible;
    this.spend(1000 + 40 * node.children.length);
    if (opacity <= 0 || !inverse || !visible) return;

    const look = this.keepsBitmaps && node.cache && matrix.slice(0, 4).join();
    if (look && kept.get(node.children) === look) return this.spend(outer.clipCost + 4 * pixelsOf(visible));

    let { clipCost, layerPixels } = outer;
    if (opacity < 1) {
      const content = contentBounds(node);
      const pixels = pixelsOf(content && intersect(transformBox(matrix, content), visible));
      this.spend(20_000 + 4 * pixels + (clipCost && clipCost + 30 * pixels));
      clipCost = 0;
      layerPixels += pixels;
      refuseLayers(layerPixels);
    }
    if (clip) {
      const outline = measure(clip, matrix, visible, 0);
      clipCost += fillCosts({ ...outline, run: 0 }).cairo / 8;
      this.spend(clipCost + 300 * clip.coords.length);
    }
    const place = { matrix, visible, clipCost, layerPixels };
    if (node.blur || node.shadow) return this.effects(node, place);
    const window = transformBox(inverse, grow(visible, 1));
    const isFar = farTest(matrix, visible);
    for (let child of node.children) {
      while (child.type === 'shared') child = child.node;
      const box = boundsOf(child);
      if (!box || !overlaps(box, window)) continue;
      if (child.type === 'group') this.group(child, place);
      else if (!isFar(box)) this.leaf(child, box, place, window);
      else this.farLeaf(child, place);
    }
    if (look) kept.set(node.children, look);
  }

  /** A blur and a shadow each paint the children once more, smaller, and work on every pixel of that. */
  private effects({ children, blur = 0, shadow }: GroupNode, place: Place): void {
    const plain: GroupNode = { type: 'group', children };
    const content = contentBounds(plain);
    const softly = ({ matrix, visible, clipCost, layerPixels }: Place, deviation: number, planes: number): void => {
      const spread = Math.min(4000, deviation * zoomOf(matrix));
      const small = scale(1 / Math.max(1, spread / 2));
      const seen = content && intersect(grow(transformBox(matrix, content), 3 * spread), visible);
      if (!seen) return;
      const layer = grow(transformBox(small, seen), 9);
      this.spend(150_000 + clipCost + 15 * pixelsOf(seen) + (20 + 30 * planes) * pixelsOf(layer));
      layerPixels += pixelsOf(layer);
      refuseLayers(layerPixels);
      this.group(plain, { matrix: multiply(small, matrix), visible: layer, clipCost: 0, layerPixels });
    };
    if (shadow) {
      const { x, y, deviation } = shadowOf(shadow);
      const moved = { ...place, matrix: multiply(place.matrix, translate(x, y)) };
      softly(moved, Math.hypot(blur, deviation), 1);
    }
    if (blur > 0) softly(place, blur, 4);
    else this.group(plain, place);
  }

  private farLeaf(node: LeafNode, place: Place): void {
    const near = new NearFrame(place.matrix, place.visible);
    const window = transformBox(invert(near.transform) ?? identity, grow(place.visible, 1));
    const coords = node.type === 'path' ? node.data.coords : 'coords' in node ? node.coords : [];
    // A far curve is halved many times.
    const hasCurves = node.type === 'path' && /[QC]/.test(node.data.verbs);
    const hasHugeMarks = node.type === 'points' && penWidth(node.radius, place.matrix) > 10_000;
    this.spend(20_000 + (hasHugeMarks ? 250_000 : hasCurves ? 10_000 : 600) * coords.length);
    for (const part of near.nodes(node)) this.leaf(part, boundsOf(part), { ...place, matrix: near.transform }, window);
  }

  private leaf(node: LeafNode, box: Box | undefined, place: Place, window: Box): void {
    if (!box) return;
    const placed = transformBox(place.matrix, box);
    this.spend(3500 + place.clipCost);
    if (node.type === 'text') this.text(node, place, window);
    else if (node.type === 'points') this.marks(node, place);
    else if (node.type === 'image') this.image(node, place, window, pixelsOf(intersect(placed, place.visible)));
    else if (!isCollapsed(node)) this.shape(node, place, placed);
  }

  private shape(shape: ShapeNode, { matrix, visible, clipCost }: Place, size: Box): void {
    const pixels = pixelsOf(intersect(size, visible));
    const style = styleOf(shape);
    this.spend(costPerPixel(style.fill) * pixels);
    for (const paint of [style.fill, style.stroke]) {
      if (typeof paint === 'object') this.spend(paint.stops.length * (2000 + paint.stops.length + pixels / 20));
    }
    const width = penWidth(style.strokeWidth, matrix) + 1;
    const isPlain = !style.stroke || (style.dash.length === 0 && width < 20 && typeof style.stroke === 'string');
    const count =
      shape.type === 'path' ? shape.data.coords.length : shape.type === 'polyline' ? shape.coords.length : 24;
    // Most shapes are small and simple, and are reckoned from their box alone.
    if (isPlain && count <= 64 && size.width + size.height < 200) {
      this.points += count / 2;
      return this.spend((style.stroke ? 3 : 1) * (count * 150 + (40 + count) * (size.width + size.height)));
    }
    const isInParts = shape.type === 'polyline' && strokesInParts(shape, style);
    const plan = isInParts
      ? planRoundLine(shape.coords, style.strokeWidth, matrix, visible)
      : planShape(shape, style, matrix, visible);
    this.points += plan.segments;
    const [fill, stroke] = [plan.fill, plan.stroke];
    if (isInParts && stroke)
      return this.spend(stroke.own < stroke.cairo ? stroke.own : stroke.cairo + (clipCost * plan.segments) / 64);
    const isHard = Boolean((fill && prefersOwn(fill)) || (stroke && prefersOwn(stroke)));
    // Our own rasteriser starts afresh for each band, so a picture that needs it is not split into more.
    if (isHard) this.points = Infinity;
    if (fill) this.spend(prefersOwn(fill) ? fill.own : fill.cairo);
    const stroked = Math.min(pixels, width * (width + plan.length));
    if (stroke) this.spend((isHard ? stroke.own : stroke.cairo) + costPerPixel(style.stroke) * stroked);
    this.spend(60 * plan.segments);
  }

  private marks({ coords, radius, fill, marker = 'circle' }: PointsNode, { matrix, visible, clipCost }: Place): void {
    const side = penWidth(2 * radius, matrix);
    const [rows, columns] = [Math.min(side, visible.height), Math.min(side, visible.width)];
    const count = coords.length / 2;
    const together = Math.min(count, marksPerFill);
    const corners = marker === 'circle' ? 8 + 3 * Math.sqrt(side) : markerCorners[marker].length / 2;
    // At worst, the marks that are filled together all overlap.
    const rise = together * 4 * rows;
    const outline = { segments: together * corners, length: 0, rise, run: rise, area: visible };
    const each =
      fillCosts(outline).cairo + clipCost + costPerPixel(fill) * Math.min(pixelsOf(visible), together * rows * columns);
    this.points += count * corners;
    this.spend(each * Math.ceil(count / marksPerFill));
  }

  private text(node: TextNode, { matrix, visible, clipCost }: Place, window: Box): void {
    this.spend((/[^ -~]/.test(node.text) ? 1500 : 60) * node.text.length);
    const { runs, size } = layOutText(node, window);
    const { fill, stroke } = textStyleOf(node);
    const height = penWidth(size, matrix);
    if (height > tallestText) {
      throw new InputError(
        `text of ${Math.round(height)} px is past the limit of 32,767 px. Use a smaller size or scale.`,
      );
    }
    const rows = Math.min(height, visible.height);
    const perGlyph =
      12_000 +
      500 * rows +
      1000 * Math.sqrt(height) +
      (costPerPixel(fill) * rows * Math.min(height, visible.width)) / 2;
    for (const { text, bundled, emoji, glyphs } of runs) {
      this.points += 30 * text.length;
      this.spend(perGlyph * text.length * (stroke ? 8 : 1));
      if (!bundled && !glyphs)
        this.spend(clipCost + (emoji ? 400_000 + 60 * Math.min(4000, height) ** 2 : 300_000 + 10_000 * text.length));
      if (emoji && (this.emoji.size > 250 || !this.emoji.has(text))) this.spend(3_000_000);
      if (emoji) this.emoji.add(text);
    }
  }

  private image(node: ImageNode, { matrix: [a, b, c, d], clipCost }: Place, window: Box, pixels: number): void {
    let size = this.sizes.get(node.source);
    if (!size) {
      this.sizes.set(node.source, (size = imageSize(node.source)));
      this.spend(20 * pixelsOf(size));
    }
    const seen = intersect(node, window) ?? node;
    const enlarged = (seen.width * Math.hypot(a, b) + 1) * (seen.height * Math.hypot(c, d) + 1);
    if (enlarged > mostLayerPixels)
      throw new InputError('an image is slanted or stretched past the limit of 100 megapixels.');
    const share = (seen.width * seen.height) / (node.width * node.height);
    this.spend(20_000 + 12 * share * pixelsOf(size) + 15 * enlarged + (clipCost || b || c ? 30 : 3) * pixels);
  }
}
