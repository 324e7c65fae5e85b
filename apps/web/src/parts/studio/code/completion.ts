import { acceptCompletion, autocompletion, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { swatchElement } from './swatch.ts';

/** A word on offer. One that names a colour shows it. */
export type Offer = Completion & { readonly colour?: string };

/** Lists what could be typed. Enter or Tab takes one. */
export function completionFrom(source: CompletionSource): Extension {
  const render = ({ colour }: Offer): HTMLElement | null => (colour ? swatchElement(colour) : null);
  return [
    autocompletion({ override: [source], icons: false, addToOptions: [{ render, position: 20 }] }),
    keymap.of([{ key: 'Tab', run: acceptCompletion }]),
  ];
}
