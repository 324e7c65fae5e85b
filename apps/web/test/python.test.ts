// Python takes seconds to start, so each test is one sitting of several programs.
import { toSavedDocument } from '@tortile/engine';
import { documentOf, pythonStudio } from '@tortile/python-studio';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { runsSweeps } from '../../../test/sweeps.ts';
import { openApp } from './app.ts';
import type { App } from './steps.ts';
import { expected } from './python.ts';

const slowly = { timeout: 90_000 };
const sitting = { timeout: 300_000 };

const textOf = async (app: App, selector: string) =>
  (await app.page.locator(`${selector}:visible`).allInnerTexts()).join('|').replace(/\s+/g, ' ').trim();
async function shows(app: App, selector: string, text: string) {
  await expect.poll(() => textOf(app, selector), slowly).toContain(text);
  await app.catchUp();
}
const says = (app: App, text: string) => shows(app, '[data-status]', text);
const editorOf = (app: App) => app.page.getByRole('textbox', { name: 'Program' });

async function run(app: App, source: string) {
  await app.write(source);
  await app.button('Run');
}

/** A point of the drawing at true size, from the board's corner. */
async function at(app: App, x: number, y: number) {
  const { width, height } = (await app.page.locator('[data-board]').boundingBox())!;
  return { x: width / 2 + x, y: height / 2 - y };
}

async function inkAt(app: App, x: number, y: number) {
  const read = (canvas: HTMLCanvasElement, { x, y }: { x: number; y: number }) =>
    canvas.getContext('2d')!.getImageData(x, y, 1, 1).data.slice(0, 3).join();
  return app.page
    .locator('main canvas')
    .first()
    .evaluate(read, await at(app, x, y));
}

const stairs = {
  'stairs.py':
    'from shapes import *\nsizes = []\nfor size in (40, 80):\n    sizes.append(size)\n    print("stair", size)\n    stair(size)\nname = "done"\n',
  'shapes.py':
    'from turtle import *\npensize(9)\ndef stair(n):\n    forward(n)\n    left(90)\n    forward(n)\n    right(90)\n',
};

test('a program from a link waits to be run, and is then stepped both ways', sitting, async () => {
  const fetched: string[] = [];
  const app = await openApp('python', {
    start: toSavedDocument(pythonStudio, documentOf(stairs)),
    prepare: async (page) => page.on('request', (request) => fetched.push(request.url())),
  });
  await app.shoot('python-idle');
  expect(await app.status()).toBe('Press Run to start the program.');
  expect([fetched.filter((url) => url.includes('pyodide')), app.page.frames().length]).toEqual([[], 1]);

  await app.page.locator('.cm-lineNumbers:visible').getByText('6', { exact: true }).click();
  await app.reload();
  // The download waits until its progress has been seen.
  const progress = app.page.locator('[data-python-progress]').waitFor();
  await app.page.route('**/*.wasm', (route) => progress.then(() => route.continue()), { times: 1 });
  await Promise.all([app.button('Run'), progress]);
  await says(app, 'Paused at the breakpoint on line 6.');
  expect(await textOf(app, '[aria-label=Variables]')).toBe('Variables sizes = [40] size = 40');
  await app.keys('F10');
  await shows(app, '[aria-label="Call stack"]', 'stair n=40 line 6 Main program');
  expect(await textOf(app, '.cm-current')).toBe('forward(n)');
  await app.button('Go to the end');
  await says(app, 'Finished in 23 steps.');
  expect(await textOf(app, '[aria-label=Variables]')).toBe("Variables sizes = [40, 80] size = 80 name = 'done'");
  expect([await textOf(app, '[data-output]'), await inkAt(app, 80, 40)]).toEqual(['stair 40 stair 80', '0,0,0']);

  await app.page.getByRole('button', { name: 'stairs.py' }).click();
  await app.page.locator('.cm-line:visible').nth(5).hover();
  await expect.poll(() => inkAt(app, 80, 40), { message: 'a call lights up its strokes' }).toBe('245,182,34');
  await app.press(await at(app, 120, 80));
  await shows(app, '[aria-label="Call stack"]', 'stair n=80');
  expect([await app.status(), await textOf(app, '.cm-current')]).toEqual(['Paused before line 6.', 'forward(n)']);
  await app.shoot('python-stepping');
  expect(await app.violations()).toEqual([]);
  await app.button('Run backwards');
  await says(app, 'Paused at the breakpoint on line 6.');
  expect([await inkAt(app, 80, 40), await inkAt(app, 20, 0)]).toEqual(['255,255,255', '0,0,0']);
  await app.button('Step back');
  expect(await textOf(app, '[data-output]')).toBe('stair 40');

  const { name, bytes } = await app.download(() => app.menu('Save its files as .zip'));
  const saved = Object.entries(unzipSync(bytes)).map(([file, content]) => [file, strFromU8(content)]);
  expect([name, Object.fromEntries(saved)]).toEqual(['stairs.zip', stairs]);

  // A dropped program is a new entry, and Python 2 runs.
  await app.drop({ 'old.py': '\ufeffimport turtle\r\nprint 7 / 2\r\nturtle.dot(50, "red")\r\n' }, '.cm-content');
  await shows(app, '.cm-content', 'print 7 / 2');
  await app.button('Run');
  await says(app, 'Finished in 3 steps. It ran as Python 2.');
  expect(await textOf(app, '[data-output]')).toBe('3');
  const svg = await app.download(() => app.menu('Export as SVG'));
  expect([svg.name, `${svg.bytes}`]).toEqual(['old.svg', expect.stringMatching(/#ff0000|#f00/)]);

  // Typing: completion, indentation and an error.
  await app.button('Programs');
  await shows(app, 'dialog [data-entry-key]', 'stairs');
  await app.shoot('python-programs');
  await app.button('New program');
  await editorOf(app).click();
  await app.keys('Control+End');
  await app.page.keyboard.type('def f():\nforw');
  await shows(app, '.cm-completionInfo', 'Moves forward');
  await app.shoot('python-completion');
  await app.page.getByRole('option').first().click();
  await app.page.keyboard.type('(9');
  await shows(app, '[data-guide]', 'forward(distance) Moves forward');
  await app.page.keyboard.type(')\nleftt(9)\n');
  await app.keys('Backspace');
  await app.page.keyboard.type('f()');
  expect((await app.saved()).document.files[0].text).toBe(
    'from turtle import *\n\ndef f():\n    forward(9)\n    leftt(9)\nf()',
  );
  await app.keys('F8');
  await shows(
    app,
    '[aria-label=Error]',
    "Line 5: NameError: name 'leftt' is not defined. Did you mean 'left'? Nothing is called leftt",
  );
  expect(await textOf(app, '.cm-lintRange-error')).toBe('leftt(9)');
  await app.shoot('python-error');
  expect(await app.violations()).toEqual([]);

  // An endless loop leaves the page free, and Stop ends it.
  await run(app, 'n = 0\nwhile True:\n    n += 1');
  await says(app, 'Running…');
  await app.write('print("edited")\nwhile True:\n    pass');
  await app.button('Pause');
  expect([await app.status(), await textOf(app, '[data-output]')]).toEqual([expect.stringContaining('Paused'), '']);
  await app.button('Run');
  await shows(app, '[data-output]', 'edited');
  await app.button('Stop');
  await says(app, 'Stopped');
  await run(app, 'import turtle\nfor n in range(130000):\n    pass\nturtle.dot(50, "blue")\nprint("past it")');
  await says(app, 'Finished. Only the first 250,000 steps are recorded.');
  expect([await textOf(app, '[data-output]'), await inkAt(app, 10, 10)]).toEqual(['past it', '0,0,255']);
  await app.button('Step back');
  await shows(app, '[aria-label=Variables]', 'n = 124998');
  expect(await inkAt(app, 10, 10)).toBe('255,255,255');
});

test('on a phone a program asks, is played, and draws what the command line does', sitting, async () => {
  const app = await openApp('python', { device: 'phone', motion: true });
  await run(
    app,
    'import turtle\nname = input("Name? ")\nprint(name * int(turtle.numinput("Echo", "Times?", 2, 1, 3)))',
  );
  await says(app, 'waiting for your answer');
  await app.page.keyboard.type('Ann\n');
  await shows(app, '[role=alertdialog]', 'Echo Times?');
  await app.shoot('python-asking');
  expect(await app.violations()).toEqual([]);
  await app.page.keyboard.type('9\n');
  await shows(app, 'form', 'too large');
  await app.button('OK');
  await says(app, 'Finished');
  expect(await textOf(app, '[data-output]')).toBe('Name? Ann AnnAnn');

  const handlers = `from turtle import *
setup(300, 300)
onscreenclick(lambda x, y: print("left" if x < 0 else "right", "high" if y > 0 else "low"))
onkeypress(lambda: print("down"), "space")
onkey(lambda: print("up"), "space")
ontimer(lambda: print("timer"), 50)
listen()
done()`;
  await run(app, handlers);
  await shows(app, '[data-output]', 'timer');
  await app.button('Programs');
  await app.keys('Escape');
  expect(await app.page.evaluate(() => document.activeElement!.ariaLabel)).toBe('Python Turtle Graphics');
  await app.page.locator('[data-board]').scrollIntoViewIfNeeded();
  await app.press(await at(app, -50, 50));
  await app.page.getByRole('button', { name: 'space key' }).tap();
  await shows(app, '[data-output]', 'timer left high down up');

  await app.button('Programs');
  await app.button('Snake');
  await app.button('Run and watch');
  await says(app, 'listening for keys');
  await app.shoot('python-snake');
  await app.keys('ArrowUp');
  await says(app, 'Finished');
  await shows(app, '[aria-label=Variables]', 'head = (0, 10)');

  const programs = [...(await expected('examples')), ...(runsSweeps ? await expected('tk') : [])];
  for (const { program, link, svg } of programs) {
    await app.goTo(app.page.url().replace(/#.*/, `#/python/${link}`));
    await shows(app, '[aria-label=Files]', program.main);
    await app.button('Go to the end');
    await says(app, 'Finished');
    expect(`${(await app.download(() => app.menu('Export as SVG'))).bytes}`, program.main).toBe(svg);
  }

  await app.button('Make a jigsaw');
  await app.page.locator('[data-page=jigsaw] [data-board]').first().waitFor();
  await app.shoot('python-jigsaw');
});

const mishaps = `import random, tkinter as tk
root = tk.Tk()
tk.Button(root, text="Divide", command=lambda: 1 / 0).pack()
canvas = tk.Canvas(root, width=99, height=60, bg="white")
canvas.pack()
canvas.bind("<Enter>", lambda event: print("over"))
canvas.bind("<Shift-Button-3>", lambda event: print("right", event.x // 10))
canvas.bind("<MouseWheel>", lambda event: print("wheel", event.delta))
root.protocol("WM_DELETE_WINDOW", lambda: (print(random.random()), root.destroy()))
root.mainloop()`;

test('a form takes typing, clicks and dialogs, has two windows, and leads back to its lines', sitting, async () => {
  const app = await openApp('python', { device: 'phone' });
  const { page } = app;
  const control = (role: Parameters<typeof page.getByRole>[0], name: string) =>
    page.getByRole(role, { name, exact: true });
  await app.button('Programs');
  await app.button('Pizza order (tkinter)');
  await app.button('Run and watch');
  await says(app, 'listening for clicks and keys');
  await control('button', 'Order').tap();
  await shows(app, '[role=alertdialog]', 'No name Please type your name first.');
  await app.button('OK');

  // A phone's keyboard presses no keys.
  const name = control('textbox', 'Your name');
  await name.tap();
  await page.keyboard.insertText('Zoë B');
  await app.keys('Backspace', 'Shift+K');
  await expect.poll(() => name.inputValue()).toBe('Zoë K');
  await control('radio', 'Large').tap();
  // Nor does a screen reader use a pointer.
  await control('checkbox', 'Olives').dispatchEvent('click');
  await shows(app, '[data-window]', 'Total: £12.25');
  await app.shoot('python-form');
  expect(await app.violations()).toEqual([]);
  await name.press('Enter');
  await shows(app, '[role=alertdialog]', 'One large pizza for Zoë K, at £12.25?');
  await app.shoot('python-dialog');
  await app.button('Yes');
  await shows(app, '[data-window]', 'Zoë K Large pizza Tomato Olives Basil £12.25');
  await app.shoot('python-windows');
  await app.button('Close Receipt');
  await control('group', 'Receipt').waitFor({ state: 'detached' });

  await app.useDevice('laptop');
  const { x, y } = (await control('button', 'Order').boundingBox())!;
  const plate = (await control('img', 'Canvas').boundingBox())!;
  await app.button('Pause');
  await page.mouse.move(x + 9, y + 9);
  await shows(app, '.cm-pointed', 'text="Order"');
  await app.shoot('python-pointing');
  await page.mouse.click(plate.x + plate.width / 2, plate.y + plate.height / 20);
  await shows(app, '[aria-label="Call stack"]', "disc x=95, y=95, radius=90, colour='#d9a05b'");

  const play = async () => {
    await control('button', 'Close tk').click();
    await says(app, 'Finished');
    return (await textOf(app, '[data-output]')).split(' ').at(-1);
  };
  await run(app, mishaps);
  await control('button', 'Divide').click();
  await says(app, 'A handler failed on line 3.');
  await control('img', 'Canvas').click({ button: 'right', modifiers: ['Shift'], position: { x: 38, y: 9 } });
  await page.mouse.wheel(0, 100);
  await shows(app, '[data-output]', 'over right 2 wheel -120');
  await app.shoot('python-handler');
  const first = await play();
  await app.button('Run');
  const second = await play();
  await app.button('Repeat the same random numbers');
  await app.button('Run');
  expect([first === second, await play()]).toEqual([false, second]);

  await app.button('Programs');
  await app.button('Bricks (tkinter)');
  await app.button('Run');
  await says(app, 'listening for keys');
  await app.keys('Space');
  await page.getByRole('img', { name: /Canvas: Score [1-9]/ }).waitFor();
  await app.shoot('python-bricks');
});
