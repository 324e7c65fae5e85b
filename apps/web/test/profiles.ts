// A new browser profile starts a process, compiles the app and starts Python from nothing, which takes longer than
// most tests do. So a profile is kept for the next test, which has a new tab in it and finds its storage empty.
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright-core';
import { inject } from 'vitest';
import { useInputClock } from '../../../test/input-clock.ts';

export const screens = { laptop: { width: 1280, height: 800 }, phone: { width: 390, height: 844 } };
export type Device = keyof typeof screens;

/** A tab in a profile that no other test is using. */
export interface Loan {
  readonly context: BrowserContext;
  readonly page: Page;
  /** Closes the profile's tabs. One that is not `isSound` is not lent again. */
  end(isSound: boolean): Promise<unknown>;
}

let connecting: Promise<Browser> | undefined;
/** For each profile that is free, the blank tab that keeps its process alive. */
const free: Record<Device, Page[]> = { laptop: [], phone: [] };

async function newProfile(device: Device) {
  const browser = await (connecting ??= chromium.connect(inject('browser')));
  const context = await browser.newContext({
    viewport: screens[device],
    hasTouch: device === 'phone',
    colorScheme: 'light',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(60_000);
  await useInputClock(context);
  return { context, page: await context.newPage() };
}

/** Opens a page with none of the app's script in the app's folder. */
export const openPlainPage = (page: Page) => page.goto(`${inject('site')}plain.html`);

/** Empties the site's storage from a plain page, but for the cache that holds Python. */
export async function emptyStorage(page: Page) {
  await page.evaluate(async () => {
    for (const { name } of await indexedDB.databases()) {
      await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name!), { onsuccess, onerror }));
    }
    localStorage.clear();
  });
}

/** A profile that has never been used, and never will be again. */
export async function ownProfile(device: Device): Promise<Loan> {
  const { context, page } = await newProfile(device);
  return { context, page, end: () => context.close() };
}

export async function keptProfile(device: Device): Promise<Loan> {
  let keeper = free[device].pop();
  if (!keeper) await openPlainPage((keeper = (await newProfile(device)).page));
  const context = keeper.context();
  await emptyStorage(keeper);
  // A tab that another opens shares its process.
  const [page] = await Promise.all([keeper.waitForEvent('popup'), keeper.evaluate(() => void (open()!.opener = null))]);
  async function end(isSound: boolean) {
    // Only the site's own storage can be emptied.
    if (!isSound || new URL(page.url()).hostname !== new URL(inject('site')).hostname) return context.close();
    for (const tab of context.pages()) if (tab !== keeper) await tab.close();
    free[device].push(keeper!);
  }
  return { context, page, end };
}
