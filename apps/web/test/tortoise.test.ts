import { toSavedDocument } from '@tortile/engine';
import { tortoise } from '@tortile/tortoise';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const withProgram = (source: string, options = {}) =>
  openApp('tortoise', { ...options, start: toSavedDocument(tortoise, { ...tortoise.initial, source }) });
const textOf = async (app: App, selector: string) =>
  (await app.page.locator(selector).allInnerTexts()).join('|').replace(/\s+/g, ' ').trim();

/** A point of the drawing at true size, from the board's corner. */
async function at(app: App, x: number, y: number) {
  const { width, height } = (await app.page.locator('[data-board]').boundingBox())!;
  return { x: width / 2 + x, y: height / 2 - y };
}

/** The colour on the stage's lowest canvas, at a point of the drawing at true size. */
async function inkAt(app: App, x: number, y: number) {
  const read = (canvas: HTMLCanvasElement, { x, y }: { x: number; y: number }) =>
    canvas.getContext('2d')!.getImageData(x, y, 1, 1).data.join();
  return app.page
    .locator('main canvas')
    .first()
    .evaluate(read, await at(app, x, y));
}

test('the picture follows the typing, with completion, indentation and mistakes', async () => {
  const app = await openApp('tortoise');
  const { keyboard } = app.page;
  await app.shoot('studio');
  await app.button('Programs');
  await app.button('New program');
  await app.page.getByRole('textbox', { name: 'Program' }).click();
  await keyboard.type('color tom');
  await expect.poll(() => textOf(app, '.cm-completionLabel')).toMatch(/^tomato\|/);
  await app.shoot('completion');
  await app.page.getByRole('option', { name: 'tomato', exact: true }).click();
  await keyboard.type('\nrepeat 4\nmove 100\nlfet 90\n');
  await expect.poll(() => textOf(app, '.cm-lintRange-error')).toBe('repeat|lfet');
  expect(await textOf(app, '[aria-label=Mistakes]')).toContain(
    'Line 4, column 3: unknown command "lfet". Did you mean "left"?',
  );
  await app.shoot('mistakes');
  expect(await app.violations()).toEqual([]);
  await app.page.getByRole('button', { name: /^Line 4/ }).click();
  await keyboard.type('left');
  await expect.poll(() => inkAt(app, 100, 50), { message: 'an open block draws' }).toBe('255,99,71,255');
  await app.keys('Control+End');
  await keyboard.type('end');
  await expect.poll(() => app.status()).toBe('Finished: 4 segments in 14 steps.');
  expect(await app.page.locator('.cm-line .cm-swatch').count()).toBe(1);

  await app.button('Programs');
  await app.shoot('programs');
  await app.button('Fractal tree');
  await app.reload();
  expect(await app.status()).toContain('1,023 segments');
  await app.page.getByRole('slider', { name: 'Step' }).fill('6400');
  await app.shoot('tree');
  await app.button('Programs');
  await app.page.getByRole('link', { name: /^Untitled/ }).click();
  await app.settle();
  expect((await app.saved()).document.source).toBe('color tomato\nrepeat 4\n  move 100\n  left 90\nend');
});

test('the debugger runs to breakpoints both ways, and shows variables and calls', async () => {
  const app = await withProgram('to hop n\n  move n\n  if n > 20\n    hop n - 20\n  end\nend\nhop 60\n', {
    motion: true,
  });
  await app.page.locator('.cm-lineNumbers').getByText('2', { exact: true }).click();
  await app.page.getByRole('slider', { name: 'Speed' }).fill('3');
  for (const n of [60, 40]) {
    await app.button('Run');
    await expect.poll(() => textOf(app, '[aria-label=Variables]')).toContain(`n = ${n}`);
    await expect.poll(() => app.status()).toBe('Paused at the breakpoint on line 2.');
  }
  expect(await textOf(app, '[aria-label="Call stack"]')).toBe('Call stack hop 40 line 4 hop 60 line 7 Main program');
  expect(await app.violations()).toEqual([]);
  await app.keys('F10');
  expect([await textOf(app, '.cm-current'), await textOf(app, '[data-pose]')]).toEqual([
    'if n > 20',
    expect.stringContaining('x 100'),
  ]);
  await app.button('Step back');
  await app.button('Run backwards');
  await expect.poll(() => textOf(app, '[data-pose]')).toContain('x 0 ');
  expect(await inkAt(app, 50, 0)).toBe('255,255,255,255');
});

test('strokes and lines point at each other, wherever the camera is', async () => {
  const app = await withProgram('move 100\nleft 90\nmove 100\n', { device: 'phone' });
  await app.press(await at(app, 100, 40));
  expect([await textOf(app, '[data-pointed]'), await textOf(app, '.cm-pointed')]).toEqual([
    'Drawn by line 3',
    'move 100',
  ]);
  await app.drag(await at(app, 0, -50), await at(app, -60, -50));
  await app.press(await at(app, -30, 0));
  expect(await textOf(app, '[data-pointed]')).toBe('Drawn by line 1');
  await app.press(await at(app, 100, 40));
  expect(await inkAt(app, 40, 40)).toBe('0,0,0,255');
  await app.page.locator('.cm-line').nth(2).hover();
  await expect.poll(() => inkAt(app, 40, 40)).toBe('245,182,34,255');
  await app.button('Fit');
  await app.press(await at(app, 0, -(await at(app, 0, 0)).y + 28));
  expect(await textOf(app, '[data-pointed]')).toBe('Drawn by line 1');
});

test('an endless loop stops at the limit, and its drawing stays', async () => {
  const app = await withProgram('color red\nrepeat 20000\n  move 100\n  back 100\nend\nwhile 1\nend\n');
  expect(await app.status()).toMatch(/^Stopped by an error on line \d/);
  expect(await textOf(app, '[aria-label=Mistakes]')).toContain('10 million steps');
  expect(await inkAt(app, 50, 0)).toBe('255,0,0,255');
  await app.button('Go to the start');
  expect(await inkAt(app, 50, 0)).toBe('0,0,0,0');
});

test('a program comes from a file, and leaves as an SVG that draws itself', async () => {
  const app = await openApp('tortoise', { motion: true });
  await app.upload('corner.tortoise', '\ufeffmove 90\r\ncolor red\r\nleft 90\r\nmove 90\r\n', () =>
    app.menu('Open a .tortoise file'),
  );
  await expect.poll(() => app.status()).toContain('2 segments');
  const { name, bytes } = await app.download(() => app.menu('Export as animated SVG'));
  expect(name).toBe('corner.svg');

  const page = await app.context.newPage();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setContent(bytes.toString());
  const strokesAt = (time: number) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
    return [...document.querySelectorAll('path')].map((path) => {
      const { visibility, strokeDashoffset } = getComputedStyle(path);
      return visibility === 'hidden' ? 'hidden' : Math.round(parseFloat(strokeDashoffset));
    });
  };
  expect(await page.evaluate(strokesAt, 1250)).toEqual([45, 'hidden']);
  expect(await page.evaluate(strokesAt, 5001)).toEqual([0, 0]);
});

test('one press makes a jigsaw of the drawing', async () => {
  const app = await openApp('tortoise', { device: 'phone' });
  await app.button('Make a jigsaw');
  await app.page.locator('[data-page=jigsaw] [data-board]').first().waitFor();
  await app.shoot('tortoise-jigsaw');
  expect(JSON.stringify((await app.saved()).setup)).toMatch(/data:image\/png/);
});
