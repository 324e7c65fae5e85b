// What every page must do in a browser other than Chromium: load, take a move, reload and export.
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { pageIds } from '../../apps/web/test/fixtures.ts';
import type { Driver } from './drivers.ts';
import { testPython } from './python.ts';
import { Tab } from './tab.ts';

type Move = (tab: Tab) => Promise<unknown>;
const keys =
  (...pressed: string[]): Move =>
  (tab) =>
    tab.keys(...pressed);
const control =
  (id: string): Move =>
  (tab) =>
    tab.click(`[data-control^="${id}"]`);
const button =
  (name: string): Move =>
  (tab) =>
    tab.click('button', name);
const typing =
  (field: string, ...pressed: string[]): Move =>
  (tab) =>
    tab.click(field).then(() => tab.keys(...pressed));

/** A first move or edit on each page. A page that is added needs one too. */
const moves: Record<string, Move> = {
  adventure: typing('[data-entry]', ...'look', 'Enter'),
  bagels: keys(...'123', 'Enter'),
  battleship: control('ready'),
  boggle: (tab) => tab.keys('Enter').then(() => tab.click('button', 'Finish')),
  'dots-and-boxes': control('line-'),
  grapher: typing('.side input', ...'+1'),
  jigsaw: button('Gather'),
  'jigsaw-attempts': button('Solve'),
  lists: button('Next'),
  'mark-a-class': async (tab) => {
    await tab.click('button', 'Try the example class');
    await tab.until('the marking to begin', () => !!document.querySelector('.room progress'));
    await tab.click('button', 'Cancel');
  },
  mastermind: keys(...'1122', 'Enter'),
  minesweeper: control('cell-'),
  python: typing('.cm-line', '#'),
  qubic: control('cell-'),
  scrabble: control('reveal'),
  'set-an-assignment': button('Write one here'),
  tetris: keys('Enter', ' ', 'p'),
  'tic-tac-toe': control('cell-'),
  timeline: control('gap:'),
  'timeline-deck': typing('.side input', 'x'),
  tortoise: typing('.side input', 'x'),
  'tortoise-classic': typing('.cm-line', '#'),
};

export function testEveryPage(start: () => Promise<Driver>) {
  let tab: Tab;
  const work = async () => {
    const { setup, actions, document } = JSON.parse(await tab.download('Save to a file'));
    return { setup, actions, document };
  };

  beforeAll(async () => {
    tab = new Tab(await start());
    await tab.driver.goTo(inject('site'));
    await tab.settle();
  }, 300_000);
  afterAll(() => tab?.driver.close());

  test.each(pageIds)('%s loads, takes a move, reloads and exports', async (id) => {
    await tab.visit(id);
    const before = await work();
    await moves[id](tab);
    await expect.poll(work, { message: 'the move is played' }).not.toEqual(before);
    await tab.settle();
    const after = await work();
    expect(await tab.problems()).toEqual([]);
    await tab.reload();
    expect(await work()).toEqual(after);
    expect(await tab.download('Export as PNG'), 'the colours in the PNG').toBeGreaterThan(3);
    expect(await tab.download('Export as SVG')).toMatch(/^<svg.*<\/svg>\n$/s);
    expect(await tab.problems()).toEqual([]);
  });

  if (pageIds.includes('python')) testPython(() => tab);

  test('a click on the backdrop closes a dialog', async () => {
    await tab.visit('tic-tac-toe');
    await tab.click('button', 'Help');
    await tab.until('the dialog', () => !!document.querySelector('dialog[open]'));
    await tab.driver.click(8, 400);
    await tab.until('the dialog to close', () => !document.querySelector('dialog[open]'));
  });

  test('the library shows thumbnails, and the other pages of the box load', async () => {
    await tab.visit('library');
    await tab.until('a thumbnail', () => document.querySelector('[data-entry-key] img')?.naturalWidth > 0);
    for (const id of ['today', 'statistics']) await tab.visit(id);
    expect(await tab.problems()).toEqual([]);
  });
}
