import type { PythonDocument } from '@tortile/python-studio';

const sources = import.meta.glob<string>('./examples/*.py', { eager: true, query: '?raw', import: 'default' });
const pictures = import.meta.glob<string>('./examples/*.png', { eager: true, import: 'default' });

/** The examples' files and names, from the simplest on. */
const titles = {
  star: 'Star',
  spiral: 'Rainbow spiral',
  street: 'Street',
  rosette: 'Name rosette',
  tree: 'Cherry tree',
  race: 'Turtle race',
  paint: 'Paint splash',
  snake: 'Snake',
  pong: 'Pong',
  bricks: 'Bricks (tkinter)',
  pizza: 'Pizza order (tkinter)',
};

export const examples: readonly PythonDocument[] = Object.entries(titles).map(([file, name]) => ({
  name,
  files: [{ name: `${file}.py`, text: sources[`./examples/${file}.py`].replaceAll('\r', '') }],
  pictures: [],
  seed: null,
}));

export const blank: PythonDocument = {
  name: 'Untitled',
  files: [{ name: 'main.py', text: 'from turtle import *\n\n' }],
  pictures: [],
  seed: null,
};

/** The address of an example's picture, which is drawn beforehand so that choosing one needs no Python. */
export function pictureOf({ files }: PythonDocument): string {
  return pictures[`./examples/${files[0].name.replace('.py', '.png')}`];
}
