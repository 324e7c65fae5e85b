import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright-core';

export const placesOf = (...names: string[]) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

function findChromium() {
  // The headless shell comes first, since it opens a fresh profile in a fraction of the time.
  const onPath = [
    ...placesOf('chromium-headless-shell'),
    ...placesOf('chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'),
  ];
  const elsewhere = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ];
  return process.env.CHROMIUM ?? [...onPath, ...elsewhere].find((path) => existsSync(path));
}

/** How to start the machine's own Chromium, with no traffic of its own. */
export function chromiumOptions(): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  const off = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'];
  return { executablePath, args: ['--no-first-run', ...off.map((feature) => `--disable-${feature}`)] };
}

// With ALL_TESTS set, as in CI, nothing is left out, and a missing program fails its tests.
export const mustRun = Boolean(process.env.ALL_TESTS);

/** Whether the tests that need each outside program are run. */
export const usesChromium = mustRun || findChromium() !== undefined;
export const usesRsvg = mustRun || placesOf('rsvg-convert', 'rsvg-convert.exe').some((path) => existsSync(path));
