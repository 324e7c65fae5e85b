// Scripts, the virtual clock and the driver.
import { afterAll, describe, expect, test } from 'vitest';
import { type DriveOptions, type Driver, type RunOptions, textsOf } from '../index.ts';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const programOf = (source: string, others = {}) => ({ main: 'a.py', files: { 'a.py': source, ...others } });
const run = (source: string, options: RunOptions = {}, others = {}) =>
  sandbox.run(programOf(source, others), { python: 3, ...options, limits: { seconds: 60, ...options.limits } });
const drive = <T>(source: string, options: DriveOptions, work: (driver: Driver) => Promise<T>) =>
  sandbox.session(programOf(source), (session) => session.drive(options, work));

const game = `from tkinter import *
import random
root = Tk()
canvas = Canvas(root, width=200, height=100)
canvas.pack()
x = ticks = 0
def draw():
    canvas.delete(ALL)
    canvas.create_rectangle(x, 0, x + 10, 10, fill="red")
    canvas.create_text(100, 50, text=f"Ticks: {ticks}")
def tick():
    global ticks
    ticks += 1
    draw()
    root.after(400, tick)
def key(event):
    global x
    x += {"Left": -10, "Right": 10}[event.keysym]
    draw()
root.bind("<Key>", key)
root.bind("<Button-1>", lambda event: print(event.x, event.y, random.choice("abcdefg")))
tick()
root.mainloop()
print("bye")`;

describe('a script', () => {
  test('presses keys, lets time pass and keeps pictures, and an error in a handler does not end it', async () => {
    const result = await run(game, {
      script: 'tick 2; snap; key Right 3; key q; key q; wait 1000; key Left',
      film: true,
    });
    expect(result.snaps.map(textsOf)).toEqual([['Ticks: 3']]);
    expect(result.drawing).toMatchObject({ width: 202, height: 102 });
    expect(result.drawing.items).toMatchObject([{ coords: [20, 0, 30, 10], line: 9 }, { text: 'Ticks: 5' }]);
    expect(result.errors).toMatchObject([{ type: 'KeyError', line: 18 }]);
    expect(
      result.film.map(({ drawing }) => textsOf(drawing)[0]).filter((text, at, all) => text !== all[at - 1]),
    ).toEqual([1, 2, 3, 4, 5].map((count) => `Ticks: ${count}`));
  });

  test('an `update` in each handler takes none of the time', async () => {
    const source = game.replace('    draw()\n    root.after', '    draw(); root.update()\n    root.after');
    expect(textsOf((await run(source, { script: 'wait 40000' })).drawing)).toEqual(['Ticks: 101']);
  });

  test('closes the window, which still gives the picture', async () => {
    const result = await run(game, { script: 'press Ticks: 1; close', choices: { 7: [3] } });
    expect(result).toMatchObject({ output: '100 50 d\nbye\n', windows: [], error: null });
    expect(textsOf(result.drawing)).toEqual(['Ticks: 1']);
  });

  test.each([
    ['tick; key left', 'step 2 (key left): no key is called "left". Did you mean "Left"?'],
    ['press Tick: 1', 'step 1 (press Tick: 1): nothing on the window says "Tick: 1". Did you mean "Ticks: 1"?'],
  ])('names the step that it cannot take: %s', async (script, message) => {
    expect((await run(game, { script })).error).toMatchObject({ type: 'ScriptError', message });
  });

  test.each([
    ['sleeps', 'tracer(0)\nwhile True:\n  fd(1); update(); time.sleep(0.1)'],
    ['only moves', 'while True:\n  fd(1)'],
    [
      'starts from a timer',
      'tracer(0)\ndef play():\n  while True:\n    fd(1); update(); time.sleep(0.1)\nontimer(play)\ndone()',
    ],
  ])('plays a turtle game that %s', async (_, loop) => {
    const start = 'from turtle import *\nimport time\nonkeypress(lambda: print(round(xcor())), "Up"); listen()\n';
    expect(await run(start + loop, { script: 'tick 3; key Up; tick; key Up' })).toMatchObject({
      output: '4\n6\n',
      error: null,
    });
  });
});

describe('with no script', () => {
  test.each([
    ['timers', game],
    ['a loop that spins', 'from turtle import *\ntracer(0)\nwhile True:\n  clear(); write("Ticks: 1"); update()'],
    [
      'a loop that sleeps',
      'from turtle import *\nimport time\nwhile True:\n  clear(); write("Ticks: 1"); time.sleep(1)',
    ],
  ])('a program that goes on for ever by %s gives an early frame and a note', async (_, source) => {
    const result = await run(source);
    expect(result).toMatchObject({
      isEndless: true,
      error: null,
      warnings: [{ message: expect.stringMatching(/for ever/) }],
    });
    expect(textsOf(result.drawing)).toEqual([expect.stringMatching(/^Ticks: [1-6]$/)]);
  });

  test('a loop that insists on an answer ends the run, with no error', async () => {
    const source = 'from turtle import *\nwrite("Hello"); n = None\nwhile n is None: n = numinput("", "How many?")';
    const result = await run(source);
    expect(result).toMatchObject({ error: null, stopped: null });
    expect(result.warnings.at(-1)).toMatchObject({ line: 3, message: expect.stringMatching(/until it has an answer/) });
    expect(textsOf(result.drawing)).toEqual(['Hello']);
  });

  test('a long animation that ends is drawn at its end', async () => {
    const source = `from turtle import *
import time
tracer(0); n = 0
while n < 4000:
  n += 1; update(); time.sleep(1)
def count(left):
  if left: ontimer(lambda: count(left - 1), 1000)
  else: write(n)
count(300); done()`;
    const result = await run(source);
    expect([result.isEndless, textsOf(result.drawing)]).toEqual([false, ['4000']]);
  });

  test('every clock counts a sleep, and a loop that only watches one ends', async () => {
    const { output } = await run(`import time, datetime
from datetime import datetime as moment
clocks = [time.time, time.monotonic, time.perf_counter, lambda: time.time_ns() / 1e9, lambda: moment.now().timestamp(),
          lambda: moment.today().timestamp(), lambda: time.mktime(time.localtime())]
before = [clock() for clock in clocks]
time.sleep(3)
print({round(clock() - then, 2) for clock, then in zip(clocks, before)}, type(moment.now()) is datetime.datetime)
end = time.time() + 60
while time.time() < end: pass
print(time.strftime("%Y") == str(datetime.date.today().year))`);
    expect(output).toBe('{3.0} True\nTrue\n');
  });
});

test.each([
  ['a handler that never returns', 'def f():\n  while True: pass\nroot.after(1, f)', /time limit/, 4],
  ['a million items', 'c = Canvas()\nfor i in range(10**6): c.create_oval(0, 0, 1, 1)', /100,000 items/, 4],
  ['a million widgets', '\nfor i in range(10**6): Frame()', /10,000 widgets/, 4],
  ['a thousand windows', '\nfor i in range(1000): Toplevel()', /100 windows/, 4],
  ['a flood of timers', 'def f():\n  for i in range(1000): root.after(1, f)\nf()', /timers are waiting/, 4],
])('%s ends in a located message', async (name, code, message, line) => {
  const limits = { seconds: name.includes('never') ? 0.3 : 60 };
  const { error } = await run(`from tkinter import *\nroot = Tk()\n${code}\nroot.mainloop()`, { limits });
  expect(error).toMatchObject({ type: 'LimitError', message: expect.stringMatching(message), line });
});

test('as in CPython, clearing a clone leaves one line, and a turtle draws on any canvas', async () => {
  const lines = async (source: string) => (await run(source)).drawing.items.filter(({ type }) => type === 'line');
  expect(await lines('from turtle import *\na = Turtle(); b = a.clone(); a.fd(9); b.bk(9); b.clear()')).toMatchObject([
    { coords: [0, 0, -9, 0] },
  ]);
  const own = 'import tkinter, turtle\nc = tkinter.Canvas(width=100, height=60); c.pack()\nturtle.RawTurtle(c).fd(9)';
  expect((await run(own)).windows).toMatchObject([
    { width: 102, centre: { x: 0, y: 0 }, items: [{ coords: [0, 0, 9, 0] }, {}] },
  ]);
});

test('a background may be a PPM, and text may be struck through', async () => {
  const source = 'from turtle import *\nbgpic("a.ppm"); ht(); write("a", font=("Times", 9, "overstrike"))';
  const { drawing } = await run(
    source,
    {},
    { 'a.ppm': Buffer.from('P6\n# two dots\n2 1\n255\n\n\0\0\0 \0', 'latin1') },
  );
  expect(drawing.items).toMatchObject([
    { type: 'image', width: 2, height: 1 },
    { family: 'serif', overstrike: true },
  ]);
});

test.each([2, 3] as const)('choices answer random under Python %i, until they run out', async (python) => {
  const source =
    'from random import *\nprint([randint(1, 7), choice("abcdefg"), randrange(7), len(set(randrange(7) for _ in range(99)))])';
  expect((await run(source, { python, choices: { 7: [6, 0, 3, null] } })).output).toBe("[7, 'a', 3, 7]\n");
});

describe('a driver', () => {
  test('looks, decides and answers random', () =>
    drive(game, {}, async (driver) => {
      expect(driver.moment).toMatchObject({ state: 'waiting', ms: 0 });
      const [box] = driver.moment.drawing.items;
      const later = await driver.do('tick');
      expect([later.ms, textsOf(later.drawing)]).toEqual([400, ['Ticks: 2']]);
      // What is drawn again the same is not sent again.
      expect(later.drawing.items[0]).toBe(box);
      driver.choose(7, [6, 0]);
      expect((await driver.do('click 1,2; click 3,4; click 5,6')).output).toBe('1 2 g\n3 4 a\n5 6 a\n');
      expect((await driver.do('key z; press Stop; tick')).errors.map(({ type }) => type)).toEqual([
        'KeyError',
        'ScriptError',
      ]);
      expect((await driver.call('ticks += 1; (ticks, 0.5, [None, {"a": True}], root)')).returned).toEqual({
        tuple: [{ int: '3' }, { float: '0.5' }, { list: [null, { dict: [['a', true]] }] }, { object: 'Tk' }],
      });
      expect(await driver.do('close')).toMatchObject({ state: 'ended', output: 'bye\n', windows: [] });
    }));

  test('calls the functions of a file that waits, asks, fails and hangs at its top level', () =>
    drive(
      `from turtle import *
fd(50); done()
name = input()
assert False
while True: update()
while name: pass
while True: pass
def side(n):
    fd(n)
    return input("More? ")
exit()`,
      { start: 'definitions', limits: { seconds: 0.5 } },
      async (driver) => {
        expect(await driver.call('side(7)')).toMatchObject({ state: 'asking', question: { prompt: 'More? ' } });
        const moment = await driver.answer('no');
        expect(moment.returned).toBe('no');
        expect(moment.drawing.items.filter((item) => item.inCall)).toMatchObject([{ coords: [0, 0, 7, 0], line: 9 }]);
        expect((await driver.call('side()')).errors).toMatchObject([{ type: 'TypeError' }]);
        expect(await driver.call('while True: pass')).toMatchObject({
          state: 'stopped',
          errors: [{ type: 'LimitError' }],
        });
        expect(await driver.do('tick')).toMatchObject({ state: 'stopped', errors: [] });
      },
    ));

  test('finds the version, and reports a file that cannot start', async () => {
    const first = (source: string) => drive(source, {}, async ({ moment, python }) => ({ ...moment, python }));
    expect(await first('print 7 / 2')).toMatchObject({ python: 2, state: 'ended', output: '3\n' });
    expect(await first('def f(:')).toMatchObject({ state: 'ended', errors: [{ type: 'SyntaxError' }] });
  });
});
