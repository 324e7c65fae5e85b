import type { Range } from '@codemirror/state';
import { Decoration, WidgetType } from '@codemirror/view';

/** A small square of a colour. */
export function swatchElement(colour: string): HTMLElement {
  const element = document.createElement('span');
  element.className = 'cm-swatch';
  element.style.background = colour;
  return element;
}

class Swatch extends WidgetType {
  readonly colour: string;

  constructor(colour: string) {
    super();
    this.colour = colour;
  }

  override eq(other: Swatch): boolean {
    return other.colour === this.colour;
  }

  toDOM(): HTMLElement {
    return swatchElement(this.colour);
  }
}

/** Puts a swatch before a place in the text. */
export function swatchAt(position: number, colour: string): Range<Decoration> {
  return Decoration.widget({ widget: new Swatch(colour), side: -1 }).range(position);
}
