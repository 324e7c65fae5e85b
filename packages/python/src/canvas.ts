import type { DrawEvent, Drawing, TurtleWindow } from './drawing.ts';
import type { Item } from './items.ts';

/** The window of a program that has not set one up. */
export const defaultWindow: TurtleWindow = {
  width: 960,
  height: 900,
  background: '#ffffff',
  title: 'Python Turtle Graphics',
  centre: { x: 0, y: 0 },
};

interface Place {
  readonly item: Item | null;
  readonly canvas?: number;
}

/** Adds a run's events up to its windows. An item that has not changed keeps its identity. */
export class Canvas {
  readonly #windows = new Map<number | undefined, TurtleWindow>();
  #stack = new Map<number, Place>();
  /** What there is to show while no window is open. */
  #closed: Drawing | undefined;
  readonly #usual: TurtleWindow;

  constructor(window: TurtleWindow = defaultWindow) {
    this.#usual = window;
  }

  apply(event: DrawEvent): void {
    const stack = this.#stack;
    if (event.type === 'window') this.#windows.set(event.window.id, event.window);
    if (event.type === 'close') {
      if (this.#windows.size === 1) this.#closed = this.drawing();
      this.#windows.delete(event.window);
    }
    if (!('id' in event)) return;
    const place = stack.get(event.id) ?? { item: null };
    switch (event.type) {
      case 'set':
        return void stack.set(event.id, event);
      case 'extend':
        if (place.item?.type !== 'line') return;
        return void stack.set(event.id, {
          canvas: place.canvas,
          item: { ...place.item, coords: place.item.coords.concat(event.coords) },
        });
      case 'remove':
        return void stack.delete(event.id);
      case 'raise':
        stack.delete(event.id);
        return void stack.set(event.id, place);
      case 'lower':
        this.#stack = new Map([[event.id, place], ...stack]);
    }
  }

  /** The open windows, oldest first. */
  windows(): Drawing[] {
    const windows = [...this.#windows.values()].sort((a, b) => (a.id ?? 0) - (b.id ?? 0));
    const items = this.#itemsByCanvas();
    return windows.map((window) => ({
      ...window,
      items: items.get(window.canvas) ?? [],
      ...(window.widgets && {
        widgets: window.widgets.map((widget) =>
          widget.origin && widget.id !== window.canvas ? { ...widget, items: items.get(widget.id) ?? [] } : widget,
        ),
      }),
    }));
  }

  /** The newest window. If all have closed, the last as it was. */
  drawing(): Drawing {
    return (
      this.windows().at(-1) ?? this.#closed ?? { ...this.#usual, items: this.#itemsByCanvas().get(undefined) ?? [] }
    );
  }

  #itemsByCanvas(): Map<number | undefined, Item[]> {
    const lists = new Map<number | undefined, Item[]>();
    for (const { item, canvas } of this.#stack.values()) {
      if (item && !lists.get(canvas)?.push(item)) lists.set(canvas, [item]);
    }
    return lists;
  }
}
