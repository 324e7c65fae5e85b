// The help is checked against the real interpreter, whose messages change from version to version.
import { nodeSandbox } from '@tortile/python/node';
import { afterAll, expect, test } from 'vitest';
import { explain, libraryOf, moduleGuides, turtleGuides } from '../index.ts';

const sandbox = nodeSandbox({ size: 1 });
afterAll(() => sandbox.close());

const mistakes = [
  ['foward(1)', 'Check its spelling'],
  ['random.random()', '"import random"'],
  ['del forward\nforward(1)', 'from turtle import *'],
  ['sqrt(2)', 'from math import sqrt'],
  ['x = true', 'capital letter'],
  ['n = 0\ndef f():\n  n += 1\nf()', '"global n"'],
  ['if 1:\nfd(1)', 'four spaces'],
  ['fd(1)\n  fd(1)', 'Line the two up'],
  ['if 1:\n    fd(1)\n  fd(1)', 'does not line up'],
  ['if 1:\n\tfd(1)\n        fd(1)', 'tabs'],
  ['for i in range(4)\n  fd(1)', 'ends with a colon'],
  ['if 1:\n  pass\nelse if 2:', 'as elif'],
  ['if 1:\n  pass\nelseif x:', 'as elif'],
  ['if 1:\n  pass\nelse x > 2:', 'no test of its own'],
  ['onkeypress(print, "up")', '"Up", "Down"'],
  ['Label()', 'from tkinter import *'],
  ['from tkinter import *\nmessagebox.showinfo()', 'from tkinter import messagebox'],
  ['from tkinter import *\nEntry().pack().get()', 'place it on the next'],
  ['from tkinter import *\nLabel().pack()\nLabel().grid()', 'Frame of their own'],
  ['from tkinter import *\nc = Canvas()\nc.destroy()\nc.move(1, 1, 1)', 'after it has been closed'],
  ['def f(event): pass\nf()', 'event=None'],
  ['fd(1', 'never closed'],
  ['fd(1))', 'closes nothing'],
  ['color("red)', 'same quotation mark'],
  ['if x = 1:\n  pass', '=='],
  ['goto(1 2)', 'comma'],
  ['color(“red”)', 'word processor'],
  ['return', 'inside its function'],
  ['Turtle().colour("red")', 'nothing called colour'],
  ['Turtle.forward(9)', 't = Turtle()'],
  ['Turtle.penup()', 't = Turtle()'],
  ['def f(a): pass\nf()', 'fewer values'],
  ['def f(): pass\nf(1)', 'more values'],
  ['"a" + 1', 'str(n)'],
  ['fd("9")', 'int(…)'],
  ['range(4 / 2)', '//'],
  ['for i in 4: pass', 'range(4)'],
  ['speed = 5\nspeed(1)', 'taken its name'],
  ['int("x")', 'digits only'],
  ['[1][1]', 'count from 0'],
  ['1 / 0', 'divided by 0'],
  ['def f(): f()\nf()', 'keeps calling itself'],
  ['color("gren")', 'sea green'],
  ['color(255, 0, 0)', 'colormode(255)'],
  ['shape("dog")', '"triangle"'],
  ['import shapes', 'shapes.py'],
  ['open("a.txt")', 'only its own files'],
];

test('the mistakes that beginners make are explained', async () => {
  const source = `for code in ${JSON.stringify(mistakes.map(([code]) => code))}:
  try: exec("from turtle import *\\n" + code, {})
  except Exception as error: print(type(error).__name__, getattr(error, "msg", error), sep="|")`;
  const { output } = await sandbox.run({ main: 'a.py', files: { 'a.py': source } }, { limits: { seconds: 100 } });
  const explained = output
    .trim()
    .split('\n')
    .map((line, at) => [
      mistakes[at][0],
      explain({ type: line.split('|')[0], message: line.split('|')[1] }, mistakes[at][0].split('\n').at(-1)),
    ]);
  expect(explained).toEqual(mistakes.map(([code, advice]) => [code, expect.stringContaining(advice)]));
});

test('every function that has help exists', async () => {
  const { functions, methods } = libraryOf('import tkinter as tk');
  const modules = [['turtle', turtleGuides], ['tkinter', functions], ...moduleGuides];
  const source = [
    ...modules.map(([name, guides]) => `from ${name} import ${[...guides.keys()]}`),
    ...[...methods.keys()].map(
      (name) => `assert any(hasattr(kind, "${name}") for kind in (Tk, Canvas, Entry, IntVar))`,
    ),
  ].join('\n');
  const { error } = await sandbox.run({ main: 'a.py', files: { 'a.py': source } }, { limits: { seconds: 100 } });
  expect(error).toBeNull();
});
