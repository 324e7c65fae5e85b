import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import { expect, inject, vi } from 'vitest';
import { nextPressAfter } from '../../../test/input-clock.ts';
import { type Device, emptyStorage, openPlainPage, screens } from './profiles.ts';
import { comesToRest, controlsCatchUp, type Rest } from './steady-page.ts';

type Point = { x: number; y: number };
/** A control's id, or a point in CSS pixels from the top left of the board. */
type Target = string | Point;

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A tab, driven as a person would drive it. Each step waits until the page is at rest again. */
export class App {
  readonly context: BrowserContext;
  readonly page: Page;
  isTouch: boolean;
  private session: Promise<CDPSession> | undefined;

  constructor(context: BrowserContext, page: Page, isTouch: boolean) {
    [this.context, this.page, this.isTouch] = [context, page, isTouch];
  }

  private devtools() {
    return (this.session ??= this.context.newCDPSession(this.page));
  }

  async goTo(url: string) {
    await this.page.goto(url);
    await this.settle();
  }

  async reload() {
    await this.settle();
    await this.page.reload();
    await this.settle();
  }

  /** Empties the site's storage, and opens a page as on a first visit. */
  async startAfresh(id: string) {
    await openPlainPage(this.page);
    await emptyStorage(this.page);
    await this.goTo(`${inject('site')}#/${id}`);
  }

  /** Changes the screen and the pointer of an app that was opened on a phone. */
  async useDevice(device: Device) {
    this.isTouch = device === 'phone';
    await (await this.devtools()).send('Emulation.setTouchEmulationEnabled', { enabled: this.isTouch });
    await this.resize(screens[device]);
  }

  async resize(size: { width: number; height: number }) {
    await this.page.setViewportSize(size);
    await this.catchUp();
  }

  async secondTab() {
    const tab = new App(this.context, await this.context.newPage(), this.isTouch);
    await tab.goTo(this.page.url());
    return tab;
  }

  private async rest(rest: Rest) {
    const check = async () => expect(await this.page.evaluate(comesToRest, rest), 'the page is at rest').toBe(true);
    await vi.waitFor(check, { interval: 5, timeout: 60_000 });
  }

  /** Waits for loading, thinking, animation and saving to end; with an `id`, on that page. */
  settle(id?: string) {
    return this.rest({ selector: `[data-page${id ? `=${id}` : ''}]:not([data-busy])` });
  }

  /** Waits only for what the page has asked of the browser, so the page may stay busy. */
  catchUp() {
    return this.rest({ selector: 'body' });
  }

  /** The board's canvas as a data URL, once it is sharp. */
  async picture() {
    await this.rest({ selector: '[data-page]:not([data-busy])', isFinished: true });
    return this.page.locator('[data-board] canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** Both lines of the status. */
  async status() {
    return (await this.page.locator('[data-status]').innerText()).replace(/\s+/g, ' ').trim();
  }

  /** "won", "lost", "drawn" or "finished"; null while the game goes on. */
  ending() {
    return this.page.locator('[data-status]').getAttribute('data-ending');
  }

  /** How many moves the game has had, the computer's too. */
  async moves() {
    return Number(await this.page.locator('[data-status]').getAttribute('data-moves'));
  }

  /** The board's controls, as a screen reader finds them, with their centres on the page. */
  async controls() {
    await this.catchUp();
    await this.page.evaluate(controlsCatchUp);
    return this.page.evaluate(() =>
      [...document.querySelectorAll<HTMLElement>('[data-control]')].map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return { id: control.dataset.control!, label: control.ariaLabel!, x: x + width / 2, y: y + height / 2 };
      }),
    );
  }

  /** The id under the keyboard cursor. */
  cursor() {
    return this.page.evaluate(() => {
      const current = document.querySelector('[aria-activedescendant]')?.getAttribute('aria-activedescendant');
      return document.getElementById(current ?? '')?.dataset.control;
    });
  }

  /** Clicks or taps. `secondary` is a right click or a long press. */
  async press(target: Target, { secondary = false } = {}) {
    const { x, y } = await this.locate(target);
    if (!this.isTouch) await this.page.mouse.click(x, y, { button: secondary ? 'right' : 'left' });
    else if (!secondary) await this.page.touchscreen.tap(x, y);
    else {
      await this.restFinger({ x, y }, 480);
      await this.touch('touchEnd', []);
    }
    await this.settle();
  }

  /** Clicks or taps a point of the page, whatever is there, and does not wait for the page to rest. */
  async tap({ x, y }: Point) {
    if (!this.isTouch) return this.page.mouse.click(x, y);
    await this.page.touchscreen.tap(x, y);
    // The browser makes a click of the touch only afterwards.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Puts a finger down, and leaves it there for some milliseconds. No other touch counts as a long press. */
  async restFinger(point: Point, milliseconds: number) {
    await this.page.evaluate(() => void (window.isLongPress = true));
    await this.touch('touchStart', [point]);
    await this.page.evaluate(async (milliseconds) => {
      await new Promise(requestAnimationFrame);
      window.isLongPress = false;
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
    }, milliseconds);
  }

  async drag(from: Target, to: Target) {
    const [start, end] = [await this.locate(from), await this.locate(to)];
    const way = [{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }, end];
    if (this.isTouch) {
      await this.touch('touchStart', [start]);
      for (const point of way) await this.touch('touchMove', [point]);
      await this.touch('touchEnd', []);
    } else {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      for (const { x, y } of way) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
    await this.settle();
  }

  /** One raw touch event, with every finger that is down, in the page's coordinates. */
  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', fingers: Point[]) {
    const devtools = await this.devtools();
    await devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })),
    });
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Replaces the program in the editor. `fill` would select its text behind the editor's back. */
  async write(source: string) {
    await this.page.getByRole('textbox', { name: 'Program' }).press('ControlOrMeta+a');
    await this.page.keyboard.insertText(source);
    await this.catchUp();
  }

  /** Makes the next tap, click or key come this many milliseconds after the last, as in a double tap. */
  quickly(milliseconds = 200) {
    return nextPressAfter(this.page, milliseconds);
  }

  /** Walks the cursor to a control with the arrow keys, and presses a key there. */
  async pressByKeys(id: string, key = 'Enter') {
    const places = new Map((await this.controls()).map((control) => [control.id, control]));
    const visits = new Map<string | undefined, number>();
    for (let at = await this.cursor(); at !== id; at = await this.cursor()) {
      const tries = visits.get(at) ?? 0;
      if (tries > 3 || !places.has(id)) throw new Error(`The arrow keys do not lead from "${at}" to "${id}".`);
      visits.set(at, tries + 1);
      const [from, to] = [places.get(at!) ?? places.get(id)!, places.get(id)!];
      const gains = {
        ArrowRight: to.x - from.x,
        ArrowLeft: from.x - to.x,
        ArrowDown: to.y - from.y,
        ArrowUp: from.y - to.y,
      };
      await this.page.keyboard.press(Object.entries(gains).sort((a, b) => b[1] - a[1])[tries][0]);
    }
    await this.keys(key);
  }

  /** Clicks an HTML button by its caption. */
  async button(name: string) {
    const dialog = this.page.locator('dialog[open]');
    const scope = (await dialog.count()) ? dialog.last() : this.page;
    await scope
      .locator('button:visible')
      .and(scope.getByRole('button', { name, exact: true }))
      .click();
    await this.settle();
  }

  async menu(item: string) {
    await this.button('Menu');
    await this.button(item);
  }

  /** The file that some steps download. With `ending`, files of other kinds are passed over. */
  async download(steps: () => Promise<unknown>, ending = '') {
    const arriving = this.page.waitForEvent('download', (file) => file.suggestedFilename().endsWith(ending));
    const [download] = await Promise.all([arriving, steps()]);
    return { name: download.suggestedFilename(), bytes: await buffer(await download.createReadStream()) };
  }

  /** Gives a file to the chooser that some steps open. */
  async upload(name: string, content: string | Uint8Array, steps: () => Promise<unknown>) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), steps()]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
    await this.catchUp();
  }

  /** Drops files, given by name, on an element. */
  async drop(files: Record<string, string | Uint8Array>, selector = 'body') {
    const listed = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]] as const);
    const dataTransfer = await this.page.evaluateHandle((listed) => {
      const data = new DataTransfer();
      for (const [name, bytes] of listed) data.items.add(new File([Uint8Array.from(bytes)], name));
      return data;
    }, listed);
    await this.page.locator(selector).first().dispatchEvent('drop', { dataTransfer });
    await this.catchUp();
  }

  /** The save or the document, as "Save to a file" writes it. */
  async saved() {
    return JSON.parse((await this.download(() => this.menu('Save to a file'))).bytes.toString());
  }

  /** What axe finds wrong with the page as it stands. */
  async violations() {
    await this.catchUp();
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(`${axeSource}; 0`);
    return this.page.evaluate(async () => {
      // Text that is fading in lacks contrast.
      const passing = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      await Promise.allSettled(passing.map(({ finished }) => finished));
      const { violations } = await window.axe.run({ resultTypes: ['violations'] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    });
  }

  /** With SHOTS set to a folder, takes screenshots at both sizes and in both themes. Otherwise does nothing. */
  async shoot(name: string) {
    const folder = process.env.SHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    const size = this.page.viewportSize()!;
    for (const [device, screen] of Object.entries(screens)) {
      await this.page.setViewportSize(screen);
      for (const colorScheme of ['dark', 'light'] as const) {
        await this.page.emulateMedia({ colorScheme });
        await new Promise((resolve) => setTimeout(resolve, 250));
        await this.page.screenshot({ path: `${folder}/${name}-${device}-${colorScheme}.png` });
      }
    }
    await this.page.setViewportSize(size);
    await new Promise((resolve) => setTimeout(resolve, 250));
  }

  /** A control's centre, or a point of the board, in the page's coordinates. */
  async locate(target: Target): Promise<Point> {
    if (typeof target !== 'string') {
      const { x, y } = (await this.page.locator('[data-board]').first().boundingBox())!;
      return { x: x + target.x, y: y + target.y };
    }
    const find = async () => {
      const found = (await this.controls()).find(({ id }) => id === target);
      return found ?? expect.fail(`The board has no "${target}".`);
    };
    return vi.waitFor(find, { timeout: 60_000 });
  }
}
