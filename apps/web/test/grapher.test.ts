import { toSavedDocument } from '@tortile/engine';
import { grapher, integrate } from '@tortile/grapher';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const field = (app, name) => app.page.getByLabel(name, { exact: true });
const textOf = (app, mark) => app.page.locator(`[data-${mark}]`).innerText();

async function fill(app, name, text) {
  await field(app, name).fill(text);
  await app.settle();
}

test('does the classic job, shows how it read the function, and keeps it', async () => {
  const app = await openApp('grapher');
  await app.shoot('grapher');
  await fill(app, 'f(x) =', 'y = 3x²');
  await fill(app, 'Points', '200,000');
  expect(await textOf(app, 'reading')).toBe('Read as 3*x**2');
  const { estimate } = integrate({ expression: '3*x**2', x: [0, 2], points: 200_000 });
  expect(await app.status()).toContain(`200,000 points: about ${estimate.toFixed(3)}`);
  await fill(app, 'Points', '500');
  await app.reload();
  expect(await field(app, 'f(x) =').inputValue()).toBe('y = 3x²');
  expect(await app.violations()).toEqual([]);
});

test('names faults and warns of poles', async () => {
  const app = await openApp('grapher', { renderer: 'svg' });
  await fill(app, 'f(x) =', '1 + sni(x)');
  expect(await textOf(app, 'reading')).toContain('Column 5: unknown name "sni". Did you mean "sin"?');
  await app.shoot('grapher-fault');
  await fill(app, 'f(x) =', 'tan(x)');
  expect(await textOf(app, 'warnings')).toContain('f has a pole at x = 1.5708');
  await app.shoot('grapher-pole');
  await fill(app, 'x to', '-pi');
  await fill(app, 'Points', '2e9');
  expect(await app.page.getByRole('alert').allInnerTexts()).toEqual(
    expect.arrayContaining([expect.stringContaining('is reversed'), expect.stringContaining('1,000,000,000')]),
  );
});

test('a long run can be paused, resumed and stopped', async () => {
  const app = await openApp('grapher', { start: toSavedDocument(grapher, { ...grapher.initial, method: 'both' }) });
  await app.shoot('grapher-both');
  const thrown = () => app.page.locator('progress').evaluate((bar) => bar.value);
  await field(app, 'Points').fill('1e9');
  await expect.poll(thrown).toBeGreaterThan(100_000);
  await app.button('Pause');
  const paused = await thrown();
  expect(await app.status()).toContain(`Paused. ${paused.toLocaleString('en')} points`);
  await app.page.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(thrown).toBeGreaterThan(paused);
  await app.button('Stop');
  expect(await app.status()).toMatch(/^Stopped\. .* about 3\.14/);
});

test('on a phone, a swipe up the graph scrolls the page, and drags only once Drag is on', async () => {
  const start = toSavedDocument(grapher, { ...grapher.initial, expression: 'sin(x)', x: ['0', 'pi'] });
  const app = await openApp('grapher', { device: 'phone', start });
  const board = () => app.page.locator('[data-board]').boundingBox();
  const swipe = async () => {
    const { x, y } = await board();
    for (let step = 0; step <= 8; step++)
      await app.touch(step ? 'touchMove' : 'touchStart', [{ x: x + 190 + step, y: y + 200 - 8 * step }]);
    // A finger that has come to rest does not fling the page.
    await app.page.waitForTimeout(150);
    await app.touch('touchEnd', []);
    await app.settle();
  };
  const before = (await board()).y;
  await app.shoot('grapher-phone');
  await swipe();
  await expect.poll(async () => (await board()).y).toBeLessThan(before - 20);
  expect((await app.saved()).document).toEqual(start.document);
  await app.button('Drag up and down');
  await swipe();
  expect(Number((await app.saved()).document.y[0])).toBeGreaterThan(0.1);

  await app.button('Drag up and down');
  await app.button('Fit the rectangle');
  const { x, y } = await board();
  const fingers = (gap) => [-gap, gap].map((offset) => ({ x: x + 190, y: y + 170 + offset }));
  await app.touch('touchStart', fingers(20));
  for (const gap of [30, 45, 60]) await app.touch('touchMove', fingers(gap));
  await app.touch('touchEnd', []);
  const { xMin, xMax } = (await app.saved()).document.window;
  expect(xMax - xMin).toBeLessThan(2);
});

test('a new function is in view after a zoom, and its pole has the right digits', async () => {
  const app = await openApp('grapher');
  await app.button('Zoom out');
  await fill(app, 'f(x) =', '1/(x**2-2)');
  expect((await app.saved()).document.window).toBeUndefined();
  expect(await textOf(app, 'warnings')).toContain('x = 1.41421,');
});

test('a finger drags the rectangle, and the keys zoom and fit', async () => {
  const app = await openApp('grapher', { device: 'phone' });
  await app.drag({ x: 180, y: 160 }, { x: 240, y: 160 });
  const { x } = (await app.saved()).document;
  expect(Number(x[0])).toBeGreaterThan(0.3);
  expect(x[1] - x[0]).toBeCloseTo(2);
  expect(await textOf(app, 'warnings')).toContain('undefined from x = 2');
  await app.page.locator('[data-board]').focus();
  await app.keys('0');
  expect((await app.saved()).document.window).toBeUndefined();
  await app.page.locator('[data-board]').focus();
  await app.keys('+');
  const { xMin, xMax } = (await app.saved()).document.window;
  expect(xMax - xMin).toBeLessThan(2);
});

test('an example leaves the person’s own graph in the library, and its warning is in sight', async () => {
  const app = await openApp('grapher');
  await app.page.getByLabel('f(x) =').fill('x**3');
  await app.settle();
  await app.page.getByLabel('Examples').selectOption('A pole, and no integral');
  const warning = (await app.page.locator('[data-warnings] p').first().boundingBox())!;
  expect(warning.y + warning.height).toBeLessThan(300);
  await app.button('Back to it');
  expect(await app.page.getByLabel('f(x) =').inputValue()).toBe('x**3');
});
