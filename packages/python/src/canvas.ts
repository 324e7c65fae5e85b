import type { DrawEvent, Drawing, Item, TurtleWindow } from './drawing.ts';

/** The window of a program that has not set one up. */
export const defaultWindow: TurtleWindow = {
  width: 960,
  height: 900,
  background: '#ffffff',
  title: 'Python Turtle Graphics',
  centre: { x: 0, y: 0 },
};

/** Adds a run's events up to its drawing. An item that has not changed keeps its identity. */
export class Canvas {
  #window: TurtleWindow;
  #stack = new Map<number, Item | null>();

  constructor(window: TurtleWindow = defaultWindow) {
    this.#window = window;
  }

  apply(event: DrawEvent): void {
    const stack = this.#stack;
    if (event.type === 'window') this.#window = event.window;
    if (!('id' in event)) return;
    const item = stack.get(event.id) ?? null;
    switch (event.type) {
      case 'set':
        return void stack.set(event.id, event.item);
      case 'extend':
        if (item?.type === 'line') stack.set(event.id, { ...item, coords: item.coords.concat(event.coords) });
        return;
      case 'remove':
        return void stack.delete(event.id);
      case 'raise':
        stack.delete(event.id);
        return void stack.set(event.id, item);
      case 'lower':
        this.#stack = new Map([[event.id, item], ...stack]);
    }
  }

  /** A second canvas that goes on from here, for stepping back to. */
  copy(): Canvas {
    const copy = new Canvas(this.#window);
    copy.#stack = new Map(this.#stack);
    return copy;
  }

  /** The items that show, bottom first, each with its id. */
  entries(): [id: number, item: Item][] {
    return [...this.#stack].filter((entry): entry is [number, Item] => entry[1] !== null);
  }

  drawing(): Drawing {
    return { ...this.#window, items: [...this.#stack.values()].filter((item) => item !== null) };
  }
}
