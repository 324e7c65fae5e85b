// Every page of the tests takes it to be noon on 10 March 2027.
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { backUp, fixture, restore, visit, withMoves } from './library.ts';

const passHours = (app: App, hours: number) =>
  app.page.evaluate((hours) => void (window.clockShift += hours * 3_600_000), hours);
const tile = (app: App, id: string) => app.page.locator(`[data-daily=${id}]`);
const backupOf = (results: object[]) => ({
  format: 'tortile-backup',
  version: 2,
  entries: [],
  results,
  preferences: {},
});

test('everyone gets the same five games, whatever their screen, options and word list', async () => {
  const [one, other] = [await openApp(''), await openApp('', { device: 'phone' })];
  await one.shoot('home-first');
  await restore(other, {
    format: 'tortile-backup',
    version: 1,
    pages: [],
    preferences: { 'options:minesweeper': '{"level":"expert"}', 'options:boggle': '{"size":5}' },
    words: { name: 'mine.txt', lines: 'tea\ntoe' },
  });
  const dealt = async (app: App, id: string) => {
    await visit(app, '');
    await tile(app, id).click();
    if (id === 'jigsaw') await app.page.getByRole('button', { name: 'Medium' }).click();
    await app.settle(id);
    return (await app.saved()).setup;
  };
  for (const id of ['jigsaw', 'timeline', 'boggle', 'minesweeper', 'mastermind']) {
    const [mine, theirs] = await Promise.all([dealt(one, id), dealt(other, id)]);
    // The pieces are laid out to suit the screen, but the picture and the cut are the same.
    const shared = (setup) => (id === 'jigsaw' ? [setup.artwork, setup.cut] : setup);
    expect(shared(theirs), id).toEqual(shared(mine));
    if (id === 'minesweeper') expect(mine).toMatchObject({ mode: 'no-guess', mines: 40 });
  }
  const today = (await one.saved()).setup;
  await visit(one, 'mastermind?day=2027-03-09');
  expect((await one.saved()).setup).not.toEqual(today);
  await visit(one, 'mastermind?day=2027-04-01');
  await one.page.getByText('There is no daily game for that day').waitFor();
});

test('only the first try counts, and it joins a streak and a result to share', async () => {
  const app = await openApp('');
  const earlier = (day: string, date: string) => {
    const about = { activity: 'boggle', level: '4×4', ending: 'finished', time: 1, counts: true };
    return { key: `daily:boggle:${day}`, day, date, ...about };
  };
  // The 7th was caught up a day late.
  await restore(
    app,
    backupOf([
      earlier('2027-03-07', '2027-03-08'),
      earlier('2027-03-08', '2027-03-08'),
      earlier('2027-03-09', '2027-03-09'),
    ]),
  );
  await visit(app, 'mastermind?day=2027-03-10');
  const code = (await app.saved()).setup.secret.map((colour) => `${colour + 1}`);
  const wrong = [code[0] === '1' ? '2' : '1', ...code.slice(1)];
  const guess = async (keys: string[]) => {
    await app.keys(...keys, 'Enter');
  };
  await guess(wrong);
  await guess(code);
  expect(await app.status()).toContain('New best');
  await app.keys('Control+z', 'Control+z');
  await guess(code);
  expect(await app.status()).toMatch(/^You cracked the code in 1 guess\.(?! New best)/);

  await visit(app, '');
  await expect.poll(() => tile(app, 'mastermind').innerText()).toMatch(/2 guesses/);
  await app.page.getByText('Streak: 3').waitFor();
  await visit(app, 'today');
  await app.shoot('today');
  expect(await app.violations()).toEqual([]);
  expect((await app.page.getByLabel('Result to share').inputValue()).split('\n')).toEqual([
    'Tortile, 10 Mar 2027 (3 days in a row)',
    '⬜ Jigsaw',
    '⬜ Timeline',
    '⬜ Boggle',
    '⬜ Minesweeper',
    '✅ Mastermind: 2 guesses',
    expect.stringMatching(/#\/today\?day=2027-03-10$/),
  ]);
  await app.button('7 March: 1 of 5 finished');
  expect(await tile(app, 'jigsaw').getAttribute('href')).toBe('#/jigsaw?day=2027-03-07');
});

test('Today follows midnight, and a daily is the same game from a link, after a restore and once deleted', async () => {
  const [app, friend] = [await openApp('today'), await openApp('', { device: 'phone' })];
  await passHours(app, 12);
  await app.page.getByRole('heading', { name: 'Thursday, 11 March 2027' }).waitFor();
  await passHours(app, -12);

  await visit(app, 'mastermind?day=2027-03-10');
  const { secret } = (await app.saved()).setup;
  await app.menu('Share a link');
  await friend.goTo(await app.page.getByLabel('Link', { exact: true }).inputValue());
  await friend.page.getByText('Daily of 10 Mar 2027.').waitFor();
  await friend.keys(...secret.map((colour) => `${colour + 1}`), 'Enter');
  await visit(friend, '');
  await tile(friend, 'mastermind').getByText('1 guess').waitFor();
  await tile(friend, 'jigsaw').locator('img').waitFor();

  // Each screen lays the pieces out in its own way, so the restore leaves two puzzles.
  for (const player of [app, friend]) {
    await visit(player, '');
    await tile(player, 'jigsaw').click();
    await player.page.getByRole('button', { name: 'Small' }).click();
    await player.settle();
  }
  await app.keys('Enter', 'Enter', 'ArrowUp', 'Enter');
  await restore(friend, await backUp(app));
  await visit(friend, 'jigsaw?day=2027-03-10');
  expect([await friend.moves(), (await friend.saved()).setup.places.length]).toEqual([1, 3 * 24]);

  await visit(app, '');
  await tile(app, 'jigsaw').getByText('In progress').waitFor();
  expect(await app.page.locator('[data-entry-key]').count(), 'Mastermind was only looked at').toBe(1);
  await app.page.getByRole('button', { name: /^Rename, copy, export or delete (?!Jigsaw)/ }).click();
  await app.button('Delete');
  await tile(app, 'jigsaw').getByText('A new picture').waitFor();
});

test('a daily that is dealt from Timeline’s own form is the one under Today', async () => {
  const app = await openApp('timeline');
  for (const name of ['Daily', 'Start']) await app.button(name);
  await app.press('gap:0');
  await visit(app, '');
  await tile(app, 'timeline').getByText('In progress').click();
  await app.page.getByText('Daily of 10 Mar 2027.').waitFor();
  expect((await app.saved()).actions).toHaveLength(1);
});

test('statistics count each game once, by level, with a chart', async () => {
  const app = await openApp('tic-tac-toe', { start: withMoves(0, 3, 1, 4) });
  await app.press('cell-2');
  await app.keys('Control+z');
  await app.press('cell-2');
  await app.menu('Statistics');
  expect(await app.page.locator('[data-level] dl').innerText()).toMatch(/^Games\s+1\b/);

  const seconds = [95, 0, 81, 62, 0, 70, 44, 58];
  const results = seconds.map((value, time) => ({
    ...{ key: `m${time}`, activity: 'minesweeper', level: 'Beginner', date: '2027-03-01', time, counts: true },
    ending: value ? 'won' : 'lost',
    ...(value && {
      achievement: {
        kind: 'Beginner',
        value: value * 1000,
        better: 'lower',
        text: `${Math.floor(value / 60)}:${`${value % 60}`.padStart(2, '0')}.0`,
      },
    }),
  }));
  await restore(app, backupOf(results));
  await visit(app, 'statistics');
  const level = app.page.locator('[data-level=Beginner]');
  expect((await level.locator('dl').innerText()).replace(/\s+/g, ' ').trim()).toBe(
    'Games 8 Wins 6 75% Streak 3 longest 3 Best 0:44.0 Average 1:08',
  );
  expect(await level.getByRole('img').getAttribute('aria-label')).toMatch(/^The last 8 games: 1:35\.0, lost, 1:21\.0/);
  await restore(app, fixture('backup-3'));
  await visit(app, 'statistics');
  expect(await app.page.getByRole('row', { name: '3BV a second' }).innerText()).toMatch(/0\.95\s+1\.10/);
  await app.shoot('statistics');
  expect(await app.violations()).toEqual([]);
});
