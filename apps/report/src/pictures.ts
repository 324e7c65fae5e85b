import type { Figure, Marking } from '@tortile/marking';
import { addressOf } from './address.ts';
import { html, type Html } from './html.ts';
import type { Medium } from './sections.ts';

/** Draws a page's pictures as they come near the screen. A class has thousands. */
export class LazyPictures implements Medium {
  private readonly waiting: Map<string, () => string | undefined> = new Map();
  private readonly observer: IntersectionObserver;
  private count: number = 0;

  constructor() {
    this.observer = new IntersectionObserver((entries) => entries.forEach((entry) => this.draw(entry)), {
      rootMargin: '600px',
    });
  }

  sourceOf(marking: Marking, figure: Figure): Html {
    this.waiting.set(String(++this.count), () => addressOf(marking, figure));
    return html`data-picture="${this.count}"`;
  }

  linkTo(line: number, label: string): Html {
    return html`<button type="button" class="link" data-line="${line}">${label}</button>`;
  }

  /** Call it with the element that has been given markup with these pictures. */
  watch(element: Element): void {
    for (const picture of element.querySelectorAll('[data-picture]')) this.observer.observe(picture);
  }

  /** Forgets the pictures that were never drawn. */
  clear(): void {
    this.observer.disconnect();
    this.waiting.clear();
  }

  private draw({ target, isIntersecting }: IntersectionObserverEntry): void {
    if (!isIntersecting) return;
    const id = target.getAttribute('data-picture') ?? '';
    const address = this.waiting.get(id)?.();
    if (address) target.setAttribute('src', address);
    target.removeAttribute('data-picture');
    this.waiting.delete(id);
    this.observer.unobserve(target);
  }
}
