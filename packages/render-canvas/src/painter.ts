import {
  boundsOf,
  type Box,
  contentBounds,
  farTest,
  type GroupNode,
  grow,
  hexColour,
  intersect,
  invert,
  type LeafNode,
  type Matrix,
  memo,
  multiply,
  NearFrame,
  overlaps,
  pathBounds,
  type PathData,
  type Scene,
  type SceneNode,
  splitDots,
  tracePath,
  transformBox,
  translate,
} from '@tortile/core';
import type { paintEffects } from './effects.ts';
import { drawImage } from './image.ts';
import type { Context, Platform } from './platform.ts';
import { drawPoints, drawShape } from './shapes.ts';
import { drawText } from './text.ts';

/** Draws a group that is marked `cache` from a kept bitmap. False if it should be drawn afresh. */
export type DrawCached = (painter: Painter, node: GroupNode, matrix: Matrix, visible: Box) => boolean;

let effects: typeof paintEffects | undefined;
let loadingEffects: Promise<void> | undefined;

/** Few scenes have a blur or a shadow, so a page loads the code for them only when it meets one. */
export function loadEffects(): Promise<void> {
  return (loadingEffects ??= import('./effects.ts').then((module) => void (effects = module.paintEffects)));
}

export const hasEffects = ({ blur, shadow }: GroupNode): boolean => Boolean(blur || shadow);

const leavesIn: (nodes: readonly SceneNode[]) => number = memo((nodes: readonly SceneNode[]) =>
  nodes.reduce(
    (sum, node) =>
      sum + (node.type === 'group' ? leavesIn(node.children) : node.type === 'shared' ? leavesIn([node.node]) : 1),
    0,
  ),
);

/** Whether clipping each of some nodes costs more than masking a layer. */
const isCrowded = (nodes: readonly SceneNode[], { width, height }: Box): boolean =>
  leavesIn(nodes) > 20 + (width * height) / 400;

/** The whole pixels that a box touches, anti-aliasing included. */
export function pixelsAround(box: Box): Box {
  const x = Math.floor(box.x) - 1,
    y = Math.floor(box.y) - 1;
  return { x, y, width: Math.ceil(box.x + box.width) + 1 - x, height: Math.ceil(box.y + box.height) + 1 - y };
}

/** Walks a scene onto one context. `matrix` takes a node's coordinates to pixels, and `visible` is in pixels. */
export class Painter {
  readonly context: Context;
  private readonly platform: Platform;
  private readonly drawCached: DrawCached | undefined;

  constructor(context: Context, platform: Platform, drawCached?: DrawCached) {
    this.context = context;
    this.platform = platform;
    this.drawCached = drawCached;
  }

  /** Draws the part of a scene that falls in `visible`, and leaves the context's state as it was. */
  paintScene(scene: Scene, matrix: Matrix, visible: Box): void {
    const { context } = this;
    context.save();
    try {
      context.resetTransform();
      context.beginPath();
      context.rect(visible.x, visible.y, visible.width, visible.height);
      context.clip();
      if (scene.background) {
        context.fillStyle = hexColour(scene.background);
        context.fillRect(visible.x, visible.y, visible.width, visible.height);
      }
      this.resetState();
      this.paintGroup(scene.root, matrix, visible);
    } finally {
      context.restore();
    }
  }

  /** A group's clipped children on a canvas of their own, which covers `area` of this one. */
  paintLayer(node: GroupNode, matrix: Matrix, area: Box): Context {
    const layer = new Painter(this.platform.createContext(area.width, area.height), this.platform, this.drawCached);
    layer.resetState();
    layer.paintContent(node, multiply(translate(-area.x, -area.y), matrix), { ...area, x: 0, y: 0 });
    return layer.context;
  }

  /** Copies a layer to whole pixels. */
  placeLayer(layer: Context, x: number, y: number, opacity: number = 1): void {
    const { context } = this;
    context.resetTransform();
    if (opacity < 1) context.globalAlpha = opacity;
    context.drawImage(layer.canvas, x, y);
    if (opacity < 1) context.globalAlpha = 1;
  }

  private resetState(): void {
    const { context } = this;
    context.globalAlpha = 1;
    context.setLineDash([]);
    // The default smoothing makes a photo grainy once it is shrunk by more than half.
    context.imageSmoothingQuality = 'medium';
    context.textAlign = 'left';
    context.textBaseline = 'alphabetic';
    context.fontKerning = 'none';
    context.textRendering = 'geometricPrecision';
  }

  private paintGroup(node: GroupNode, outer: Matrix, visible: Box): void {
    const { opacity = 1 } = node;
    if (opacity <= 0) return;
    const matrix = node.transform ? multiply(outer, node.transform) : outer;
    if (node.cache && !hasEffects(node) && this.drawCached?.(this, node, matrix, visible)) return;
    if (opacity >= 1) return this.paintContent(node, matrix, visible);

    const content = contentBounds(node);
    const seen = content && intersect(transformBox(matrix, content), visible);
    if (!seen) return;
    const area = pixelsAround(seen);
    const layer = this.paintLayer(node, matrix, area);
    this.placeLayer(layer, area.x, area.y, opacity);
    // Frees the pixels now, where the garbage collector would let many layers pile up.
    layer.canvas.width = 0;
  }

  private paintContent(node: GroupNode, matrix: Matrix, outerVisible: Box): void {
    const { context, platform } = this;
    const { children, clip } = node;
    const clipBox = clip && pathBounds(clip);
    const visible = clip ? intersect(clipBox && transformBox(matrix, clipBox), outerVisible) : outerVisible;
    if (!visible || !invert(matrix)) return;
    if (clip && platform.clipsByLayer && !hasEffects(node) && isCrowded(children, visible)) {
      return this.paintMasked(children, clip, matrix, pixelsAround(visible));
    }
    if (clip) {
      const near = clipBox && farTest(matrix, visible)(clipBox) ? new NearFrame(matrix, visible) : undefined;
      context.save();
      context.setTransform(...(near?.transform ?? matrix));
      context.beginPath();
      tracePath(near?.outline(clip) ?? clip, context);
      context.clip('nonzero');
    }
    if (effects && hasEffects(node)) {
      effects(context, platform, node, matrix, visible, (target, placed, area) => {
        const painter = target === context ? this : new Painter(target, platform);
        painter.resetState();
        painter.paintChildren(children, placed, area);
      });
    } else {
      if (hasEffects(node)) platform.awaitEffects?.(loadEffects());
      this.paintChildren(children, matrix, visible);
    }
    if (clip) context.restore();
  }

  /** Paints nodes on a layer, and keeps the part that a filled clip covers. */
  private paintMasked(children: readonly SceneNode[], clip: PathData, matrix: Matrix, area: Box): void {
    const layer = this.paintLayer({ type: 'group', children }, matrix, area);
    const mask = this.paintLayer(
      { type: 'group', children: [{ type: 'path', data: clip, fill: '#000000' }] },
      matrix,
      area,
    );
    mask.resetTransform();
    mask.globalCompositeOperation = 'source-in';
    mask.drawImage(layer.canvas, 0, 0);
    this.placeLayer(mask, area.x, area.y);
    layer.canvas.width = mask.canvas.width = 0;
  }

  private paintChildren(children: readonly SceneNode[], matrix: Matrix, visible: Box): void {
    const { context } = this;
    const inverse = invert(matrix);
    if (!inverse) return;
    const isFar = farTest(matrix, visible);
    const window = transformBox(inverse, grow(visible, 1));
    let isPlaced = false;
    for (let child of children) {
      while (child.type === 'shared') child = child.node;
      const box = boundsOf(child);
      if (!box || !overlaps(box, window)) continue;
      if (child.type === 'group' || isFar(box)) {
        if (child.type === 'group') this.paintGroup(child, matrix, visible);
        else this.paintFarLeaf(child, new NearFrame(matrix, visible), visible);
        isPlaced = false;
      } else {
        if (!isPlaced) context.setTransform(...matrix);
        isPlaced = true;
        this.paintLeaf(child, matrix, window);
      }
    }
  }

  private paintFarLeaf(node: LeafNode, near: NearFrame, visible: Box): void {
    const inverse = invert(near.transform);
    if (!inverse) return;
    this.context.setTransform(...near.transform);
    for (const part of near.nodes(node)) this.paintLeaf(part, near.transform, transformBox(inverse, grow(visible, 1)));
  }

  /** `window` is the visible part of the node's own coordinates. */
  private paintLeaf(node: LeafNode, matrix: Matrix, window: Box): void {
    const { context, platform } = this;
    if (node.type === 'text') return drawText(context, node, platform, window);
    if (node.type === 'points') return drawPoints(context, node);
    if (node.type === 'image') return drawImage(context, node, platform, window);
    for (const shape of splitDots(node) ?? [node]) drawShape(context, shape, platform, matrix);
  }
}
