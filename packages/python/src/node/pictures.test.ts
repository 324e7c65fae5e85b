// Pictures, fonts and dialogs. Each program in test/fixtures/pictures has beside it what it printed under CPython 3.11,
// with Tk 8.6 at 96 dots an inch and Pillow 9.4.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import type { ImageItem, RunOptions } from '../index.ts';
import { nodeSandbox } from './index.ts';

const folder = new URL('../../../../test/fixtures/pictures/', import.meta.url);
const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]));
const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const start = 'from tkinter import *; root = Tk(); canvas = Canvas(root); canvas.pack()\n';
const run = (source: string, options: RunOptions = {}, others = {}) =>
  sandbox.run({ main: 'a.py', files: { ...files, ...others, 'a.py': start + source } }, { python: 3, ...options });

test.each(['photos', 'pillow', 'fonts'])('%s.py prints as in CPython', async (name) => {
  const { output, error } = await sandbox.run({ main: `${name}.py`, files }, { python: 3 });
  expect(error).toBeNull();
  expect(output).toBe(files[`${name}.txt`].toString().replaceAll('\r', ''));
});

test('a picture that nothing keeps goes blank with a note, unless it is replaced or the program has ended', async () => {
  const { drawing, warnings } = await run(
    `def main():
    canvas.create_image(1, 1, image=PhotoImage(file="rgba.png"))
    kept = PhotoImage(file="rgba.png")
    item = canvas.create_image(2, 2, image=kept)
    kept = PhotoImage(file="grey.png").zoom(2)
    canvas.itemconfig(item, image=kept)
    root.mainloop()
main()`,
  );
  expect(drawing.items).toMatchObject([{ x: 2, width: 42 }]);
  expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining('nothing keeps it') }]);
});

test('what shows a picture or a named font follows its changes, though it is drawn afresh alike', async () => {
  const { snaps } = await run(
    `from tkinter.font import Font
photo, font = PhotoImage(width=2, height=2), Font(size=-10)
photo.put("red", (0, 0))
def draw(event=None):
    canvas.delete(ALL)
    canvas.create_image(9, 9, image=photo)
    canvas.create_text(9, 9, text="a", font=font)
def change(event):
    photo.put("blue", (1, 1))
    font["size"] -= 10
root.bind("a", change); root.bind("b", lambda event: (photo.put("gold", (0, 1)), font.config(size=-5), draw()))
draw(); root.mainloop()`,
    { script: 'snap; key a; snap; key b; snap' },
  );
  expect(new Set(snaps.map(({ items }) => (items[0] as ImageItem).source)).size).toBe(3);
  expect(snaps.map(({ items }) => items[1])).toMatchObject([{ size: 10 }, { size: 20 }, { size: 5 }]);
});

test('a JPEG is cut and turned without its pixels, and what needs more says so at its line', async () => {
  const { drawing, errors } = await run(
    `from PIL import Image, ImageTk, ImageDraw, ImageFont
import requests, pyscreenshot
photo = Image.open("PHOTO.jpg").convert("RGBA")
shown = ImageTk.PhotoImage(photo.crop((30, 0, 60, 20)).transpose(Image.ROTATE_90))
canvas.create_image(50, 50, image=shown)
root.after(1, lambda: photo.getpixel((0, 0)))
root.after(2, lambda: ImageDraw.Draw(photo))
root.after(3, lambda: requests.get)
root.after(4, lambda: PhotoImage(file="cut.png"))
root.after(5, lambda: photo.resize((40000, 1)))`,
    {},
    { 'cut.png': files['rgba.png'].subarray(0, 200) },
  );
  expect(drawing.items).toMatchObject([{ width: 20, height: 30, view: { transform: [0, -1, 1, 0, 0, 60] } }]);
  expect(errors.map(({ line, message }) => `${line} ${message}`)).toEqual([
    expect.stringMatching(/^7 a JPEG .* Use a PNG/),
    expect.stringMatching(/^8 ImageDraw.Draw is not available/),
    expect.stringMatching(/^9 .*cannot reach the network/),
    expect.stringMatching(/^10 couldn't recognize/),
    expect.stringMatching(/^11 .*past the limit/),
  ]);
});

test('dialogs take the answers in order, and with none left are declined', async () => {
  const source = `from tkinter import colorchooser, filedialog, messagebox as box, simpledialog as ask
print(box.showinfo("Hi", 12), box.askyesno("Again?"), box.askyesnocancel(), box.askokcancel(), box.askquestion())
print(ask.askinteger("Age", "Years?", minvalue=3), ask.askstring("Name", "Who?"), colorchooser.askcolor())
print(repr(filedialog.askopenfilename()[-8:]), repr(filedialog.asksaveasfilename(defaultextension=".txt")[-5:]))`;
  const answers = ['Yes', 'no', 'ok', '2', '4.5', '7', 'Ann', 'gold', 'absent.png', 'rgba.png', 'b'];
  const answered = await run(source, { answers });
  expect(answered.output).toBe("ok True False True no\n7 Ann ((255, 215, 0), '#ffd700')\n'rgba.png' 'b.txt'\n");
  expect(answered.dialogs[0]).toEqual({ kind: 'message', title: 'Hi', message: '12', answer: 'ok' });
  expect((await run(source)).output).toBe("ok False None False no\nNone None (None, None)\n'' ''\n");
});
