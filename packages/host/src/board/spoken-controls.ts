import { type Control, controlsOf, overlaps, type Scene } from '@tortile/core';
import { create, setAttribute, setChildren } from '../elements.ts';

const mostControls = 600;
let layers = 0;

/** A control's element, and what it last showed. */
interface Entry {
  readonly element: HTMLElement;
  control: Control;
  place: string;
}

/** A scene's controls as unseen elements in their places, for screen readers. They follow the scene when it rests. */
export class SpokenControls {
  readonly element: HTMLElement = create('div', 'position:absolute;inset:0;contain:strict');
  private readonly prefix: string = `tortile-${layers++}-`;
  private readonly isHeld: () => boolean;
  private entries: Map<string, Entry> = new Map();
  private latest: { readonly scene: Scene; readonly zoom: number } | undefined;
  private current: Control | undefined;
  private timeout: number | undefined;

  constructor(isHeld: () => boolean, onpress: (control: Control) => void) {
    this.isHeld = isHeld;
    // A click that no pointer made comes from a screen reader.
    this.element.addEventListener('click', ({ detail, target }) => {
      const entry = this.entries.get((target as HTMLElement).dataset.control ?? '');
      if (detail === 0 && entry) onpress(entry.control);
    });
  }

  show(scene: Scene, zoom: number): void {
    if (scene === this.latest?.scene && zoom === this.latest.zoom) return;
    this.latest = { scene, zoom };
    setAttribute(this.element, 'data-stale', 'true');
    this.timeout ??= window.setTimeout(() => this.catchUp(), 40 + this.entries.size / 4);
  }

  /** Brings the control under the cursor up to date at once, and gives its element's id. */
  showCurrent(control: Control | undefined): string | undefined {
    this.current = control;
    if (!control) return undefined;
    const entry = this.entryFor(control);
    this.entries.set(control.id, entry);
    if (!entry.element.parentNode) this.element.append(entry.element);
    return entry.element.id;
  }

  close(): void {
    clearTimeout(this.timeout);
  }

  private catchUp(): void {
    this.timeout = this.isHeld() ? window.setTimeout(() => this.catchUp(), 100) : undefined;
    if (this.timeout !== undefined || !this.latest) return;
    const { scene } = this.latest;
    const screen = { x: 0, y: 0, width: scene.width, height: scene.height };
    const inSight = controlsOf(scene).filter(({ box }) => overlaps(box, screen));
    const controls = [...inSight.slice(-mostControls), ...(this.current ? [this.current] : [])];
    this.entries = new Map(controls.map((control) => [control.id, this.entryFor(control)]));
    setChildren(
      this.element,
      [...this.entries.values()].map(({ element }) => element),
    );
    setAttribute(this.element, 'data-stale', undefined);
  }

  private entryFor(control: Control): Entry {
    const { id, label, box } = control;
    const zoom = this.latest?.zoom ?? 1;
    const entry = this.entries.get(id) ?? {
      element: create('span', '', { id: this.prefix + encodeURIComponent(id), role: 'button', 'data-control': id }),
      control,
      place: '',
    };
    const place = `left:${box.x * zoom}px;top:${box.y * zoom}px;width:${box.width * zoom}px;height:${box.height * zoom}px`;
    if (place !== entry.place) entry.element.style.cssText = `position:absolute;${place}`;
    setAttribute(entry.element, 'aria-label', label);
    return Object.assign(entry, { control, place });
  }
}
