import { afterAll, expect, test } from 'vitest';
import { Canvas, type LiveEvent, type LiveOptions, type LiveRun, type TracedFrame } from '../index.ts';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

async function watch(
  source: string,
  react: (event: LiveEvent, run: LiveRun) => void = () => {},
  options: Partial<LiveOptions> = {},
) {
  const events: LiveEvent[] = [];
  const onEvents = (batch) => batch.forEach((event) => (events.push(event), react(event, run)));
  const run = sandbox.live({ main: 'a.py', files: { 'a.py': source } }, { ...options, onEvents });
  return { events, ...(await run.result) };
}

const callsOf = (frame: TracedFrame | null): string[] =>
  frame
    ? [
        ...callsOf(frame.caller),
        [`${frame.name}:${frame.line}`, ...frame.variables.map(({ name, value }) => `${name}=${value}`)].join(' '),
      ]
    : [];

test('a trace has each line, its calls, their variables, and what it drew', async () => {
  const source = `from turtle import *
sides = [1]
def grow(items):
    items.append("two")
    fd(10)
    return 3
size = grow(sides)
del sides
print(size)`;
  const { events } = await watch(source, undefined, { traceSteps: 100 });
  const told = events.flatMap((event) =>
    event.type === 'step'
      ? callsOf(event.frame).join(' > ')
      : event.type === 'set' && event.item?.type === 'line'
        ? 'a stroke'
        : [],
  );
  expect(told).toEqual([
    '<module>:1',
    '<module>:2',
    '<module>:3 sides=[1]',
    '<module>:7 sides=[1]',
    '<module>:7 sides=[1] > grow:4 items=[1]',
    "<module>:7 sides=[1, 'two'] > grow:5 items=[1, 'two']",
    'a stroke',
    "<module>:7 sides=[1, 'two'] > grow:6 items=[1, 'two']",
    "<module>:8 sides=[1, 'two'] size=3",
    '<module>:9 size=3',
    '<module>:0 size=3',
  ]);
});

test('a trace shows a change deep in a value, cuts a long one short, and runs none of the program’s code', async () => {
  const source = `class Loud(int):
    def __repr__(self): return "heard"
class Game: pass
game = Game()
game.board = [[0, 0], ["a"], (None,)]
game.board[0][1] = False
game.board[0][1] = Loud()
game.board[0] = [2**2000]
game.board = list(range(100))
game.board = {"self": game}`;
  const { events } = await watch(source, undefined, { traceSteps: 100 });
  const values = events.flatMap((event) => (event.type === 'step' ? (event.frame.variables[0]?.value ?? []) : []));
  expect(values.slice(-6)).toEqual([
    "Game(board=[[0, 0], ['a'], (None,)])",
    "Game(board=[[0, False], ['a'], (None,)])",
    "Game(board=[[0, Loud()], ['a'], (None,)])",
    "Game(board=[[<a number of 2001 bits>], ['a'], (None,)])",
    `Game(board=[${[...Array(100).keys()].join(', ')}`.slice(0, 199) + '…',
    "Game(board={'self': Game(board={'self': …})})",
  ]);
});

test('past its limit a trace says so, and the events still add up to the drawing of a plain run', async () => {
  const source = `import turtle
t = turtle.Turtle(); t.speed(1); t.begin_fill()
for i in range(50): t.fd(900); t.lt(170)
t.undo(); t.undo(); t.end_fill(); t.stamp(); t.write("end"); turtle.dot()`;
  const { events, drawing } = await watch(source, (event, run) => event.type === 'glide' && run.hurry(), {
    traceSteps: 20,
  });
  expect(events.filter(({ type }) => type === 'step' || type === 'traceFull').map(({ type }) => type)).toEqual([
    ...Array(20).fill('step'),
    'traceFull',
  ]);
  // At speed 1, Tk's turtle moves 3.3 px every 10 ms.
  expect(events.find(({ type }) => type === 'glide')).toMatchObject({ to: { x: 900 }, ms: expect.closeTo(2727, 0) });
  const canvas = new Canvas();
  for (const event of events) canvas.apply(event as never);
  expect(canvas.drawing()).toEqual(drawing);
  expect((await sandbox.run({ main: 'a.py', files: { 'a.py': source } })).drawing).toEqual(drawing);
});

test('a game hears keys in a loop with sleep, and asks its questions', async () => {
  const source = `import time, turtle
name = input("Name? ")
keys = []
turtle.tracer(0)
turtle.onkeypress(lambda: keys.append("up"), "Up")
turtle.onkeypress(lambda: keys.append("other"))
turtle.onkey(lambda: keys.append("released"), "Up")
turtle.listen()
while len(keys) < 3:
    turtle.update()
    time.sleep(0.01)
print(name, keys, turtle.textinput("Again", "?"))
turtle.bye()`;
  const { output, error } = await watch(source, (event, run) => {
    if (event.type === 'ask') run.answer(event.kind === 'input' ? 'Ann' : null);
    if (event.type !== 'listening') return;
    for (const [type, key] of [
      ['keydown', 'Up'],
      ['keydown', 'x'],
      ['keyup', 'x'],
      ['keyup', 'Up'],
    ] as const)
      run.send({ type, key });
  });
  expect([output, error]).toEqual(["Name? Ann ['up', 'other', 'released'] None\n", null]);
});

test('timers fire in order, clicks reach the turtle and the screen, and a handler’s error ends the run', async () => {
  const source = `from turtle import *
def fail():
    1 / 0
shape("square"); shapesize(5)
ondrag(lambda x, y: print("drag", x, y)); onrelease(lambda x, y: ontimer(fail))
onscreenclick(lambda x, y: print("click", x, y))
ontimer(lambda: print("never"), 10**9); ontimer(lambda: print("soon")); ontimer(lambda: print("late"), 300)
done()`;
  const { output, error, events } = await watch(
    source,
    (event, run) => {
      if (event.type !== 'print' || event.text !== 'late') return;
      const moves = [
        ['pointerdown', 99],
        ['pointermove', 98],
        ['pointerup', 98],
        ['pointerdown', 40],
        ['pointermove', 70],
        ['pointerup', 70],
      ] as const;
      for (const [type, x] of moves) run.send({ type, x, y: -5, button: 1 });
    },
    { traceSteps: 100 },
  );
  expect(output).toBe('soon\nlate\nclick 99.0 5.0\nclick 40.0 5.0\ndrag 70.0 5.0\n');
  expect(error).toMatchObject({ type: 'ZeroDivisionError', line: 3 });
  expect(callsOf(events.findLast((event) => event.type === 'step')!.frame)).toEqual(['<module>:8', 'fail:3']);
});

test.each(['fd(1)', 'pass'])('stop ends an endless loop of %s, and keeps the picture', async (body) => {
  const result = await watch(
    `from turtle import *\ndot()\nprint("go")\nwhile True: ${body}`,
    (event, run) => event.type === 'print' && run.stop(),
  );
  expect(result).toMatchObject({ error: null, stopped: null });
  expect(result.drawing.items[0]).toMatchObject({ type: 'line', width: 5 });
});

test('a program that turns out to be Python 2 starts again, and is not asked twice', async () => {
  const { events, python, output } = await watch(
    'n = input()\nprint(range(int(n) / 2))',
    (event, run) => event.type === 'ask' && run.answer('5'),
  );
  expect([python, output]).toEqual([2, '[0, 1]\n']);
  expect(events.map(({ type }) => type).filter((type) => type === 'ask' || type === 'restart')).toEqual([
    'ask',
    'restart',
  ]);
});

test('a loop whose keys cannot be heard says why while it runs', async () => {
  const hints: string[] = [];
  await watch('from turtle import *\nonkeypress(print, "Up")\nwhile True:\n    update()', (event, run) => {
    if (event.type === 'listening' && event.hint && hints.push(event.hint)) run.stop();
  });
  expect(hints).toEqual(['keys are not heard until the program calls listen().']);
});

test('a button that is let go during a dialog does not stay down', async () => {
  const source = `import tkinter as tk
from tkinter import messagebox
root = tk.Tk()
root.bind("<1>", lambda event: messagebox.showinfo())
root.bind("<Key>", lambda event: (print(event.state), root.destroy()))
root.mainloop()`;
  const at = { x: 5, y: 5, button: 1 };
  const { output } = await watch(source, (event, run) => {
    if (event.type === 'listening' && event.pointer && event.keys.length > 0) run.send({ type: 'pointerdown', ...at });
    if (event.type !== 'ask') return;
    run.send({ type: 'pointerup', ...at });
    run.answer('ok');
    run.send({ type: 'keydown', key: 'a', modifiers: ['Control'] });
  });
  expect(output).toBe('4\n');
});

test('a menu bar that is given the focus is used with keys', async () => {
  const source = `import tkinter as tk
root = tk.Tk()
bar = tk.Menu(root)
for name in ("File", "Edit"):
    menu = tk.Menu(bar, tearoff=0)
    menu.add_command(label="Go", command=lambda name=name: (print(name), root.destroy()))
    bar.add_cascade(label=name, menu=menu)
root.config(menu=bar)
root.mainloop()`;
  let isSent = false;
  const { output } = await watch(source, (event, run) => {
    const bar = event.type === 'window' && event.window.widgets?.find(({ control }) => control?.role === 'menu');
    if (!bar || isSent) return;
    isSent = true;
    run.send({ type: 'focus', widget: bar.id });
    for (const key of ['Right', 'Right', 'Down', 'Return']) run.send({ type: 'keydown', key });
  });
  expect(output).toBe('Edit\n');
});
