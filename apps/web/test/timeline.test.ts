import { startSession, toSave } from '@tortile/engine';
import { timeline } from '@tortile/timeline';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const cards = [
  { event: 'Magna Carta is sealed', year: 1215, topic: 'society' },
  { event: 'Armstrong walks on the Moon', year: 1969, topic: 'journeys' },
  { event: 'Caesar is stabbed', year: -44, topic: 'rulers' },
  { event: 'Newton publishes the Principia', year: 1687, topic: 'science' },
];
const dealt = (mode: 'daily' | 'classic') =>
  toSave(startSession(timeline, { mode, name: '2027-01-05', players: 1, cards }));

test('a daily game by keyboard, with its result and its review', async () => {
  const app = await openApp('timeline', { start: dealt('daily') });
  for (const gap of [1, 0, 3]) await app.pressByKeys(`gap:${gap}`);
  expect(await app.status()).toContain('Missed: it was 1687. Timeline complete, with 2 points.');
  await app.button('Review');
  expect(await app.page.getByText('Newton publishes the Principia: 1687, not after 1969.').isVisible()).toBe(true);
  await app.shoot('timeline-end');
  await app.button('Result');
  expect(await app.page.getByLabel('Result to share').inputValue()).toBe(
    'Tortile Timeline, 2027-01-05: 2/3, best streak 2\n✅✅❌',
  );
});

test('a game by touch, dragging and tapping', async () => {
  const app = await openApp('timeline', { start: dealt('daily'), device: 'phone' });
  await app.drag({ x: 190, y: 100 }, 'gap:1');
  await app.press('gap:0');
  await app.shoot('timeline');
  await app.drag({ x: 190, y: 100 }, 'gap:2');
  expect([await app.ending(), await app.status()]).toEqual(['won', expect.stringContaining('3 points')]);
});

test.each(['laptop', 'phone'] as const)('a classic game on a %s', async (device) => {
  const app = await openApp('timeline', { start: dealt('classic'), device });
  const tries = [
    [1, 'before'],
    [1, 'after'],
    [2, 'before'],
    [3, 'after'],
  ] as const;
  for (const [card, side] of tries) {
    for (const id of [`hand:${card}`, 'line:0']) await (app.isTouch ? app.press(id) : app.pressByKeys(id));
    if (card === 2 && app.isTouch) await app.shoot('timeline-classic');
    await (app.isTouch ? app.press(side) : app.keys(side === 'before' ? 'ArrowLeft' : 'ArrowRight'));
  }
  expect([await app.ending(), await app.status()]).toEqual(['won', expect.stringContaining('2 points')]);
  await app.keys('r');
  expect([await app.ending(), (await app.controls()).length]).toEqual([null, 4]);
});

test('the form starts a party on one topic', async () => {
  const app = await openApp('timeline');
  await app.button('New game');
  await app.page.getByRole('radio', { name: 'Party' }).check({ force: true });
  await app.button('Sport');
  await app.shoot('timeline-options');
  await app.button('Start');
  await app.press('gap:0');
  expect(await app.status()).toContain('Player 2, place');
  expect((await app.saved()).setup).toMatchObject({ name: 'Sport, medium', players: 2 });
});

test("a teacher's deck is read, mended, printed and played", async () => {
  const app = await openApp('timeline-deck', { prepare: (page) => page.addInitScript('window.print = () => {}') });
  const file = Buffer.from(
    'Our town\r\nYear;Event\r\n1066;<b>Castle</b> built\r\nlong ago;Café opens\r\n1850;Railway of 1850',
    'latin1',
  );
  await app.upload('town.csv', file, () => app.button('Open a file'));
  const asking = app.page.getByRole('dialog', { name: 'Does this read correctly?' });
  await asking.getByText('long ago;Café opens').waitFor();
  expect(await app.violations()).toEqual([]);
  await asking.getByLabel('Encoding').selectOption('windows-1251');
  await asking.getByText('long ago;Cafй opens').waitFor();
  await asking.getByLabel('Encoding').selectOption('windows-1252');
  await asking.getByRole('button', { name: 'Open' }).click();
  await expect.poll(() => app.status()).toBe('Mend 1 problem before you play or print.');
  await app.shoot('timeline-deck');
  expect(await app.violations()).toEqual([]);
  await app.page.getByLabel('Year 2').fill('c. 1700');
  await app.reload();
  expect(await app.status()).toBe('3 cards, from 1066 to 1850. 1 warning.');
  await app.button('Print');
  await expect.poll(() => app.page.locator('[data-sheets] img').count()).toBe(1);
  await app.page.emulateMedia({ media: 'print' });
  expect(await app.page.getByAltText('Sheet 1').isVisible()).toBe(true);
  await app.page.emulateMedia({ media: 'screen' });
  await app.button('Play');
  for (const _ of [1, 2]) await app.press('gap:0');
  await app.button('Play again');
  const events = (await app.saved()).setup.cards.map(({ event }: { event: string }) => event);
  expect(events.sort()).toEqual(['<b>Castle</b> built', 'Café opens', 'Railway of 1850']);
});

test('a placed card tells its story, and the next game deals other cards first', async () => {
  const app = await openApp('timeline', { device: 'phone' });
  await app.button('New game');
  await app.button('Games and toys');
  await app.button('Start');
  const met: string[] = [];
  for (let game = 0; game < 3; game++) {
    const { cards } = (await app.saved()).setup;
    // All but a few of the topic's cards are dealt, so only the order can keep them from coming again.
    expect(cards.slice(0, 90).filter(({ event }) => met.includes(event))).toEqual([]);
    await app.press('gap:0');
    met.push(...cards.slice(0, 3).map(({ event }) => event));
    const link = app.page.locator('[data-background] a');
    expect(await link.getAttribute('aria-label')).toContain(cards[1].event);
    await app.press('laid:0');
    expect(await link.getAttribute('aria-label')).toContain(cards[0].event);
    expect(await link.getAttribute('href')).toMatch(/^https:\/\/en\.wikipedia\.org\/wiki\/./);
    if (game === 0) await app.shoot('timeline-story');
    await app.button('New game');
    await app.button('Start');
  }
});
