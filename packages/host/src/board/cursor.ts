import { centreOf, type Control, controlsOf, nextControl, type Point, type Scene } from '@tortile/core';
import type { Theme } from '@tortile/engine';
import { create } from '../elements.ts';

/** The keyboard's cursor among a scene's controls, and the ring that shows it. */
export class Cursor {
  /** It shows only while the person uses the keys. */
  isShown: boolean = false;
  /** The id that it is on, or goes to when it next shows. */
  id: string | undefined;
  private readonly ring: HTMLElement = create('span', '', { class: 'ring' });
  private place: Point = { x: 0, y: 0 };

  /** The control that it shows on. If that has gone, it is the nearest to where it was. */
  find(scene: Scene): Control | undefined {
    if (!this.isShown) return undefined;
    const controls = controlsOf(scene);
    const found = controls.find(({ id }) => id === this.id) ?? this.nearest(controls);
    if (found) {
      this.id = found.id;
      this.place = centreOf(found.box);
    }
    return found;
  }

  step(scene: Scene, from: Control, { x, y }: Point): void {
    this.id = (nextControl(controlsOf(scene), from, x, y) ?? from).id;
  }

  draw(parent: Element, control: Control | undefined, zoom: number, { ink, page }: Theme): void {
    if (!control) return this.ring.remove();
    const { x, y, width, height } = control.box;
    this.ring.style.cssText =
      `position:absolute;top:0;left:0;translate:${x * zoom}px ${y * zoom}px;` +
      `width:${width * zoom}px;height:${height * zoom}px;border-radius:8px;outline:3px solid ${ink};` +
      `box-shadow:0 0 0 5px ${page},inset 0 0 0 2px ${page};pointer-events:none`;
    if (!this.ring.parentNode) parent.append(this.ring);
  }

  private nearest(controls: readonly Control[]): Control | undefined {
    if (this.id === undefined || controls.length === 0) return controls[0];
    const distance = ({ box }: Control): number =>
      Math.hypot(centreOf(box).x - this.place.x, centreOf(box).y - this.place.y);
    return controls.reduce((best, next) => (distance(best) <= distance(next) ? best : next));
  }
}
