import type { Range } from '@codemirror/state';
import { Decoration } from '@codemirror/view';

/** A small square of a colour. */
export function swatchElement(colour: string): HTMLElement {
  const element = document.createElement('span');
  element.className = 'cm-swatch';
  element.style.setProperty('--swatch', colour);
  return element;
}

/** Puts a swatch before a place in the text. It is part of the next letter, so a line never wraps between the two. */
export function swatchAt(position: number, colour: string): Range<Decoration> {
  const attributes = { style: `--swatch: ${colour}` };
  return Decoration.mark({ class: 'cm-swatch', attributes }).range(position, position + 1);
}
