/** A frame leaves the keys and the scrolling to the page around it, until it is clicked. */
export function takeFocus(element: HTMLElement, block: ScrollLogicalPosition): void {
  if (window !== top && !document.hasFocus()) return;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}
