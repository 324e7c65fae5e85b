// Programs that reach Tk through a course's library. The libraries here are ours, in the manner of the real ones.
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { chooseMain, type RunOptions, textsOf } from '../index.ts';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const libraries = Object.fromEntries(
  ['graphics.py', 'cmu_112_graphics.py'].map((name) => [
    name,
    readFileSync(new URL(`../../../../test/fixtures/tkinter/libraries/${name}`, import.meta.url), 'utf8'),
  ]),
);
const run = (source: string, options: RunOptions = {}, files: Record<string, string> = libraries) =>
  sandbox.run({ main: 'a.py', files: { ...files, 'a.py': source } }, { limits: { seconds: 60 }, ...options });

describe('graphics.py', () => {
  const dots = `from graphics import *
window = GraphWin("Dots")
for colour in ["red", "gren"]:
    x, y = window.getMouse()
    Circle(x, y, 5, colour).draw(window)`;

  test("waits for clicks, and its lines and errors are the student's", async () => {
    const { drawing, error, imports } = await run(dots, { script: 'click 20,30; click 50,50' });
    expect(drawing.items).toMatchObject([{ type: 'oval', coords: [15, 25, 25, 35], line: 5 }]);
    expect(drawing.items[0].file).toBeUndefined();
    expect(error).toMatchObject({ type: 'TclError', file: 'a.py', line: 5, stack: [{ line: 5 }] });
    expect(imports.map(({ module }) => module)).toEqual(['graphics']);
  });

  test('with no script, a wait for a click is no error', async () => {
    const source = 'from graphics import *\nw = GraphWin()\nCircle(9, 9, 5, "red").draw(w)\nw.getMouse()';
    expect(await run(source)).toMatchObject({ error: null, drawing: { items: [{ type: 'oval' }] } });
  });

  test("a student's own file of that name is the student's", async () => {
    const own =
      'import tkinter\ndef spin():\n    root = tkinter.Tk()\n    root.bind("a", lambda e: 1 / 0)\n    while True: root.update()';
    const { error } = await run('import graphics\ngraphics.spin()', { script: 'key a' }, { 'graphics.py': own });
    expect(error).toMatchObject({ type: 'ZeroDivisionError', file: 'graphics.py', line: 4 });
  });
});

describe('cmu_112_graphics', () => {
  const counter = `from cmu_112_graphics import *
def appStarted(app): app.count = 0
def keyPressed(app, event): app.count += {"a": 1}[event.key]
def redrawAll(app, canvas):
    canvas.create_text(50, 50, text=app.count)
    if app.count == 3: app.count = 0
runApp(width=100, height=100)
print("closed")`;

  test('an error that it catches is still an error', async () => {
    const { drawing, errors, dialogs } = await run(counter, { script: 'key a 2; key b' });
    expect(drawing.items).toMatchObject([
      { type: 'rectangle', line: 7 },
      { text: '2', line: 5 },
    ]);
    expect(errors).toMatchObject([{ type: 'KeyError', file: 'a.py', line: 3 }]);
    expect(dialogs).toHaveLength(1);
  });

  test('a fault that it finds in a function is placed at that function', async () => {
    expect((await run(counter, { script: 'key a 3' })).error).toMatchObject({
      message: expect.stringMatching(/MVC/),
      line: 4,
    });
    const { error } = await run(counter.replace('(app, event)', '(app)'), { script: 'key a' });
    expect(error).toMatchObject({ type: 'TypeError', line: 3 });
  });

  test('os._exit ends the program at once, and keeps its picture', async () => {
    const result = await run(counter, { script: 'key a; down Control_L; key x; up Control_L; key a' });
    expect(result).toMatchObject({ error: null, output: '' });
    expect(textsOf(result.drawing)).toEqual(['1']);
  });

  test('is not chosen as the file to run, though it defines what is wanted', () => {
    const files = Object.entries({ 'a.py': 'def keyPressed(app, event): pass', ...libraries });
    const choice = chooseMain(
      files.map(([name, text]) => ({ name, text })),
      { defines: ['keyPressed', 'redrawAll'] },
    );
    expect(choice?.programs.map(({ name }) => name)).toEqual(['a.py']);
    expect(choice?.main.name).toBe('a.py');
  });
});

test.each([
  ['graphics', {}, /^graphics\.py is a library that the course hands out/],
  ['cmu_112_graphics', {}, /Put a copy beside the program/],
  ['cmu_graphics', { 'cmu_graphics/__init__.py': 'import pygame' }, /^cmu_graphics is not supported/],
])('says why %s cannot be imported', async (name, files, message) => {
  const { error } = await run(`x = 1\nfrom ${name} import *`, {}, files);
  expect(error).toMatchObject({ file: 'a.py', line: 2, message: expect.stringMatching(message) });
});

test('a linter is passed over with a note', async () => {
  const source = 'import cs112_s19_week4_linter as linter\nlinter.lint()\nprint("ok")';
  const { output, warnings } = await run(source, {}, { 'cs112_s19_week4_linter.py': 'import parser' });
  expect(output).toBe('ok\n');
  expect(warnings).toMatchObject([{ line: 1, message: expect.stringMatching(/linter was passed over/) }]);
});

describe("the module's name tells which Python a program is for", () => {
  const halves = 'root = Tk()\ndef half(n): return n / 2\nprint(list(range(half(5))))';

  test('Tkinter is 2', async () => {
    const source = `from Tkinter import *\nimport tkMessageBox, tkFont\n${halves}\ntkMessageBox.showinfo("", "Hi")`;
    expect(await run(source)).toMatchObject({
      python: 2,
      error: null,
      output: '[0, 1]\n',
      dialogs: [{ message: 'Hi' }],
    });
    const program = { main: 'a.py', files: { 'a.py': source } };
    const half = await sandbox.drive(program, { start: 'definitions' }, (driver) => driver.call('half(7)'));
    expect(half.returned).toEqual({ int: '3' });
  });

  test('tkinter is 3, though the program would have no error in 2', async () => {
    expect(await run(`from tkinter import *\n${halves}`)).toMatchObject({ python: 3, error: { type: 'TypeError' } });
  });
});
