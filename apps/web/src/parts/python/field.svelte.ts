import type { UserInput, Widget } from '@tortile/python';
import { type FieldState, inputsBetween } from '@tortile/python-studio';
import type { Attachment } from 'svelte/attachments';

type Field = HTMLInputElement | HTMLTextAreaElement;

function stateOf({ value, selectionStart, selectionEnd }: Field): FieldState {
  return { text: value, from: selectionStart ?? value.length, to: selectionEnd ?? value.length };
}

/** Keeps a field's text and selection the same as a widget's, and sends on the edits that are made with no keys. */
export function mirrorField(widget: () => Widget, send: (input: UserInput) => void): Attachment<Field> {
  return (field) => {
    let before = stateOf(field);
    // Changing the field would break off a word that an input method is making.
    let isComposing = $state(false);

    function mirror(): void {
      const { text = '', control } = widget();
      if (field.value !== text) field.value = text;
      // Python counts characters, where a browser counts halves of some.
      const placeOf = (count: number = Infinity): number => [...text].slice(0, count).join('').length;
      // Safari gives the focus to a field whose selection is set.
      if (document.activeElement === field)
        field.setSelectionRange(placeOf(control?.selection?.from), placeOf(control?.selection?.to));
      before = stateOf(field);
    }

    function edited(): void {
      const after = stateOf(field);
      inputsBetween(before, after).forEach(send);
      before = after;
    }

    const listening = new AbortController();
    const options = { signal: listening.signal };
    field.addEventListener('input', edited, options);
    field.addEventListener('compositionstart', () => (isComposing = true), options);
    field.addEventListener('compositionend', () => (isComposing = false), options);
    for (const type of ['focus', 'click', 'paste']) field.addEventListener(type, mirror, options);
    $effect(() => {
      if (!isComposing) mirror();
    });
    return () => listening.abort();
  };
}
