import { toSavedDocument } from '@tortile/engine';
import { documentOf, pythonStudio } from '@tortile/python-studio';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';

const textOf = async (app: App, selector: string) =>
  (await app.page.locator(`${selector}:visible`).allInnerTexts()).join('|').replace(/\s+/g, ' ');
const shows = (app: App, selector: string, text: string | RegExp) =>
  expect.poll(() => textOf(app, selector), { timeout: 60_000 }).toMatch(text);

const firstFree = 'def move(view):\n    square = view["moves"][0]\n    return square\n';

test('a player is measured, debugged at its mistake, played against and watched', { timeout: 400_000 }, async () => {
  const app = await openApp('python', { start: toSavedDocument(pythonStudio, documentOf({ 'mine.py': firstFree })) });
  const says = (text: string | RegExp) => shows(app, '[data-arena-says]', text);
  await shows(app, 'h2', 'A player for Tic-tac-toe');
  await app.shoot('arena-idle');

  await app.button('100 games');
  await shows(app, 'tbody tr', /^Your player .*\|Our player \d+% 0%\|Random play \d+% \d+%$/);
  expect(await app.violations()).toEqual([]);
  await app.shoot('arena-results');

  await app.page
    .getByRole('button', { name: /^Game \d+/ })
    .first()
    .click();
  await says('A mistake.');
  await app.button('Debug this move');
  await shows(app, '[data-status]', 'Paused before line 2.');
  await shows(app, '.variable', /view = \{'board': \[.*'X'/);
  await app.shoot('arena-mistake');
  await app.button('Go to the end');
  await shows(app, 'main', /move returned \d/);

  await app.button('Play against it');
  await says('Your move, as X.');
  await app.press((await app.controls())[4].id);
  await says(/O took .*top.left.*Your move/);

  await app.write('def move(view):\n    return [0, 0]\n');
  await app.page.getByLabel('Game', { exact: true }).selectOption('battleship');
  await shows(app, 'h2', 'A player for Battleship');
  await app.button('Watch');
  await says('Line 1 move returned [0, 0]. A1 has been fired at already.');
  await app.shoot('arena-fault');

  await app.page.getByLabel('Game', { exact: true }).selectOption('mastermind');
  await shows(app, 'h2', 'A player for Mastermind');
  await app.write('def move(view):\n    return [0, 0, 1, 2]\n');
  await app.button('Play against it');
  await says('Think of a code.');
  await app.press('submit');
  await says('red, red, yellow, green');
  await app.shoot('arena-against');

  await app.page.getByLabel('Game', { exact: true }).selectOption('tetris');
  await shows(app, 'h2', 'A player for Falling Blocks');
  await app.button('Start a new player');
  await shows(app, '.tab', 'tetris.py');
  await app.button('Watch');
  await says(/Move (\d\d+|9) of/);
  await app.button('Pause the game');
  await app.shoot('arena-watch');
});
