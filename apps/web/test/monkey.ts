// Random taps, double taps, drags, keys, buttons, reloads and links on a page. MONKEY_SEED and MONKEY_STEPS change
// the run, and a failure lists the steps that led to it.
import { createRandom, type Random } from '@tortile/engine';
import { expect, onTestFailed } from 'vitest';
import type { App } from './steps.ts';
import { openPlainPage } from './profiles.ts';
import { comesToRest, controlsCatchUp } from './steady-page.ts';

const seed = process.env.MONKEY_SEED ?? '1';
export const stepCount = Number(process.env.MONKEY_STEPS ?? 12);
const keys = [
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Enter', 'Space', 'Escape', 'Backspace', 'Tab'],
  ...['Shift+Enter', 'Control+z', 'Control+y', 'PageDown', ...'aeprstvfgx123+-0'],
];
/** These games take a quick second press on purpose, as a turn of a piece or a ship. */
const takesQuickPresses = ['tetris', 'jigsaw', 'battleship', 'minesweeper'];

const isOpen = (app: App) => app.page.evaluate(() => !!document.querySelector('dialog[open], :popover-open'));

/** A tool may be busy for as long as it runs, so there the wait is bounded. A game's work is final only at rest. */
async function rest(app: App) {
  if (await app.page.evaluate(comesToRest, { selector: '[data-page]:not([data-busy])', patience: 1500 })) return;
  const isTool = await app.page.evaluate(() => !!document.querySelector('[data-status]:not([data-moves])'));
  await (isTool ? app.catchUp() : app.settle());
}

const shown = () => ({
  id: document.querySelector('[data-page]')?.getAttribute('data-page'),
  hasStatus: !!document.querySelector('[data-status]'),
  hasFailed: document.body.textContent.includes('Something went wrong'),
});

/** The centres of the elements that a finger could reach. */
async function spotsOf(app: App, selector: string) {
  if (selector.includes('data-control')) await app.page.evaluate(controlsCatchUp);
  return app.page.evaluate((selector) => {
    const scope = [...document.querySelectorAll('dialog[open], :popover-open')].at(-1) ?? document;
    return [...scope.querySelectorAll<HTMLElement>(selector)].flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = { x: x + width / 2, y: y + height / 2, name: element.dataset.control ?? element.innerText };
      return element.contains(document.elementFromPoint(spot.x, spot.y)) ? [spot] : [];
    });
  }, selector);
}

async function anySpot(app: App, random: Random, selector: string) {
  const { width, height } = app.page.viewportSize()!;
  const anywhere = { x: random.between(1, width - 1), y: random.between(100, height - 1), name: 'anywhere' };
  return random.pick(await spotsOf(app, selector)) ?? anywhere;
}

/** The page's work, without the time on its clock. Opening the menu pauses a real-time game. */
async function workOf(app: App) {
  while (await isOpen(app)) await app.page.keyboard.press('Escape');
  // A list's steps would play on, and the step on show is part of its work.
  await app.page.evaluate(() => {
    const buttons = document.querySelectorAll<HTMLElement>('[data-page=lists] main button');
    for (const button of buttons) if (button.textContent.trim() === 'Pause') button.click();
  });
  const menu = app.page.getByRole('button', { name: 'Menu', exact: true });
  await menu.click();
  await rest(app);
  // A picture that the monkey exported earlier may still be on its way.
  const save = () => app.page.locator(':popover-open').getByText('Save to a file').click();
  const { bytes } = await app.download(save, '.json');
  return { ...JSON.parse(`${bytes}`), time: undefined };
}

/** Whether the page is a game in which the second half of a double tap must play nothing. */
const isGuarded = async (app: App, id: string) =>
  !takesQuickPresses.includes(id) && (await app.page.locator('[data-moves]').count()) > 0;

/** Says whether the first tap played a move in a guarded game. If it did, the second must play none. */
async function doubleTap(app: App, random: Random, id: string, spot: { x: number; y: number; name: string }) {
  const isJudged = !/Redo/.test(spot.name) && (await isGuarded(app, id));
  const movesAtRest = async () => {
    await rest(app);
    return app.page.evaluate(() => Number(document.querySelector<HTMLElement>('[data-moves]')?.dataset.moves));
  };
  const before = await movesAtRest();
  await app.tap(spot);
  const afterOne = await movesAtRest();
  await app.quickly(120 + random.int(230));
  await app.tap(spot);
  const hasMoved = isJudged && afterOne > before;
  if (hasMoved) expect(await movesAtRest(), `a double tap on ${spot.name}`).toBe(afterOne);
  return hasMoved;
}

type Step = (app: App, random: Random, id: string) => Promise<string>;

const steps = {
  async tap(app, random) {
    const spot = await anySpot(app, random, '[data-control], label');
    await app.tap(spot);
    return spot.name;
  },
  async button(app, random) {
    const spot = await anySpot(app, random, 'button:enabled:not([popovertarget])');
    await app.tap(spot);
    return spot.name;
  },
  async doubleTap(app, random, id) {
    const spot = await anySpot(app, random, random.int(3) ? '[data-control]' : 'main button:enabled');
    await doubleTap(app, random, id, spot);
    return spot.name;
  },
  async drag(app, random) {
    const [from, to] = [await anySpot(app, random, '[data-control]'), await anySpot(app, random, '[data-control]')];
    await app.page.mouse.move(from.x, from.y);
    await app.page.mouse.down({ button: 'left' });
    await app.page.mouse.move(to.x, to.y, { steps: 2 });
    await app.page.mouse.up();
    await app.page.mouse.wheel(0, random.between(-200, 200));
    await app.page.evaluate(() => new Promise(requestAnimationFrame));
    return `${from.name} to ${to.name}`;
  },
  async keys(app, random) {
    const pressed = [1, 2, 3].map(() => random.pick(keys));
    for (const key of pressed) await app.page.keyboard.press(key);
    return pressed.join(' ');
  },
  async reload(app) {
    const before = await workOf(app);
    await rest(app);
    await app.page.reload();
    await rest(app);
    expect(await workOf(app), 'the work after a reload').toEqual(before);
    return '';
  },
  async link(app, _, id) {
    // A draft holds the model answer, so its page gives only the students' link.
    if (id === 'set-an-assignment') return 'none';
    const before = await workOf(app);
    await app.page.getByRole('button', { name: 'Menu', exact: true }).click();
    await app.page.locator(':popover-open').getByText('Share').click();
    const dialog = app.page.getByRole('dialog');
    const field = dialog.getByLabel('Link', { exact: true });
    // The first link that a page offers may be to another, as a deck's is to its game.
    for (let choice = 1; !(await field.inputValue()).includes(`#/${id}/`); choice++)
      await dialog.getByRole('radio').nth(choice).check();
    const link = await field.inputValue();
    await openPlainPage(app.page);
    await app.page.goto(link);
    await rest(app);
    expect(await workOf(app), 'the work from a link').toEqual(before);
    return '';
  },
} satisfies Record<string, Step>;

const common = ['tap', 'tap', 'tap', 'doubleTap', 'doubleTap', 'keys', 'keys', 'drag', 'button', 'button'] as const;

/** Plays on a page that is open, with a device and a theme of its own choice. Half the time it starts with no work. */
export async function letMonkeyLoose(app: App, id: string) {
  const random = createRandom(`${seed}/${id}`);
  const startsAfresh = random.int(2) === 0;
  await app.useDevice(random.pick(['phone', 'laptop'] as const));
  await app.page.emulateMedia({ colorScheme: random.pick(['light', 'dark'] as const) });
  if (startsAfresh) await app.startAfresh(id);
  // From the next reload on, it has the other renderer.
  await app.page.evaluate(() => localStorage.setItem('tortile:renderer', '"canvas"'));
  app.page.on('filechooser', () => undefined);
  app.page.on('dialog', (dialog) => void dialog.accept());
  const home = app.page.url().split('#')[0];
  const story: string[] = [];
  onTestFailed(() => console.log(`Seed ${seed}, ${id}:\n${story.join('\n')}`));

  // Few random steps are a double tap that plays a move, so a game begins with a search for one.
  for (let tries = (await isGuarded(app, id)) ? 5 : 0; tries > 0; tries--) {
    const spot = random.pick(await app.controls());
    if (!spot) break;
    story.push(`doubleTap ${spot.id}`);
    if (await doubleTap(app, random, id, { ...spot, name: spot.id })) break;
  }

  for (let count = 1; count <= stepCount; count++) {
    const name =
      count % 12 === 7 ? 'reload' : count % 12 === 0 ? random.pick(['link', 'reload'] as const) : random.pick(common);
    story.push(name);
    story[story.length - 1] += ` ${await steps[name](app, random, id)}`;
    // A tap can lead to another page, at once or after some work.
    if (app.page.url().startsWith(`${home}#`)) await rest(app);
    if (!new RegExp(`#/${id}($|[/?])`).test(app.page.url())) await app.goTo(`${home}#/${id}`);
    expect(await app.page.evaluate(shown), 'the page on show').toEqual({ id, hasStatus: true, hasFailed: false });
  }
}
