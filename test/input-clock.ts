import type { BrowserContext, Page } from 'playwright-core';

declare global {
  interface Window {
    nextPressAfter?: number;
  }
}

/**
 * A test presses faster than a person can, or slower on a busy machine, and either would decide what counts as a double
 * tap. So each press is stamped a second after the one before, unless `nextPressAfter` says otherwise.
 */
export function useInputClock(context: BrowserContext) {
  return context.addInitScript(() => {
    let now = 0;
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      const stamp = (event: Event) => {
        if (type !== 'pointerup') now += window.nextPressAfter ?? 1000;
        if (type !== 'pointerup') window.nextPressAfter = undefined;
        Object.defineProperty(event, 'timeStamp', { value: now });
      };
      addEventListener(type, stamp, true);
    }
  });
}

export function nextPressAfter(page: Page, milliseconds: number) {
  return page.evaluate((milliseconds) => void (window.nextPressAfter = milliseconds), milliseconds);
}
