// Only what has changed is sent. Whatever a program does to its canvases, the changes must add up to what they hold.
import { afterAll, expect, test } from 'vitest';
import { nodeSandbox } from './index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const source = `import json, random
from tkinter import *
root = Tk()
canvases = [Canvas(root, width=200, height=200), Canvas(root, width=100, height=100)]
for canvas in canvases:
    canvas.pack()
colours = ["#ff0000", "#00ff00", "#0000ff"]
cells = [random.choice(colours) for _ in range(8)]
def meddle(c):
    item = random.choice(c.find_all() or [0])
    random.choice([
        lambda: c.tag_raise(item), lambda: c.tag_lower(item), lambda: c.delete(item), lambda: c.move(item, 1, 2),
        lambda: c.itemconfig(item, fill="#%06x" % random.randrange(2**24)), lambda: c.itemconfig(item, state="hidden"),
        lambda: c.addtag_withtag("seen", item), lambda: c.config(state=random.choice(["normal", "disabled"])), c.find_all,
        lambda: [c.create_oval(0, 0, 5, 5, fill="#%06x" % n) for n in range(random.choice([1, 1, 1, 300]))],
    ])()
def redraw(c):
    c.delete(ALL)
    cells[random.randrange(8)] = random.choice(colours)
    is_plain = random.random() < 0.5
    for at in range(random.choice([8, 8, 8, 5, 0])):
        c.create_rectangle(at, 0, at + 9, 9, fill=cells[at], disabledfill="#777777")
        if not is_plain and random.random() < 0.2:
            meddle(c)
    assert not (is_plain and c.find_withtag("seen"))
def held(c):
    is_grey = lambda item: c["state"] == "disabled" and c.itemcget(item, "disabledfill")
    shown = [item for item in c.find_all() if c.itemcget(item, "state") != "hidden"]
    return [[c.type(item), c.coords(item), is_grey(item) or c.itemcget(item, "fill")] for item in shown]
def on_key(event):
    for _ in range(random.randrange(1, 4)):
        random.choice([redraw, redraw, meddle])(random.choice(canvases))
    print(json.dumps([held(c) for c in canvases]))
root.bind("<Key>", on_key)
root.mainloop()`;

test('a box has the line that drew it, whichever function drew the one before', async () => {
  const text = `from tkinter import *
canvas = Canvas(Tk())
canvas.pack()
def cell():
    canvas.create_rectangle(0, 0, 9, 9)
for _ in range(3):
    canvas.create_rectangle(0, 0, 9, 9)
    cell()`;
  const { drawing } = await sandbox.run({ main: 'a.py', files: { 'a.py': text } }, { python: 3 });
  expect(drawing.items.map(({ line }) => line)).toEqual([7, 5, 7, 5, 7, 5]);
});

test('after any redrawing, the driver sees what the canvases hold', () =>
  sandbox.drive({ main: 'a.py', files: { 'a.py': source } }, { python: 3, limits: { seconds: 60 } }, async (driver) => {
    for (let step = 0; step < 400; step++) {
      const { drawing, output, errors } = await driver.do('key a');
      const lists = [drawing.items, drawing.widgets?.at(-1)?.items ?? []];
      const seen = lists.map((items) => items.map((item) => 'fill' in item && [item.type, item.coords, item.fill]));
      expect(errors).toEqual([]);
      expect(seen, `step ${step}`).toEqual(JSON.parse(output));
    }
  }));
