// On a small phone, one on its side, and one with large text: nothing overlaps, is cut off or scrolls sideways.
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { fixtureOf, pageIds } from './fixtures.ts';
import { layoutFaults } from './layout-faults.ts';
import { fixture, openByLink, restore, visit } from './library.ts';

const screens = [
  { width: 320, height: 568, text: 100 },
  { width: 375, height: 553, text: 100 },
  { width: 740, height: 340, text: 100 },
  { width: 375, height: 667, text: 150 },
];

async function faultsOn({ page }: App, name: string) {
  const faults: string[] = [];
  for (const { text, ...size } of screens) {
    const screen = `${size.width}x${size.height}`;
    await page.setViewportSize(size);
    await page.evaluate(async (text) => {
      document.documentElement.style.fontSize = `${text}%`;
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    }, text);
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${name} at ${screen}: ${fault}`));
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${screen}.png` });
  }
  return faults;
}

test('every page, and its form for a new game', async () => {
  const app = await openApp('', { device: 'phone' });
  const faults: string[] = [];
  for (const id of pageIds) {
    const stored = fixtureOf(id);
    await (stored ? openByLink(app, stored) : visit(app, id));
    faults.push(...(await faultsOn(app, id)));
    if (!stored?.actions) continue;
    await app.button('New game');
    faults.push(...(await faultsOn(app, `${id}-form`)));
  }
  expect(faults).toEqual([]);
}, 400_000);

test('the pages about the whole box, and the dialog of an entry with a long name', async () => {
  const app = await openApp('', { device: 'phone' });
  const backup = fixture('backup-3');
  await restore(app, backup);
  const faults: string[] = [];
  for (const address of ['', 'today?day=2027-01-01', 'statistics', 'check-my-work', 'library']) {
    await visit(app, address);
    faults.push(...(await faultsOn(app, address.split('?')[0] || 'home')));
  }
  await app.button(`Rename, copy, export or delete ${backup.entries[0].title}`);
  expect([...faults, ...(await faultsOn(app, 'entry'))]).toEqual([]);

  // The check itself sees each kind of fault.
  await app.page.locator('dialog form').evaluate((form) => {
    form.querySelector('input')!.style.width = '600px';
    form.querySelector('button')!.style.cssText = 'width: 20px; padding: 0';
  });
  expect(await app.page.evaluate(layoutFaults)).toEqual(
    expect.arrayContaining([
      'dialog is too wide',
      'span "Rename" is cut off',
      expect.stringMatching(/input.*overlaps/),
    ]),
  );
});
