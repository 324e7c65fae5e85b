import { toSavedDocument } from '@tortile/engine';
import { tortoiseClassic } from '@tortile/tortoise';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('Enter steps, and the arrows and boxes insert in the middle', async () => {
  const start = toSavedDocument(tortoiseClassic, { source: '# go\nmove 10\nmove 20\n', line: 0 });
  const app = await openApp('tortoise-classic', { start });
  await app.keys('Enter', 'Enter', 'ArrowLeft');
  expect(await app.page.locator('.ring').isVisible()).toBe(false);
  await app.press('color red');
  await app.keys('ArrowRight', 'ArrowDown');
  await app.pressByKeys('move 25');
  await app.keys('Escape', 'Enter', 'Enter');
  expect(await app.status()).toBe('Line 7 of 7: move 20');
  await app.button('Restart');
  await app.keys('Enter');
  await app.reload();
  const source = '# go\nmove 10\nleft 30\ncolor red\nright 30\nmove 25\nmove 20\n';
  expect((await app.saved()).document).toEqual({ source, line: 1 });
  expect(await app.violations()).toEqual([]);
});

test('after a click on a box, Enter runs lines again', async () => {
  const app = await openApp('tortoise-classic');
  await app.keys('ArrowDown');
  await app.press('move 5');
  await app.keys('Enter', 'Enter');
  expect(await app.status()).toBe('Line 3 of 26: color saddle brown');
});

test('a phone runs the first program to its end, and stops at a mistake', async () => {
  const app = await openApp('tortoise-classic', { device: 'phone', renderer: 'svg' });
  await app.button('Run all');
  await app.press('move 5');
  await app.shoot('classic');
  expect(await app.status()).toBe('Line 26 of 26: move 5');
  await app.write('move 5\nmove -5');
  expect(await app.status()).toContain('Stopped at line 2: classic Tortoise takes a whole number');
});

test('a dropped file and "Open in the studio" keep what was typed', async () => {
  const app = await openApp('tortoise');
  const program = app.page.getByRole('textbox', { name: 'Program' });
  await app.write('move 11');
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Mine');
  await app.goTo(app.page.url().replace(/#.*/, '#/tortoise-classic'));
  await expect.poll(() => app.status()).toContain('Line 0');
  await app.write('move 22');
  await app.drop({ 'other.tortoise': 'move 33' }, '.cm-content');
  await expect.poll(() => program.innerText()).toBe('move 33');
  await app.menu('Open from the library');
  await expect.poll(() => app.page.locator('dialog [data-entry-key]').count()).toBe(2);
  await app.keys('Escape');
  await app.button('Open in the studio');
  await expect.poll(() => app.status()).toContain('Finished');
  expect(await program.innerText()).toBe('move 33');
  await app.button('Programs');
  await app.page.getByRole('link', { name: /Mine/ }).click();
  await expect.poll(() => program.innerText()).toBe('move 11');
  expect((await app.download(() => app.menu('Export as SVG'))).name).toBe('Mine.svg');
});
