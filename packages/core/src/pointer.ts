import { type Hit, nodeAt } from './hit.ts';
import type { Point, Scene } from './scene.ts';

/** What is needed of a `<canvas>`, `<svg>` or `<img>` that shows a scene. */
export interface SceneElement {
  getBoundingClientRect(): { left: number; top: number; width: number; height: number };
}

/** What is needed of a mouse or pointer event, or of a touch. */
export interface PointerLike {
  readonly clientX: number;
  readonly clientY: number;
  readonly currentTarget?: unknown;
  readonly target?: unknown;
}

declare function getComputedStyle(element: SceneElement): Record<string, string>;

/**
 * Where a pointer is in a scene, and what is painted there, at whatever size and pixel ratio the element shows it.
 * The element is the one that the listener is on, unless given.
 *
 *     canvas.onclick = (event) => console.log(pointerOn(picture, event).id);
 */
export function pointerOn(scene: Scene, event: PointerLike, element?: SceneElement): Point & Partial<Hit> {
  const shown = element ?? ((event.currentTarget ?? event.target) as SceneElement);
  const { left, top, width, height } = shown.getBoundingClientRect();
  const style = getComputedStyle(shown);
  const inset = (side: string): number =>
    (parseFloat(style[`border${side}Width`]) || 0) + (parseFloat(style[`padding${side}`]) || 0);
  const innerWidth = width - inset('Left') - inset('Right');
  const innerHeight = height - inset('Top') - inset('Bottom');
  let zoomX = innerWidth / scene.width;
  let zoomY = innerHeight / scene.height;
  // An SVG keeps its proportions in a box of another shape, where a canvas is stretched.
  if ('viewBox' in shown || style.objectFit === 'contain') zoomX = zoomY = Math.min(zoomX, zoomY);
  const point = {
    x: (event.clientX - left - inset('Left') - innerWidth / 2) / zoomX + scene.width / 2,
    y: (event.clientY - top - inset('Top') - innerHeight / 2) / zoomY + scene.height / 2,
  };
  return { ...point, ...nodeAt(scene, point) };
}
