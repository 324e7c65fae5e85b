import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { root, run } from './measure.ts';

/** Where a page finds the site. No server is there. */
export const site: string = 'http://localhost/';

/** Builds the web app into a folder, without its service worker. With `only`, the other pages are left empty. */
export function buildSite(folder: string, only?: string): void {
  const build = ['node_modules/vite/bin/vite.js', 'build', '--mode=online', `--outDir=${folder}`, '--logLevel=error'];
  run(process.execPath, build, { cwd: join(root, 'apps/web'), env: { ...process.env, ONLY: only } });
}

/** A page in a fresh profile, whose every request is answered from a folder. */
export async function pageOn(browser: Browser, folder: string, onfile?: (path: string) => void): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1280, height: 800 } });
  await page.route('**', (route) => {
    const path = join(folder, new URL(route.request().url()).pathname.replace(/\/$/, '/index.html'));
    onfile?.(path);
    return route.fulfill({ path });
  });
  return page;
}
