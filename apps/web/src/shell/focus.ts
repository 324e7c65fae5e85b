import { isPageCovered, takeFocus } from '@tortile/host';

/** Gives the keys back to the game: to its text field if it has one, or else to its board. False if it has neither. */
export function focusGame(): boolean {
  const home =
    document.querySelector<HTMLElement>('[data-entry]') ?? document.querySelector<HTMLElement>('[data-main-board]');
  if (!isPageCovered()) takeFocus(home);
  return home !== null;
}
