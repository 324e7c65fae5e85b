import type { Scene } from '@tortile/core';
import { LiveCanvas, loadFont } from '@tortile/render-canvas';
import type { Renderer } from '../look.ts';

/** One renderer's element, and how a scene gets onto it. */
interface Layer {
  readonly renderer: Renderer;
  readonly element: HTMLCanvasElement | SVGSVGElement;
  show?(scene: Scene, scale: number): void;
}

/** Draws scenes with either renderer, sharp at any pixel ratio. It fills its parent, which must be positioned. */
export class Picture {
  private readonly parent: Element;
  private layer: Layer | undefined;
  private shown: { readonly scene: Scene; readonly zoom: number } | undefined;
  private ratioQuery: MediaQueryList | undefined;

  constructor(parent: Element) {
    this.parent = parent;
    this.watchPixelRatio();
  }

  /** `zoom` is the CSS pixels to one unit of the scene. */
  show(scene: Scene, zoom: number, renderer: Renderer): void {
    if (renderer === this.layer?.renderer && scene === this.shown?.scene && zoom === this.shown.zoom) return;
    if (renderer !== this.layer?.renderer) this.use(renderer === 'canvas' ? canvasLayer() : this.svgLayer());
    this.shown = { scene, zoom };
    this.paint();
  }

  close(): void {
    if (this.ratioQuery) this.ratioQuery.onchange = null;
    this.layer?.element.remove();
    this.layer = undefined;
  }

  private use(layer: Layer): void {
    this.layer?.element.remove();
    this.layer = layer;
    layer.element.setAttribute('aria-hidden', 'true');
    layer.element.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;pointer-events:none';
    this.parent.prepend(layer.element);
  }

  private paint(): void {
    if (this.shown && this.shown.zoom > 0) this.layer?.show?.(this.shown.scene, this.shown.zoom * devicePixelRatio);
  }

  /** Few pages draw as SVG, so that renderer loads when it is first wanted. */
  private svgLayer(): Layer {
    const element = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    const layer: Layer = { renderer: 'svg', element };
    // Without the bundled font, text is drawn in the system's.
    loadFont().catch(() => undefined);
    void import('@tortile/render-svg/live').then(({ LiveSvg }) => {
      const live = new LiveSvg(element);
      layer.show = (scene) => live.show(scene);
      this.paint();
    });
    return layer;
  }

  /** The ratio changes when the page is zoomed, or its window moves to another screen. */
  private watchPixelRatio(): void {
    if (this.ratioQuery) this.ratioQuery.onchange = null;
    this.ratioQuery = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratioQuery.onchange = () => {
      this.watchPixelRatio();
      this.paint();
    };
  }
}

function canvasLayer(): Layer {
  const element = document.createElement('canvas');
  const live = new LiveCanvas(element);
  return { renderer: 'canvas', element, show: (scene, scale) => live.show(scene, { scale }) };
}
