import { packLink, type Save, type SavedDocument } from '@tortile/engine';
import type { ConsoleMessage, Page, WebError } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import { App } from './steps.ts';
import { type Device, keptProfile, ownProfile } from './profiles.ts';

interface Options {
  /** A phone has a touch screen, and `press` and `drag` use it. */
  device?: Device;
  renderer?: 'canvas' | 'svg';
  theme?: 'light' | 'dark';
  /** Opened by link, so that a test knows the deal. */
  start?: Save | SavedDocument;
  /** Errors in the console that the test means to cause. */
  refusals?: RegExp;
  /** Leaves animations on. */
  motion?: boolean;
  /** A profile that no other test has used or will, as for a test that goes to another site or to a file. */
  isAlone?: boolean;
  /** Runs before the page loads, as for `page.clock.install()`. The profile is then the test's alone. */
  prepare?(page: Page): Promise<unknown>;
}

/** Runs in the page. A test that changes the setting keeps its change. */
function startWithRenderer(renderer: string) {
  try {
    localStorage['tortile:renderer'] ??= JSON.stringify(renderer);
  } catch {
    // A blank page or a sandboxed frame has no storage.
  }
}

let appsOpen = 0;

/** Opens a page with nothing stored. The test fails if the page throws, or logs an error. */
export async function openApp(id: string, options: Options = {}) {
  const { device = 'laptop', renderer = 'canvas', start, theme, motion } = options;
  const { context, page, end } = await (options.isAlone || options.prepare ? ownProfile : keptProfile)(device);
  const errors: string[] = [];
  const onError = (error: WebError) => errors.push(error.error().stack ?? error.error().message);
  const onConsole = (message: ConsoleMessage) => message.type() === 'error' && errors.push(message.text());
  context.on('weberror', onError).on('console', onConsole);
  const others = appsOpen++;
  onTestFinished(async ({ task }) => {
    appsOpen--;
    await end(task.result?.state === 'pass');
    context.off('weberror', onError).off('console', onConsole);
    expect(errors.filter((error) => !options.refusals?.test(error))).toEqual([]);
  });
  // A second person's seeds begin far from the first's.
  if (others > 0) await page.addInitScript((first) => void (window.name ||= first), `${others * 1000}`);
  if (renderer !== 'canvas') await page.addInitScript(startWithRenderer, renderer);
  if (theme || motion)
    await page.emulateMedia({ colorScheme: theme, reducedMotion: motion ? 'no-preference' : 'reduce' });
  const app = new App(context, page, device === 'phone');
  await options.prepare?.(page);
  await app.goTo(`${inject('site')}#/${id}${start ? `/${packLink(start)}` : ''}`);
  return app;
}
