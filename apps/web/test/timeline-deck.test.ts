import { readFileSync } from 'node:fs';
import { toSavedDocument } from '@tortile/engine';
import { timelineDeck } from '@tortile/timeline';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const deckOf = (count: number, event = (index: number) => `Event ${index}x`) =>
  toSavedDocument(timelineDeck, {
    title: 'Our town',
    rows: Array.from({ length: count }, (_, index) => ({ event: event(index), year: `${1901 + index}` })),
  });
const rowsOf = async (app) => (await app.saved()).document.rows.map(({ event, year }) => `${event} ${year}`);

async function paste(app, text: string) {
  await app.button('Paste cards');
  await app.page.getByLabel('Cards, one to a line').fill(text);
  await app.button('Read them');
}

test("a deck's first link is a game, which keeps to the deck on a pupil's phone", async () => {
  const teacher = await openApp('timeline-deck', { start: deckOf(3) });
  await teacher.menu('Share a link');
  await teacher.shoot('timeline-deck-share');
  const link = await teacher.page.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toContain('#/timeline/');

  const pupil = await openApp('timeline', { device: 'phone' });
  await pupil.goTo(link);
  const events = async () => (await pupil.saved()).setup.cards.map(({ event }) => event).sort();
  await expect.poll(events).toEqual(['Event 0x', 'Event 1x', 'Event 2x']);
  for (const _ of [1, 2]) await pupil.press('gap:0');
  await pupil.button('Play again');
  expect([await pupil.ending(), await events()]).toEqual([null, ['Event 0x', 'Event 1x', 'Event 2x']]);

  for (const name of ['Built in', 'Yours (3 cards)']) {
    await pupil.reload();
    await pupil.button('New game');
    await pupil.page.getByRole('radio', { name }).check({ force: true });
    await pupil.button('Start');
    expect((await events()).includes('Event 0x')).toBe(name !== 'Built in');
  }
});

test('the columns of a file are shown, and can be chosen', async () => {
  const app = await openApp('timeline-deck', { device: 'phone' });
  const file = 'Who,Born,Died,Work\nAda,1815,1852,Notes on the engine\nAlan,1912,1954,Computable numbers';
  await app.upload('Lives.csv', file, () => app.button('Open a file'));
  await expect.poll(() => app.page.locator('dialog').innerText()).toContain('could both be the years');
  expect(await app.page.getByRole('button', { name: 'Use these cards' }).isDisabled()).toBe(true);
  await app.page.getByLabel('Years').selectOption('3');
  await app.shoot('timeline-deck-columns');
  await app.page.getByLabel('Events').selectOption('4');
  expect(await app.violations()).toEqual([]);
  await app.button('Use these cards');
  expect(await rowsOf(app)).toEqual(['Notes on the engine 1852', 'Computable numbers 1954']);

  await app.upload('deck.xlsx', readFileSync('activities/timeline/fixtures/deck.xlsx'), () =>
    app.button('Open a file'),
  );
  await expect.poll(() => app.page.locator('dialog').innerText()).toContain('"Spare" was left out');
  await app.shoot('timeline-deck-workbook');
  await app.button('Keep them too');
  expect(await app.status()).toBe('5 cards, from 44 BC to 1969.');
});

test('pasting keeps a doubtful first row, and a removed row comes back', async () => {
  const app = await openApp('timeline-deck', { start: deckOf(2) });
  await paste(app, 'Moon landing,Summer\nHastings,1066\nDomesday,1086\nMagna Carta,1215');
  await app.button('Make a new deck');
  expect(await app.page.getByLabel('Title').inputValue()).toBe('');
  expect(await app.status()).toBe('Mend 1 problem before you play or print.');
  await app.button('Remove card 1');
  await app.button('Remove card 1');
  await app.quickly();
  await app.button('Remove card 1');
  expect(await rowsOf(app)).toEqual(['Domesday 1086', 'Magna Carta 1215']);
  await app.button('Remove card 1');
  await app.page.getByRole('button', { name: 'Undo' }).last().click();
  expect(await rowsOf(app)).toEqual(['Domesday 1086', 'Magna Carta 1215']);
});

test('a new deck is typed with Enter between the fields', async () => {
  const app = await openApp('timeline-deck', { device: 'phone' });
  await app.button('New deck');
  await app.shoot('timeline-deck-blank');
  await app.page.getByLabel('Event 1').focus();
  await app.page.keyboard.type('Hastings\n1066\nCaesar dies\n44 bc\n', { delay: 1 });
  expect([await rowsOf(app), await app.status()]).toEqual([
    ['Hastings 1066', 'Caesar dies 44 bc', ' '],
    '2 cards, from 44 BC to 1066.',
  ]);
});

test("the browser's own Print gives the deck as it now is", async () => {
  const app = await openApp('timeline-deck', {
    start: deckOf(12),
    prepare: (page) => page.addInitScript('window.print = () => {}'),
  });
  await app.button('Print');
  await expect.poll(() => app.page.locator('[data-sheets] img').count()).toBe(2);
  await app.page.getByLabel('Year 1', { exact: true }).fill('1777');
  const pdf = await app.page.pdf({ path: process.env.SHOTS && `${process.env.SHOTS}/deck.pdf` });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  const printed = await app.page
    .locator('[data-sheets] svg')
    .first()
    .evaluate((svg) => svg.outerHTML);
  expect([/[>"]1777[<"]/.test(printed), /[>"]1901[<"]/.test(printed)]).toEqual([true, false]);
});

test('a long event can be read in Classic on a phone', async () => {
  const event = (index) =>
    `The council agrees, after years of argument with the ferrymen and the bishop, to build stone bridge ${index}x over the river, and to charge a toll on it`;
  const app = await openApp('timeline-deck', { start: deckOf(14, event), device: 'phone' });
  await app.shoot('timeline-deck-long');
  await app.button('Play');
  await app.button('New game');
  await app.page.getByRole('radio', { name: 'Classic' }).check({ force: true });
  await app.button('Start');
  await app.press('hand:3');
  await app.shoot('timeline-classic-long');
  await app.press('put-back:hand');
  for (const id of ['hand:4', 'line:0', 'after']) await app.press(id);
  expect((await app.saved()).actions).toMatchObject([{ card: 4 }]);
});

test('a pasted deck has no other’s title, a pasted row is a card, and removed rows come back in order', async () => {
  const app = await openApp('timeline-deck');
  const pasteIn = (label: string, text: string) =>
    app.page.getByLabel(label, { exact: true }).evaluate((field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  await pasteIn('Event 1', 'Hastings\t1066\nMagna Carta\t1215\nAgincourt\t1415\n');
  await expect.poll(() => app.status()).toMatch(/^3 cards/);
  await app.button('Add a card');
  await pasteIn('Event 4', 'Bosworth\t1485\r\n');
  for (let rows = 0; rows < 3; rows++) await app.button('Remove card 1');
  for (let rows = 0; rows < 3; rows++) await app.page.getByRole('button', { name: 'Undo' }).first().click();
  const { title, rows } = (await app.saved()).document;
  expect([title, rows.map(({ year }) => year)]).toEqual(['', ['1066', '1215', '1415', '1485']]);
});
