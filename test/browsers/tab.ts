import { vi } from 'vitest';
import { comesToRest, controlsCatchUp } from '../../apps/web/test/steady-page.ts';
import type { Driver } from './drivers.ts';

/** Runs in the page. WebKit's driver gives neither the console nor downloads, so both are caught there. */
function listen() {
  if (globalThis.heard) return;
  const heard = (globalThis.heard = { errors: [], files: [] });
  addEventListener('error', ({ message }) => heard.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => heard.errors.push(`${reason}`));
  console.error = (...words) => heard.errors.push(words.join(' '));
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  const { click } = HTMLAnchorElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) heard.files.push(blobs.get(this.href));
    else click.call(this);
  };
}

/** The app in Firefox or WebKit. */
export class Tab {
  readonly driver: Driver;
  private id = 'home';

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** Waits until something is true in the page. */
  async until<Given extends unknown[]>(what: string, holds: (...given: Given) => unknown, ...given: Given) {
    const check = async () => {
      if (!(await this.driver.run(holds, ...given))) throw new Error(`${this.id}: waited in vain for ${what}.`);
    };
    await vi.waitFor(check, { timeout: 60_000, interval: 60 });
  }

  async settle() {
    await this.driver.run(listen);
    await this.until('the page to come to rest', comesToRest, { selector: `[data-page=${this.id}]:not([data-busy])` });
  }

  /** Follows a link within the app. */
  async visit(id: string, link = '') {
    this.id = id;
    await this.driver.run((hash) => void (location.hash = hash), `#/${id}${link && '/'}${link}`);
    await this.settle();
  }

  async reload() {
    await this.driver.reload();
    await this.until('the new page', () => !globalThis.heard);
    await this.settle();
  }

  /** Clicks the middle of the first element on show that matches, and has this text if one is given. */
  async click(selector: string, text = '') {
    const middleOf = (selector, text) => {
      const element = [...document.querySelectorAll(selector)].find(
        (one) => one.getClientRects().length > 0 && (!text || one.textContent.trim() === text),
      );
      element?.scrollIntoView({ block: 'nearest' });
      const box = element?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    if (selector.includes('data-control')) await this.driver.run(controlsCatchUp);
    await this.until(`${selector} ${text}`, middleOf, selector, text);
    await this.driver.click(...(await this.driver.run(middleOf, selector, text)));
    await this.settle();
  }

  async keys(...keys: string[]) {
    await this.driver.keys(keys);
    await this.settle();
  }

  /** Presses an item of the menu, and gives the file that it makes: its text, or for a PNG how many colours it has. */
  async download(item: string) {
    const press = (item) =>
      [...document.querySelectorAll('[popover] button')].find((button) => button.textContent.trim() === item).click();
    await this.driver.run(press, item);
    await this.until(`the file of "${item}"`, () => globalThis.heard.files.length > 0);
    return this.driver.run(async () => {
      const file = globalThis.heard.files.pop();
      if (file.type !== 'image/png') return file.text();
      const context = new OffscreenCanvas(100, 100).getContext('2d');
      context.drawImage(await createImageBitmap(file), 0, 0, 100, 100);
      return new Set(new Uint32Array(context.getImageData(0, 0, 100, 100).data.buffer)).size;
    });
  }

  /** The errors since the last call, and any warning on show. */
  problems(): Promise<string[]> {
    return this.driver.run(() => [
      ...globalThis.heard.errors.splice(0),
      ...[...document.querySelectorAll('[data-notice].problem, main > [role=alert]')].map((one) => one.textContent),
    ]);
  }
}
