// Each program in test/fixtures/tkinter has beside it what it printed under CPython and Tk (see probe.py there).
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { type Drawing, textsOf } from '../index.ts';
import { nodeSandbox } from './index.ts';

const folder = new URL('../../../../test/fixtures/tkinter/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder), 'utf8');
const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const limits = { seconds: 60 };

test.each(readdirSync(folder).filter((name) => name.endsWith('.txt')))('as Tk printed in %s', async (record) => {
  const main = record.replace('.txt', '.py');
  const files = { [main]: read(main), 'probe.py': read('probe.py') };
  const { output, error } = await sandbox.run({ main, files }, { python: 3, limits });
  expect(error).toBeNull();
  expect(output.split('\n')).toEqual(read(record).split('\n'));
});

const run = (source: string, script?: string) =>
  sandbox.run(
    {
      main: 'a.py',
      files: { 'a.py': `from tkinter import *; from tkinter import ttk; root = Tk()\n${source}\nmainloop()` },
    },
    { python: 3, script, limits },
  );
const widgetOf = (drawing: Drawing, kind: string) => drawing.widgets?.findLast((widget) => widget.kind === kind);

describe('a script', () => {
  test('fills in a form, with Tab and the space bar', async () => {
    const { output, drawing } = await run(
      `name, secret, wish = Entry(), Entry(show="*"), BooleanVar()
Checkbutton(text="News", variable=wish); Button(text="Send", command=lambda: print(name.get(), secret.get(), wish.get()))
for widget in root.winfo_children(): widget.pack()`,
      'click 20,10; type Zoë Ngg; key BackSpace; key Tab; type pin; key Tab; key space; press Send',
    );
    expect(output).toBe('Zoë Ng pin True\n');
    expect(JSON.stringify(drawing)).not.toContain('pin');
    expect(widgetOf(drawing, 'Entry')).toMatchObject({ text: '***', control: { role: 'textbox', isSecret: true } });
    expect(widgetOf(drawing, 'Checkbutton')?.control).toMatchObject({ isChecked: true, hasFocus: true });
  });

  test("reaches a menu bar's entries, by the pointer and by keys", async () => {
    const { output, drawing, snaps } = await run(
      `root.geometry("120x40"); bar = Menu(root); file, recent = Menu(bar), Menu(bar, tearoff=0)
root["menu"] = bar; bar.add_cascade(label="File", menu=file); bar.add_command(label="Help", command=lambda: print("help"))
file.add_command(label="Save", state=DISABLED, command=lambda: print("saved")); file.add_cascade(label="Recent", menu=recent)
for name in "a.txt", "b.txt": recent.add_command(label=name, command=lambda name=name: print(name, root.winfo_height()))`,
      'press File; press Save; press Recent; snap; press b.txt; press File; press Help; press File; key Down; key Right; key Return',
    );
    expect(output).toBe('b.txt 40\nhelp\na.txt 40\n');
    expect(drawing).toMatchObject({ width: 120, height: 71 });
    expect(textsOf(drawing)).toEqual(['File', 'Help']);
    // The open menus are whole in the picture, though the window is too small for them.
    const { y = 0, height = 0 } = widgetOf(snaps[0], 'Menu') ?? {};
    expect(snaps[0].height).toBe(y + height);
  });

  test('chooses from what drops down, and a click elsewhere only closes it', async () => {
    const { output } = await run(
      `root.geometry("300x300"); OptionMenu(root, StringVar(value="Size"), "S", "L", command=print).pack()
box = ttk.Combobox(values=list(range(100, 140)), state="readonly"); box.set("Year"); box.pack()
box.bind("<<ComboboxSelected>>", lambda event: print(box.get()))
menu = Menu(tearoff=0); menu.add_command(label="Cut", command=lambda: print("cut"))
root.bind("<3>", lambda event: menu.tk_popup(event.x_root, event.y_root)); root.bind("<1>", lambda event: event.widget is root and print("root"))`,
      'press Size; press L; press Year; press 103; key Down 13; key Return; click 9,200,3; press Cut; press L; click 9,9; click 9,9',
    );
    expect(output).toBe('L\n103\n115\ncut\nroot\n');
  });

  test("drags a scale, and a canvas's scroll bar", async () => {
    const { output, drawing } = await run(
      `Scale(orient=HORIZONTAL, showvalue=0, length=132, command=print).pack(anchor=W)
canvas = Canvas(width=100, height=98, scrollregion=(0, 0, 100, 1000)); canvas.pack(side=LEFT)
bar = Scrollbar(command=canvas.yview); bar.pack(side=LEFT, fill=Y); canvas["yscrollcommand"] = bar.set`,
      'drag 18,10 58,10; drag 108,37 108,300',
    );
    expect(output).toBe('40\n');
    expect(widgetOf(drawing, 'Canvas')?.origin?.y).toBe(1000 - 99);
    expect(widgetOf(drawing, 'Scrollbar')?.control?.range?.value).toBeCloseTo(0.902);
  });
});

test('no keys or clicks break a widget', async () => {
  let state = 7;
  const below = (most: number) => (state = (state * 48_271) % 2_147_483_647) % most;
  const keys = 'a space Up Down Left Right Home End Prior Next Return Tab Escape BackSpace Delete z x v'.split(' ');
  const point = () => `${below(520)},${below(420)}`;
  const steps = [
    () => `click ${point()},${[1, 1, 1, 3, 4, 5][below(6)]}`,
    () => `drag ${point()} ${point()}`,
    () => `key ${keys[below(keys.length)]}`,
    () => `key ${keys[below(keys.length)]}`,
    () => `${['down', 'up', 'up'][below(3)]} ${['Shift_L', 'Control_L'][below(2)]}; snap`,
  ];
  const script = Array.from({ length: 400 }, () => steps[below(steps.length)]()).join(';');
  const files = { 'a.py': read('gallery.py') };
  const { errors, snaps } = await sandbox.run({ main: 'a.py', files }, { python: 3, script, limits });
  expect(errors).toEqual([]);
  expect(new Set(snaps.map((snap) => textsOf(snap).join())).size).toBeGreaterThan(20);
});

test.each([
  ['Label(root, fg="bleu")', 'TclError', 'Did you mean "blue"?'],
  ['ttk.Label(root, bg="red")', 'TclError', 'ttk.Style'],
  ['Text().window_create(END)', 'NotImplementedError', 'window_create is not available here'],
  ['import tkinter.tix', 'ModuleNotFoundError', 'tkinter.tix is not available here'],
  ['while True: Label(text="x")', 'LimitError', '10,000 widgets'],
])('%s is an error at its line', async (source, type, words) => {
  const { error } = await run(source);
  expect(error).toMatchObject({ type, line: 2, message: expect.stringContaining(words) });
});
