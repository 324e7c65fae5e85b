import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from 'canvas';
import { expect, test } from 'vitest';
import { folderWith } from './run.ts';

const own = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const game = `from tkinter import *
from tkinter import messagebox
from PIL import Image, ImageTk
root = Tk()
canvas = Canvas(root, width=40, height=60, highlightthickness=0)
canvas.pack()
shown = ImageTk.PhotoImage(Image.open("photo.jpg").rotate(90, expand=True))
canvas.create_image(0, 0, image=shown, anchor=NW)
root.bind("a", lambda event: 1 / 0)
root.bind("b", lambda event: absent)
root.bind("c", lambda event: messagebox.showinfo("End", "You won"))
root.mainloop()`;

test('a script plays a Tetris, and gives its film and its snaps', () => {
  const folder = folderWith({ 'a.py': own('examples/tkinter/tetris.py'), steps: own('examples/tkinter/tetris.steps') });
  const run = folder.tortile('run a.py --seed 7 --script steps -o a.gif --sheet snaps.json --json'.split(' '));
  expect(run.json()).toMatchObject({ items: 157, errors: [], endless: false, windows: [{ title: 'Tetris' }] });
  expect(run.json().windows[0].texts[0]).toMatch(/^Score: [1-9]/);
  expect(folder.read('a.gif').toString('latin1', 0, 10)).toBe('GIF89a\x2c\x01\xa4\x01');
  expect(
    folder
      .read('snaps.json')
      .toString()
      .match(/Score: /g),
  ).toHaveLength(3);
});

test('each handler’s error and each message is told, and the picture is drawn', async () => {
  const folder = folderWith({ 'a.py': game, 'photo.jpg': own('test/fixtures/pictures/photo.jpg') });
  const run = folder.tortile(['run', 'a.py', '--do', 'key a 2; key b', '--do', 'key c', '-o', 'a.png']);
  expect(run).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^a.py:9: ZeroDivisionError.*^a.py:10: NameError.*^Dialog: End: You won \[ok\]\n$/ms),
  });
  const context = createCanvas(40, 60).getContext('2d');
  context.drawImage(await loadImage(folder.read('a.png')), 0, 0);
  // The photo's top right quarter is yellow, and its top left red.
  const levelsAt = (y: number) => [...context.getImageData(8, y, 1, 1).data].map((level) => Math.round(level / 255));
  expect([levelsAt(10), levelsAt(50)]).toEqual([
    [1, 1, 0, 1],
    [1, 0, 0, 1],
  ]);
});

test('a bad script names its step', () => {
  const folder = folderWith({ 'a.py': '', steps: 'tick\r\nclick 3' });
  expect(folder.tortile(['run', 'a.py', '--script', 'steps'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^steps: step 2 \(click 3\): write it as/),
  });
});
