// Each program in test/fixtures/turtle has beside it what CPython and Tk drew and printed (scripts/record-tk.py).
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import type { Item } from '../index.ts';
import { nodeSandbox } from './index.ts';

const folder = new URL('../../../../test/fixtures/turtle/', import.meta.url);
const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]));
const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

function asTk(item: Item) {
  const { type } = item;
  if (type === 'line') return { type, coords: item.coords, fill: item.colour, width: item.width };
  if (type === 'polygon')
    return { type, coords: item.coords, fill: item.fill, outline: item.outline, width: item.width };
  if (type === 'image') return { type, coords: [item.x, item.y] };
  const anchor = { left: 'sw', centre: 's', right: 'se' }[item.align];
  return { type, coords: [item.x, item.y], fill: item.colour, text: item.text, anchor };
}

test.each(Object.keys(files).filter((name) => name.endsWith('.py')))(
  '%s draws and prints as in CPython',
  async (main) => {
    const tk = JSON.parse(files[main.replace('.py', '.json')].toString());
    const { drawing, output, error, python } = await sandbox.run({ main, files }, { limits: { seconds: 100 } });
    expect(error).toBeNull();
    expect(python).toBe(parseInt(tk.python));
    expect(output.split('\n')).toEqual(tk.output);
    expect(drawing).toMatchObject({ width: tk.width, height: tk.height, background: tk.background });
    const expected = tk.items.map((item) => ({
      ...item,
      coords: item.coords.map((value) => expect.closeTo(value, 2)),
      // Tk keeps the width that it was given, and draws the nearest whole number of pixels.
      ...('width' in item && { width: Math.max(1, Math.round(item.width)) }),
    }));
    expect(drawing.items.map(asTk)).toEqual(expected);
  },
);

test('import * brings every name that CPython 3.14 has', async () => {
  const names = `ScrolledCanvas TurtleScreen Screen RawTurtle Turtle RawPen Pen Shape Vec2D addshape bgcolor bgpic bye
    clearscreen colormode delay exitonclick getcanvas getshapes listen mainloop mode no_animation numinput onkey
    onkeypress onkeyrelease onscreenclick ontimer register_shape resetscreen screensize save setup setworldcoordinates
    textinput title tracer turtles update window_height window_width back backward begin_fill begin_poly bk circle clear
    clearstamp clearstamps clone color degrees distance dot down end_fill end_poly fd fillcolor fill filling forward
    get_poly getpen getscreen get_shapepoly getturtle goto heading hideturtle home ht isdown isvisible left lt onclick
    ondrag onrelease pd pen pencolor pendown pensize penup poly pos position pu radians right reset resizemode rt seth
    setheading setpos setposition setundobuffer setx sety shape shapesize shapetransform shearfactor showturtle speed st
    stamp teleport tilt tiltangle towards turtlesize undo undobufferentries up width write xcor ycor write_docstringdict
    done Terminator`.split(/\s+/);
  const source = 'from turtle import *\nprint(*[name for name in dir() if name[0] != "_"])';
  const { output } = await sandbox.run({ main: 'a.py', files: { 'a.py': source } });
  // Python 3.12 still has settiltangle.
  expect(output.trim().split(' ')).toEqual([...names, 'settiltangle', 'TurtleGraphicsError'].sort());
});
