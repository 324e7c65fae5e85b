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
};

/** These would be dull if each run were the same. */
const games = ['race', 'paint', 'snake'];

export const examples: readonly PythonDocument[] = Object.entries(titles).map(([file, name]) => ({
  name,
  files: [{ name: `${file}.py`, text: sources[`./examples/${file}.py`].replaceAll('\r', '') }],
  pictures: [],
  seed: games.includes(file) ? null : 0,
}));

export const blank: PythonDocument = {
  name: 'Untitled',
  files: [{ name: 'main.py', text: 'from turtle import *\n\n' }],
  pictures: [],
  seed: 0,
};

/** The address of an example's picture, which is drawn beforehand so that choosing one needs no Python. */
export function pictureOf({ files }: PythonDocument): string {
  return pictures[`./examples/${files[0].name.replace('.py', '.png')}`];
}
