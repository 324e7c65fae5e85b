import { decodeText } from '@tortile/read';
import { type TortoiseDocument, tortoise } from '@tortile/tortoise';
import type { Editor } from '../../kit/index.ts';

const sources = import.meta.glob<string>('../../../../../examples/*.tortoise', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The examples' files and names, from the simplest on. */
const titles = {
  square: 'Square',
  house: 'House',
  star: 'Star',
  spiral: 'Rainbow spiral',
  flower: 'Flower',
  clock: 'Clock',
  'night-sky': 'Night sky',
  snowflake: 'Koch snowflake',
  sierpinski: 'Sierpinski triangle',
  dragon: 'Dragon curve',
  hilbert: 'Hilbert curve',
  tree: 'Fractal tree',
};

export const examples: readonly TortoiseDocument[] = Object.entries(titles).map(([file, name]) => ({
  ...tortoise.initial,
  name,
  source: decodeText(sources[`../../../../../examples/${file}.tortoise`]),
}));

/** Opens a program as a new entry in the library. */
export function switchTo(editor: Editor<TortoiseDocument>, program: TortoiseDocument): void {
  editor.open(program, { isExample: program.source === '' || examples.includes(program) });
}
