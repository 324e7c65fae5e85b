import { Canvas } from '@tortile/python';
import { nodeSandbox } from '@tortile/python/node';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { placeWindows, PythonRecording, strokeInWindow, strokesInWindow, traceOf } from '../index.ts';

const source = `import tkinter as tk
root = tk.Tk()
label = tk.Label(root, text="Two canvases")
left, right = [tk.Canvas(root, width=side, height=side, highlightthickness=0) for side in (50, 80)]
label.place(x=0, y=100)
left.place(x=0, y=0)
right.place(x=100, y=0)
balls = []
for x in (0, 20):
    balls.append(left.create_oval(x, 0, x + 10, 10, fill="red"))
right.create_rectangle(10, 10, 70, 70)
left.move(balls[0], 0, 30)
left.tag_raise(balls[0])
top = tk.Toplevel(root)
top.destroy()
count = 0
def tick():
    global count
    count += 1
root.after(1, tick)
root.bind("q", print)
root.mainloop()`;

const recording = new PythonRecording();
const drawings = [];
const rests = [];

beforeAll(async () => {
  const [sandbox, canvas] = [nodeSandbox({ size: 1 }), new Canvas()];
  let hasTicked = false;
  const onEvent = (event) => {
    if (event.type === 'step' && event.line > 0) drawings.push(canvas.drawing());
    recording.add([event]);
    canvas.apply(event);
    if (event.type !== 'step') return;
    hasTicked ||= event.frame.name === 'tick';
    if (event.line === 0) rests.push(traceOf(recording).inspect(Infinity));
    // The window is closed only once the program has come to rest after its timer.
    if (event.line === 0 && hasTicked) run.send({ type: 'close' });
  };
  const options = { traceSteps: 100, onEvents: (events) => events.forEach(onEvent) };
  const run = sandbox.live({ main: 'a.py', files: { 'a.py': source } }, options);
  await run.result.finally(() => sandbox.close());
}, 120_000);

test('each step has the windows and canvases that it had, and the last to close is kept', () => {
  const steps = [...drawings.keys()];
  for (const step of [...steps, ...steps.toReversed()]) expect(recording.drawingAt(step)).toEqual(drawings[step]);
  expect(Math.max(...steps.map((step) => recording.desktopAt(step).windows.length))).toBe(2);
  expect([recording.isPaper, recording.desktop.isClosed, recording.drawingAt().items.length]).toEqual([false, true, 1]);
});

test('a shape leads to the step that made it, even if it has moved, and so does a widget', () => {
  const at = (x, y) => {
    const { line, step } = strokeInWindow(recording, Infinity, recording.window, { x, y }, 2);
    const { variables, next } = traceOf(recording).inspect(step);
    expect(next.line).toBe(line);
    return [line, variables.find(({ name }) => name === 'x')?.value];
  };
  expect([at(5, 35), at(25, 5), at(111, 40), at(140, 40), at(5, 105), at(190, 190)]).toEqual([
    [10, '0'],
    [10, '20'],
    [11, '20'],
    [4, undefined],
    [3, undefined],
    [2, undefined],
  ]);
  const madeBy = (line) => strokesInWindow(recording, Infinity, recording.window, { file: 'a.py', line }, 9).length;
  expect([3, 4, 10, 12].map(madeBy)).toEqual([1, 2, 2, 0]);
});

test('back in the main loop, the variables are as the handler left them', () => {
  // The last is the program's end.
  const atRest = rests.at(-2);
  const values = Object.fromEntries(atRest.variables.map(({ name, value }) => [name, value]));
  expect([atRest.calls, values]).toMatchObject([[], { count: '1', label: "Label('Two canvases')", root: 'Tk()' }]);
});

test('windows are placed on the screen, and a few leave every title in sight', () => {
  const side = fc.integer({ min: 1, max: 4096 });
  const room = fc.record({ width: fc.integer({ min: 250, max: 1500 }), height: fc.integer({ min: 280, max: 900 }) });
  const check = (sizes, screen) => {
    const places = placeWindows(sizes, [...sizes.keys()], screen, { bar: 30, mostZoom: 1.5 });
    for (const [at, { x, y, zoom }] of places.entries()) {
      const [right, bottom] = [x + sizes[at].width * zoom, y + 30 + sizes[at].height * zoom];
      expect(Math.min(x, y, screen.width - right, screen.height - bottom)).toBeGreaterThan(-0.01);
      const next = places[at + 1];
      if (next && sizes.length <= 4) expect(next.x > right || next.y - y > 29.9).toBe(true);
    }
  };
  fc.assert(
    fc.property(fc.array(fc.record({ width: side, height: side }), { minLength: 1, maxLength: 9 }), room, check),
  );
});
