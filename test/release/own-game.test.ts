// Follows docs/your-own-game.md from an empty folder, and then plays its game and four of Tortile's in plain pages.
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import axe from 'axe-core';
import { type Browser, chromium, type Locator } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../apps/web/test/site.ts';
import { chromiumOptions, usesChromium } from '../chromium.ts';
import { nextPressAfter, useInputClock } from '../input-clock.ts';
import { emptyProject, run } from './outside.ts';
import { codeBlocks } from './packages.ts';

const guide = 'docs/your-own-game.md';
const parent = emptyProject();
const folder = parent.path('four');
// Even from its cache, turbo writes each package's dist/ again, while other tests read it. So here it only plans.
const dryTurbo = parent.path('dry-turbo');
const shell = (cwd: string, script: string) =>
  run(cwd, 'sh', '-ec', `export npm_config_prefer_offline=true TURBO_BINARY_PATH='${dryTurbo}'\n${script}`);
const poll = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 60_000 });

const together = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Five games</title>
<main style="display:grid;grid-template:500px 500px/1fr 1fr 1fr;gap:12px">
  <div id="jigsaw"></div><div id="tetris"></div><div id="minesweeper"></div><div id="grapher"></div><div id="four"></div>
  <div><h1>Five games</h1><input aria-label="Notes"></div>
</main>
<script type="module">
  import { hitTest } from '@tortile/core';
  import { grapher } from '@tortile/grapher';
  import { mount } from '@tortile/host';
  import { jigsaw } from '@tortile/jigsaw';
  import { minesweeper } from '@tortile/minesweeper';
  import { tetris } from '@tortile/tetris';
  import { four } from './four.ts';
  const worker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  window.games = {
    jigsaw: mount(jigsaw, '#jigsaw', { options: { pieces: 12 }, seed: 'a' }),
    tetris: mount(tetris, '#tetris', { theme: 'dark' }),
    minesweeper: mount(minesweeper, '#minesweeper', { options: { mode: 'no-guess' }, seed: 'a', renderer: 'svg' }),
    grapher: mount(grapher, '#grapher'),
    four: mount(four, '#four', { worker }),
  };
  window.findPiece = () => {
    const { activity, seen } = games.jigsaw.match;
    const scene = activity.view(seen, games.jigsaw.match.frame());
    const isPiece = (x, y) => [-3, 3].every((d) => /^piece/.test(hitTest(scene, { x: x + d, y: y + d })));
    for (let y = 10; y < scene.height; y += 10) for (let x = 10; x < scene.width; x += 10) if (isPiece(x, y)) return { x, y };
  };
</script>`;

beforeAll(async () => {
  symlinkSync(resolve('.'), parent.path('tortile'));
  writeFileSync(dryTurbo, '#!/bin/sh\nunset TURBO_BINARY_PATH\nexec turbo "$@" --dry', { mode: 0o755 });
  const [install, build, draw] = codeBlocks(guide, 'sh');
  await shell(parent.folder, install);
  for (const [, name, text] of readFileSync(guide, 'utf8').matchAll(/this in\s`(.+?)`:\n\n```\w+\n(.*?)^```/gms)) {
    writeFileSync(`${folder}/${name}`, text);
  }
  await shell(folder, `${build}${draw} mv dist guide`);

  await shell(folder, 'node ../tortile/scripts/add-packages.mjs jigsaw tetris minesweeper grapher');
  writeFileSync(`${folder}/together.html`, together);
  writeFileSync(`${folder}/index.html`, codeBlocks('packages/host/README.md', 'html')[0]);
  writeFileSync(
    `${folder}/vite.config.js`,
    "export default { build: { rolldownOptions: { input: ['index.html', 'together.html'] } } };",
  );
  await shell(folder, build);
});

test('the guide ends with a PNG', () => {
  const png = readFileSync(`${folder}/four.png`);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([700, 600]);
});

test('the installer names the packages that there are', async () => {
  await expect(shell(folder, 'node ../tortile/scripts/add-packages.mjs hots')).rejects.toThrow(
    /no package "hots". Choose from: .*host/,
  );
});

describe.runIf(usesChromium)('in a browser', () => {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serveFolder>>;
  beforeAll(async () => void ([site, browser] = [await serveFolder(folder), await chromium.launch(chromiumOptions())]));
  afterAll(() => Promise.all([browser.close(), site.close()]));

  async function open(path: string) {
    const context = await browser.newContext({ viewport: { width: 1500, height: 1030 }, reducedMotion: 'reduce' });
    await useInputClock(context);
    // A game's seeds come from here, so the computer makes the same moves each time.
    await context.addInitScript('crypto.getRandomValues = (values) => values.fill(112)');
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(`${error.error().stack}`));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(site.url + path);
    const shoot = (name: string) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
    return { page, shoot };
  }

  const statusOf = (game: Locator) => game.getByRole('status').innerText();
  const button = (game: Locator, name: string) => game.getByRole('button', { name, exact: true });
  const control = (game: Locator, id: string) => game.locator(`[data-control="${id}"]`);

  test('the guide’s game is played to its end, and outlives a reload', async () => {
    const { page, shoot } = await open('guide/index.html');
    const game = page.locator('#game');
    const discsIn = async (col: number) =>
      (await control(game, `${col}`).getAttribute('aria-label')).match(/yours|theirs/g)?.length ?? 0;
    // Filling the columns from the left is no way to win.
    for (let col = 0; !/four in a row/i.test(await statusOf(game));) {
      while ((await discsIn(col)) === 6) col++;
      const before = await discsIn(col);
      await control(game, `${col}`).click();
      // Until the move is drawn, the status is that of the turn before.
      await poll(() => discsIn(col)).toBeGreaterThan(before);
      await poll(() => statusOf(game)).not.toMatch(/thinking/);
    }
    await shoot('own-game');
    await page.reload();
    await poll(() => statusOf(game)).toMatch(/The computer has four in a row/);
    await button(game, 'Play again').click();
    await button(game, 'Hint').click();
    await poll(() => statusOf(game)).toMatch(/Your move.*trial games/s);

    const damaged = JSON.stringify({ ...JSON.parse(await page.evaluate('localStorage.four')), actions: [{ col: 9 }] });
    await page.evaluate((save) => localStorage.setItem('four', save), damaged);
    await page.reload();
    await poll(() => statusOf(game)).toMatch(/This save is damaged/);
    await shoot('unopened');
    await button(game, 'New game').click();
    await poll(() => statusOf(game)).toMatch(/Your move/);
    const [download] = await Promise.all([page.waitForEvent('download'), button(game, 'Download old save').click()]);
    expect([readFileSync(await download.path(), 'utf8'), await page.evaluate('localStorage["four-unopened"]')]).toEqual(
      [damaged, damaged],
    );
  });

  test('the README’s five lines make a game', async () => {
    const game = (await open('dist/index.html')).page.locator('#game');
    await control(game, 'cell-255').click();
    await poll(() => game.getByRole('timer').innerText()).toMatch(/0:0[1-9]/);
  });

  test('five share a page, and none takes another’s keys', async () => {
    const { page, shoot } = await open('dist/together.html');
    const [jigsaw, tetris, minesweeper, grapher, four] = ['jigsaw', 'tetris', 'minesweeper', 'grapher', 'four'].map(
      (id) => page.locator(`#${id}`),
    );
    const read = (script: string) => page.evaluate(script);
    const moves = (id: string) => read(`games.${id}.save().actions`);

    await read('Promise.all(Object.values(games).map((game) => game.ready))');
    await jigsaw.locator('[data-board]').waitFor();
    await jigsaw.locator('[data-board]').hover({ position: await read('findPiece()') });
    await page.mouse.down();
    await page.mouse.move(250, 200, { steps: 3 });
    await page.mouse.up();
    expect(await moves('jigsaw')).toHaveLength(1);

    await tetris.locator('[data-board]').click();
    for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key);
    await nextPressAfter(page, 120);
    await page.keyboard.press('Space');
    expect(await read('games.tetris.state.placed')).toBe(2);

    await page.getByLabel('Notes').pressSequentially('p r ');
    await button(tetris, 'Resume').waitFor();
    const tetrisMoves = await moves('tetris');

    await read('games.minesweeper.on("end", (result) => (window.result = result)); 0');
    while (!(await read('games.minesweeper.status.ending'))) {
      const { cell } = await read('games.minesweeper.match.activity.hint(games.minesweeper.match.seen).action');
      await control(minesweeper, `cell-${cell}`).click();
    }
    expect(await read('window.result')).toMatchObject({ status: { ending: 'won' }, isRanked: true });

    await grapher.getByLabel('f(x) =').fill('3*x**2');
    await poll(() => statusOf(grapher)).toMatch(/points: about (7\.[89]|8\.[01])/);
    await grapher.getByLabel('f(x) =').fill('sni(x)');
    await poll(() => statusOf(grapher)).toMatch(/Did you mean "sin"/);
    await grapher.getByLabel('f(x) =').fill('sin(x)');

    await four.locator('[data-board]').focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await poll(() => moves('four')).toEqual([{ col: 1 }, { col: expect.any(Number) }]);
    const saved = JSON.stringify(await read('games.four.save()'));
    await page.keyboard.press('Control+z');
    expect([await moves('four'), await moves('tetris')]).toEqual([[], tetrisMoves]);
    await button(four, 'Redo').click();
    expect(await moves('four')).toHaveLength(2);
    expect(await moves('jigsaw')).toHaveLength(1);

    await expect(read(`games.jigsaw.load(${saved})`)).rejects.toThrow(/saved by "four-in-a-row"/);
    await read(`games.four.load(${saved})`);
    await button(four, 'New game').click();
    await poll(() => moves('four')).toEqual([]);
    await button(four, 'Undo').click();
    expect(await moves('four')).toHaveLength(2);
    await shoot('five-games');

    await read(`${axe.source}; 0`);
    expect(
      await read('axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))'),
    ).toEqual([]);
    await read('Object.values(games).forEach((game) => game.unmount())');
    expect(await page.locator('.tortile').count()).toBe(0);
    await poll(async () => page.workers().length).toBe(0);
  });
});
