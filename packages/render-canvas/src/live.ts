import {
  type Box,
  grow,
  intersect,
  type Matrix,
  onceFacesLoad,
  pixelSize,
  type RenderOptions,
  scale,
  type Scene,
  transformBox,
  unite,
} from '@tortile/core';
import { Bitmaps } from './bitmaps.ts';
import { BrowserPlatform } from './browser.ts';
import { damageBetween } from './damage.ts';
import { loadFont, loadingFaces } from './font.ts';
import { Painter, pixelsAround } from './painter.ts';
import type { Context, Platform } from './platform.ts';

/** The milliseconds that a frame may spend on new tiles, and those without a frame after which the picture is at rest. */
const budgetInMotion = 5;
const budgetAtRest = 30;
const restAfter = 70;

/**
 * Shows one scene after another on a canvas, and repaints only what changed between them.
 *
 *     const live = new LiveCanvas(canvas);
 *     live.show(view(state), { scale: devicePixelRatio });
 */
export class LiveCanvas {
  private readonly context: Context;
  private readonly browser: BrowserPlatform = new BrowserPlatform();
  private sharpening: ReturnType<typeof setTimeout> | undefined;
  private shown: { readonly scene: Scene; readonly options: RenderOptions } | undefined;
  private readonly requested: Set<string> = new Set();
  private readonly awaited: WeakSet<Promise<unknown>> = new WeakSet();
  private readonly platform: Platform = {
    createContext: (width, height) => this.browser.createContext(width, height),
    imageOf: (source) => this.browser.imageOf(source) ?? this.request(source),
    awaitFaces: () => onceFacesLoad(this.repaint),
    awaitEffects: (loading) => this.repaintAfter(loading),
  };
  private bitmaps: Bitmaps = new Bitmaps();
  private naturalSize: string = '';

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas) {
    this.context = canvas.getContext('2d') as Context;
    // A font that fails to load leaves the text to the system's.
    loadFont().catch(() => undefined);
    canvas.addEventListener('contextrestored', this.repaint);
  }

  /** Sizes the canvas for the scene and draws it at once. Images appear when they have been decoded. */
  show(scene: Scene, options: RenderOptions = {}): void {
    const { context } = this;
    const size = pixelSize(scene, options.scale);
    const matrix = scale(size.width / scene.width, size.height / scene.height);
    const whole = { x: 0, y: 0, ...size };
    let before = this.shown?.scene;
    this.shown = { scene, options };
    if (context.canvas.width !== size.width || context.canvas.height !== size.height) {
      Object.assign(context.canvas, size);
      before = undefined;
    }
    this.sizeOnPage(scene, options.scale);
    this.bitmaps.carryOver(before?.root, scene.root);
    let area = whole;
    if (
      before &&
      before.width === scene.width &&
      before.height === scene.height &&
      before.background === scene.background
    ) {
      const damage = damageBetween(before.root, scene.root).reduce<Box | undefined>(unite, undefined);
      // A kept bitmap lands on whole pixels, so it can lie a little outside its node's box.
      const touched = damage && intersect(grow(pixelsAround(transformBox(matrix, damage)), 1), whole);
      if (!touched) return;
      area = intersect(unite(touched, this.bitmaps.rough), whole) ?? touched;
    }
    this.paint(scene, matrix, area, false);
  }

  /** A canvas that is drawn at the screen's pixel ratio takes the scene's size on the page, unless the page's CSS sizes it. */
  private sizeOnPage({ width, height }: Scene, scale: number = 1): void {
    const { style } = this.context.canvas as Partial<HTMLCanvasElement>;
    const size = scale !== 1 && scale === globalThis.devicePixelRatio ? `${width}px ${height}px` : '';
    if (!style || size === this.naturalSize) return;
    this.naturalSize = size;
    Object.assign(style, {
      contain: size && 'size',
      containIntrinsicSize: size,
      aspectRatio: size && `${width}/${height}`,
    });
  }

  private paint(scene: Scene, matrix: Matrix, area: Box, isAtRest: boolean): void {
    const { context, bitmaps } = this;
    clearTimeout(this.sharpening);
    bitmaps.startFrame(isAtRest ? budgetAtRest : budgetInMotion, isAtRest);
    context.clearRect(area.x, area.y, area.width, area.height);
    new Painter(context, this.platform, bitmaps.draw).paintScene(scene, matrix, area);
    // Drawing a script for the first time sets its font loading.
    for (const face of loadingFaces()) this.repaintAfter(face.loaded);
    const rough = intersect(bitmaps.rough, area);
    if (!rough) return;
    const sharpen = (): void => this.paint(this.shown?.scene ?? scene, matrix, rough, true);
    this.sharpening = setTimeout(sharpen, isAtRest ? 0 : restAfter);
  }

  private request(source: string): undefined {
    if (this.requested.has(source) || !this.shown) return;
    this.requested.add(source);
    this.repaintAfter(this.browser.prepare(this.shown.scene).then(() => this.requested.delete(source)));
  }

  private readonly repaint: () => void = () => {
    const { shown } = this;
    this.bitmaps = new Bitmaps();
    this.shown = undefined;
    if (shown) this.show(shown.scene, shown.options);
  };

  private repaintAfter(loading: Promise<unknown>): void {
    if (this.awaited.has(loading)) return;
    this.awaited.add(loading);
    // A font or image that fails to load leaves the rest of the picture standing.
    loading.then(this.repaint, () => undefined);
  }
}
