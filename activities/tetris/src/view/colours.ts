import type { Theme } from '@tortile/engine/view';

/** The colours that players of the modern game know the pieces by: I, J, L, O, S, T and Z. */
export function modernColours({ name, hues }: Theme): string[] {
  const cyan = name === 'light' ? '#1cb4d8' : '#41d0ee';
  return [cyan, hues.blue, hues.orange, hues.yellow, hues.green, hues.purple, hues.red];
}
