// What every page must do, whatever is on it. Each is visited once, for all of it.
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import { fixtureOf, pageIds } from './fixtures.ts';
import { letMonkeyLoose, stepCount } from './monkey.ts';

const visit = { timeout: 240_000 + stepCount * 3000 };

test('axe notices a fault', async () => {
  const app = await openApp('');
  await app.page.evaluate(() => void document.querySelector('main')!.append(document.createElement('button')));
  expect(await app.violations()).toEqual([expect.stringMatching(/^button-name/)]);
});

test.each(pageIds)(
  '%s opens its stored file, fits both screens, passes axe and survives a monkey',
  visit,
  async (id) => {
    const start = fixtureOf(id);
    expect(start, 'the stored file').toBeDefined();
    // axe takes long to walk the thousands of shapes in a jigsaw's picture, and those pages try SVG in their own tests.
    const renderer = id.startsWith('jigsaw') ? 'canvas' : 'svg';
    const app = await openApp(id, { start, device: 'phone', renderer, theme: 'dark' });
    const overflow = () =>
      app.page.evaluate(() =>
        ['html', 'main'].map((name) => document.querySelector(name)!).some((box) => box.scrollWidth > box.clientWidth),
      );
    expect(await app.page.locator('[data-notice], main > [role=alert]').allInnerTexts()).toEqual([]);
    expect(await app.status()).not.toBe('');
    expect([await overflow(), await app.violations()]).toEqual([false, []]);

    await app.page.emulateMedia({ colorScheme: 'light' });
    await app.resize({ width: 1280, height: 800 });
    await app.shoot(`page-${id}`);
    expect([await overflow(), await app.violations()]).toEqual([false, []]);
    for (const name of ['Help', ...(start.actions ? ['New game'] : [])]) {
      await app.button(name);
      await app.shoot(`dialog-${id}-${name[0]}`);
      expect(await app.violations(), name).toEqual([]);
      await app.keys('Escape');
    }
    const { bytes } = await app.download(() => app.menu('Export as SVG'));
    expect(`${bytes}`).toMatch(/^<svg.*<\/svg>\n$/s);

    await letMonkeyLoose(app, id);
  },
);
