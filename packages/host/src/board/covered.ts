/** Whether a dialog or a menu is open. */
export function isPageCovered(): boolean {
  return document.querySelector('dialog[open], :popover-open') !== null;
}
