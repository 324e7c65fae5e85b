// Node 20 cannot suspend WebAssembly either, so a runtime on this thread takes the path that Safari does. What it
// should do is what a sandbox that really blocks does with the program as it was written.
import { loadPyodide } from 'pyodide';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSandbox } from '../index.ts';
import { nodeSandbox } from '../node/index.ts';
import { createRuntime, installPython, pythonFiles } from '../runtime/index.ts';

const blocking = nodeSandbox({ size: 1 });
const { grow } = WebAssembly.Memory.prototype;
const { Suspending } = WebAssembly;
let resumable;

beforeAll(async () => {
  delete WebAssembly.Suspending;
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  installPython(pyodide, pythonFiles());
  let listener;
  const send = (text) => void (listener && setImmediate(() => listener.message(text)));
  const runtime = createRuntime(pyodide, { send, now: () => performance.now() });
  const worker = {
    send: (text) => void setImmediate(() => runtime.receive(text)),
    renew: () => (send('{"type":"ready"}'), true),
    terminate() {},
  };
  resumable = createSandbox((given) => ((listener = given), worker.renew(), worker), 1);
}, 120_000);

afterAll(() => {
  blocking.close();
  resumable.close();
  // The runtime limits all WebAssembly's memory, and other tests share this thread.
  WebAssembly.Memory.prototype.grow = grow;
  if (Suspending) WebAssembly.Suspending = Suspending;
});

/** Answers each question, and presses the keys once the program listens. */
async function watch(sandbox, source, { answers = [], keys = [], helper = '', python = 3 } = {}) {
  const seen = [];
  const [toAnswer, toPress] = [[...answers], [...keys]];
  const program = { main: 'a.py', files: { 'a.py': source, 'helper.py': helper } };
  const onEvents = (events) => {
    for (const event of events) {
      if (event.type === 'step')
        seen.push(`${event.line} ${event.frame.name} ${event.frame.variables.map(({ value }) => value)}`);
      if (event.type === 'ask') seen.push(event.prompt);
      if (event.type === 'ask') run.answer(toAnswer.shift() ?? null);
      if (event.type === 'listening') for (const key of toPress.splice(0)) run.send({ type: 'keydown', key });
    }
  };
  const run = sandbox.live(program, { traceSteps: keys.length > 0 ? 0 : 500, python, onEvents });
  const { drawing, output, error } = await run.result;
  return { seen, drawing, output, error };
}

const language = `
import functools, helper, turtle
def logged(f):
    @functools.wraps(f)
    def inner(*a, **k):
        print("calling", f.__name__)
        return f(*a, **k)
    return inner
@logged
def area(w, h=2, *, unit="px"):
    "Doc."
    return f"{abs(w * h)} {unit}"
class Count:
    made = list(range(2))
    def __init__(self, n): self.n = n
    def __iter__(self): return self
    def __next__(self):
        if not self.left(): raise StopIteration
        self.n -= 1
        return self.n
    def left(self): return self.n
    @property
    def twice(self): return self.left() * 2
    @staticmethod
    def one(): return Count(1)
class Pen(turtle.Turtle):
    def __init__(self):
        super().__init__(visible=False)
        self.speed(0)
def evens(n):
    yield from (abs(i) for i in range(0, n, 2))
print(area(3), area(w=1, unit="cm"), area.__doc__, list(Count(3)), Count.one().twice, list(evens(5)))
print(sorted([3, 1, 2], key=lambda n: helper.minus(n)), [helper.minus(n) for n in (1, 2)], helper.START)
try: next(iter([]))
except StopIteration: print("empty", eval("len(Count.made)"), (lambda *a, **k: dict(*a, **k, c=3))({"a": 1}, b=2))
Pen().circle(20, 90)
print((lambda n: (lambda: [area(n), [abs(i) for i in (n,)]] if abs(n) else 0)())(2), list(iter(lambda it=iter([1]): next(it), 0)))
`;

test.each([
  ['all kinds of function', language, { helper: 'def minus(n):\n  return -abs(n)\nSTART = minus(4)' }],
  ['an error in a call', 'def f(n):\n  return g(n)\ndef g(n):\n  return 1 / n\nprint(f(1))\nf(0)', {}],
  ['a wrong call', 'def f(n): pass\nf()', {}],
  ['a stray await', 'import time\nawait time.sleep(1)', {}],
  [
    'questions',
    'from turtle import *\nclass A:\n  def __init__(self): self.name = input("Name? ")\nprint(A().name, [input() for _ in "ab"])\nprint(numinput("T", "N?", 1, 1, 5), (lambda: textinput("T", "X?"))())',
    { answers: ['Ann', 'x', 'y', 'many', '9', '4'] },
  ],
  [
    'Python 2',
    'def f(n):\n  print n / 2, raw_input("A? "), input("B? ")\nf(5)',
    { answers: ['a', 'n + 1'], python: 2 },
  ],
  [
    'keys in a loop that sleeps',
    'from turtle import *\nimport time\ngot = []\ndef play():\n  while len(got) < 2:\n    time.sleep(0.01)\n  print(got)\n  bye()\nonkeypress(lambda: got.append("a"), "a")\ndef ask(): got.append(textinput("", ""))\nonkeypress(ask, "b")\nlisten()\nontimer(lambda: play(), 1)\ndone()\nprint("never")',
    { keys: ['a', 'b'], answers: ['typed'] },
  ],
  [
    'a timer that the first call sets',
    'import turtle\nturtle.ontimer(lambda: print(name), 0)\nname = input()\nturtle.done()',
    { answers: ['Ann'] },
  ],
  [
    "questions in widgets' commands",
    'from tkinter import *\nfrom tkinter.simpledialog import askstring\nroot = Tk()\ndef ask(name="button"): print(name, askstring("", name)); root.after(1, steps.pop(0))\nbutton = Button(command=ask); button.pack(); button.focus()\nchoice = OptionMenu(root, StringVar(), "menu", command=ask)\nsteps = [lambda: button.invoke(), lambda: choice["menu"].invoke(0), root.quit]\nmainloop()',
    { keys: ['space'], answers: ['1', '2', '3'] },
  ],
])('%s: the same steps, questions, output, drawing and error', { timeout: 60_000 }, async (_, source, options) => {
  const expected = await watch(blocking, source, options);
  expect(expected.output || expected.error).toBeTruthy();
  expect(await watch(resumable, source, options)).toEqual(expected);
});

test('a function on one line is one step at each call', async () => {
  for (const sandbox of [blocking, resumable]) {
    const { seen } = await watch(sandbox, 'def f(): abs(1)\ng = lambda: abs(1)\nf()\nf()\ng()\ng()');
    expect(seen.map((step) => parseInt(step))).toEqual([1, 2, 3, 1, 4, 1, 5, 2, 6, 2, 0]);
  }
});

test('where it cannot wait it still sleeps, and says why it cannot ask', { timeout: 60_000 }, async () => {
  const helper = 'import time\nstart = time.time()\ntime.sleep(0.2)\nprint(time.time() - start > 0.15)\ninput()';
  const { output, error } = await watch(resumable, 'import helper', { helper });
  expect(output).toBe('True\n');
  expect(error).toMatchObject({
    file: 'helper.py',
    line: 5,
    message: expect.stringContaining('cannot wait for an answer'),
  });
});

const form = `import time, tkinter as tk
from tkinter import messagebox, simpledialog
class App(tk.Tk):
    def __init__(self):
        super().__init__()
        self.name = tk.Entry(self)
        self.name.pack()
        self.name.focus_set()
        tk.Button(self, text="Greet", command=lambda: [self.greet(), print("greeted")]).pack()
        tk.Button(self, text="Wait", command=self.wait).pack()
        self.bind("<Escape>", lambda event: self.destroy())
        self.ticks = 0
        self.after(100, self.tick)
    def tick(self):
        self.ticks += 1
        self.after(100, self.tick)
    def greet(self):
        if messagebox.askyesno("Hello", f"Greet {self.name.get()}?"):
            print(self.name.get() * simpledialog.askinteger("Hello", "How often?", maxvalue=3))
    def wait(self):
        top = tk.Toplevel(self)
        tk.Button(top, text="Done", command=top.destroy).pack()
        self.wait_window(top)
        for turn in range(3):
            self.update()
            time.sleep(0.01)
        print("waited")
app = App()
app.mainloop()
print("closed")`;
const formProgram = { main: 'a.py', files: { 'a.py': form } };

/** Clicks each button in turn as soon as it shows and the one before has had its effect, and answers the dialogs. */
async function playForm(sandbox) {
  const asked = [];
  const answers = ['yes', '9', '2'];
  const places = new Map();
  const click = (text) =>
    ['pointerdown', 'pointerup'].forEach((type) => run.send({ type, button: 1, ...places.get(text) }));
  const onEvent = (event) => {
    for (const { text, x, y } of event.type === 'window' ? event.window.widgets : []) {
      const isNew = !places.has(text);
      places.set(text, { window: event.window.id, x: x + 5, y: y + 5 });
      if (isNew && text === 'Greet') run.send({ type: 'text', text: 'Ann' });
      if (isNew && (text === 'Greet' || text === 'Done')) click(text);
    }
    if (event.type === 'ask') run.answer(answers[asked.push(event.prompt) - 1]);
    if (event.text === 'greeted') click('Wait');
    if (event.text === 'waited') run.send({ type: 'keydown', key: 'Escape' });
  };
  const run = sandbox.live(formProgram, { python: 3, onEvents: (events) => events.forEach(onEvent) });
  const { output, error } = await run.result;
  return { asked, output, error };
}

test('a form is played, with dialogs and a second window in its commands', { timeout: 60_000 }, async () => {
  for (const sandbox of [blocking, resumable]) {
    expect(await playForm(sandbox)).toEqual({
      asked: ['Greet Ann?', 'How often?', expect.stringContaining('too large')],
      output: 'AnnAnn\ngreeted\nwaited\nclosed\n',
      error: null,
    });
  }
});

test('a script and a driver play that form alike', { timeout: 60_000 }, async () => {
  const answers = ['yes', '2'];
  const steps = ['type Ann; press Greet', 'press Wait', 'wait 450; press Done; wait 50', 'key Escape'];
  for (const sandbox of [blocking, resumable]) {
    const { output } = await sandbox.run(formProgram, { answers, script: steps.join(';') });
    expect(output).toBe('AnnAnn\ngreeted\nwaited\nclosed\n');
    const moments = await sandbox.drive(formProgram, { answers }, async (driver) => [
      await driver.do(steps[0]),
      await driver.do(steps[1]),
      await driver.do(steps[2]),
      await driver.call('app.ticks'),
      await driver.do(steps[3]),
    ]);
    expect(moments.map(({ state, output, windows, returned }) => [state, output, windows.length, returned])).toEqual([
      ['waiting', 'AnnAnn\ngreeted\n', 1, undefined],
      ['waiting', '', 2, undefined],
      ['waiting', 'waited\n', 1, undefined],
      ['waiting', '', 1, { int: '5' }],
      ['ended', 'closed\n', 0, undefined],
    ]);
  }
});

test('a driver says where it cannot suspend a program, and finds no fault with it', { timeout: 60_000 }, async () => {
  const program = {
    main: 'a.py',
    files: { 'a.py': 'import game', 'game.py': 'import tkinter\ntkinter.Tk().mainloop()' },
  };
  const stateIn = (sandbox) =>
    sandbox.drive(program, {}, async (driver) => {
      const { state, errors } = await driver.do('key a');
      return [state, errors];
    });
  expect([await stateIn(blocking), await stateIn(resumable)]).toEqual([
    ['waiting', []],
    ['unsupported', []],
  ]);
});
