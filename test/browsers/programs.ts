import { existsSync, readdirSync } from 'node:fs';
import { mustRun, placesOf } from '../chromium.ts';

const onPath = (...names: string[]) => placesOf(...names).find((path) => existsSync(path));

export const firefoxPath =
  process.env.FIREFOX ??
  onPath('firefox-esr', 'firefox', 'firefox.exe') ??
  ['/Applications/Firefox.app/Contents/MacOS/firefox'].find((path) => existsSync(path));

/** WebKitGTK's own small browser, which its driver starts. */
export const miniBrowserPath = ['/usr/lib', '/usr/libexec']
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => [folder, ...readdirSync(folder).map((name) => `${folder}/${name}`)])
  .flatMap((folder) =>
    ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'].map((name) => `${folder}/${name}/MiniBrowser`),
  )
  .find((path) => existsSync(path));

/** Whether the tests in each browser are run. */
export const usesFirefox = mustRun || firefoxPath !== undefined;
export const usesWebKit = mustRun || Boolean(miniBrowserPath && onPath('WebKitWebDriver') && onPath('xvfb-run'));
