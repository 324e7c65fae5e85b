/** Gives an element the keys, unless they are in a page around this one's frame, where someone may be typing. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  if (window === top || document.hasFocus()) element?.focus({ preventScroll: true });
}
